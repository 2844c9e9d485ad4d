"""Every use of aiokafka's private parts. tests/services/runtime/test_compat.py fails if one of them moves."""

from collections.abc import Iterator
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRecord
from aiokafka.consumer import fetcher
from aiokafka.record.memory_records import MemoryRecords

from newsglobe.kafka.batches import make_readable

# A filler is told by the identity of its headers, which no stored record can imitate.
FILLER_HEADERS: Any = (("filler", b""),)
_UNTIL_READ_SECONDS = 10


class _PartitionRecords(fetcher.PartitionRecords):  # type: ignore[misc]
    def _unpack_records(self) -> Iterator[ConsumerRecord]:
        """Ends with a filler if the last offsets hold nothing to read, such as a transaction's marker.

        Only what is acknowledged gets committed, so without it those offsets would stay as lag.
        """
        given = self.next_fetch_offset
        for record in super()._unpack_records():
            given = record.offset + 1
            yield record
        if (end := self.next_fetch_offset) > given:
            yield ConsumerRecord(*self._tp, end - 1, 0, 0, None, None, None, -1, -1, FILLER_HEADERS)


def read_committed_only(consumer: AIOKafkaConsumer) -> AIOKafkaConsumer:
    """Make a consumer that has not started yet skip aborted transactions, and wait for open ones."""
    consumer._isolation_level = "read_committed"
    return consumer


# If a partition's records lie unread for 0.1 s, it would start a long wait on the idle partitions alone.
# The busy one's next records would have to sit that out.
fetcher.FetchResult.calculate_backoff = lambda _: _UNTIL_READ_SECONDS
fetcher.PartitionRecords = _PartitionRecords
fetcher.MemoryRecords = lambda fetched: MemoryRecords(make_readable(fetched))
