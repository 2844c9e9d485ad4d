"""Every use of aiokafka's private parts. tests/services/runtime/test_compat.py fails if one of them moves."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRecord
from aiokafka.consumer import fetcher
from aiokafka.protocol.fetch import FetchRequest
from aiokafka.record.memory_records import MemoryRecords

from newsglobe.kafka.batches import make_readable
from newsglobe.kafka.record import KafkaRecord

BUNDLED = "records"
# A filler is told by the identity of its headers, which no stored record can imitate.
_FILLER_HEADERS: Any = (("filler", b""),)
_IDLE_SECONDS = 15
# Beside aiokafka's own two groups of connections, for groups and for all else.
_FETCH_CONNECTIONS = 2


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
            yield ConsumerRecord(*self._tp, end - 1, 0, 0, None, None, None, -1, -1, _FILLER_HEADERS)


def bundles_of(fetched: Sequence[ConsumerRecord], size: int) -> Iterator[ConsumerRecord]:
    """Pack one partition's records. A bundle has the offset of its last, and them all in its headers."""
    for start in range(0, len(fetched), size):
        some = fetched[start : start + size]
        records = [
            KafkaRecord.received(r, r.timestamp / 1000) for r in some if r.headers is not _FILLER_HEADERS
        ]
        headers: Any = {BUNDLED: records}
        yield replace(some[-1], key=None, value=None, headers=headers)


def read_committed_only(consumer: AIOKafkaConsumer) -> AIOKafkaConsumer:
    """Make a consumer that has not started yet skip aborted transactions, and wait for open ones."""
    consumer._isolation_level = "read_committed"
    return consumer


def wait_long(consumer: AIOKafkaConsumer) -> AIOKafkaConsumer:
    """Make a consumer that has not started yet fetch seldom while it is idle.

    Fetches get connections of their own, which close at a rebalance, so that nothing queues behind one.
    """
    consumer._fetch_max_wait_ms, consumer._consumer_timeout = _IDLE_SECONDS * 1000, _IDLE_SECONDS
    client, send = consumer._client, consumer._client.send

    async def send_apart(node: int, request: Any, **options: Any) -> Any:
        if not isinstance(request, FetchRequest):
            return await send(node, request, **options)
        try:
            return await send(node, request, group=_FETCH_CONNECTIONS)
        except asyncio.CancelledError:
            if connection := client._conns.get((node, _FETCH_CONNECTIONS)):
                connection.close()
            raise

    client.send = send_apart
    return consumer


async def has_records(consumer: AIOKafkaConsumer) -> bool:
    """Wait for fetched records, until a rebalance at most, and return whether there may be some."""
    fetching, subscription = consumer._fetcher, consumer._subscription.subscription
    assignment = subscription and subscription.assignment
    if fetching._records or not (assignment and assignment.active):
        return True
    fetched = fetching._create_fetch_waiter()
    awaited = [fetched, assignment.unassign_future]
    await asyncio.wait(awaited, timeout=_IDLE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    if fetched.cancel():
        return False
    fetched.result()  # Raises if the group has failed.
    return True


# If a partition's records lie unread for 0.1 s, it would start a long wait on the idle partitions alone.
# The busy one's next records would have to sit that out.
fetcher.FetchResult.calculate_backoff = lambda _: _IDLE_SECONDS
fetcher.PartitionRecords = _PartitionRecords
fetcher.MemoryRecords = lambda fetched: MemoryRecords(make_readable(fetched))
