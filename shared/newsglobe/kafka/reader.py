"""Reads a whole topic without a consumer group."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from datetime import datetime
from typing import Any, NamedTuple

from kafka import IsolationLevel, KafkaAdminClient, KafkaConsumer, OffsetSpec, TopicPartition

from newsglobe.closeable import Closeable
from newsglobe.errors import UnavailableError
from newsglobe.kafka.clients import BRIEF_BACKOFF_MS, open_admin, open_consumer
from newsglobe.kafka.compat import Poller, fetch_all_or_none, known_partitions
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.snapshot import SnapshotAdmin
from newsglobe.kafka.topics import SCALED_TOPICS, Topic

_FIRST_MOMENT_MS = 0
# The question about new partitions queues behind a waiting fetch, so the two go out together.
_WATCHFUL_WAITS = {"fetch_max_wait_ms": 18_000, "metadata_max_age_ms": 15_000}
_LONG_WAITS = {"fetch_max_wait_ms": 25_000}
_SHORT_WAITS = {"fetch_max_wait_ms": 5, "metadata_max_age_ms": 10_000, "retry_backoff_ms": BRIEF_BACKOFF_MS}


class _SharedClients(NamedTuple):
    connection: Connection
    admin: KafkaAdminClient
    idle_consumers: list[KafkaConsumer]


_shared: ContextVar[_SharedClients | None] = ContextVar("shared", default=None)


@contextmanager
def sharing_clients(connection: Connection, *, as_of_now: bool = False) -> Iterator[KafkaAdminClient]:
    """Let this thread's plain readers take turns with the same clients, and give their admin client.

    Connecting costs more than reading a small topic. Readers that are opened in the block must end in it.
    With `as_of_now`, the topics are taken to end where they do on entry, which spares most requests.
    """
    with open_admin(connection) as client:
        admin = SnapshotAdmin(client, connection) if as_of_now else client
        token = _shared.set(shared := _SharedClients(connection, admin, []))
        try:
            yield admin
        finally:
            _shared.reset(token)
            for consumer in shared.idle_consumers:
                _close_consumer(consumer)


class TopicReader(Closeable):
    """Reads a topic from `offsets`, from its end, or else from its start, without a consumer group.

    Aborted transactions are skipped, and an open one is not read until it is committed. Unless
    `partitions` names some, a partition that is added to the topic is read too: within about 20 seconds
    for one of `SCALED_TOPICS`, and within six minutes for any other.

    Pass `follow` for a reader that stays open and waits for new records: it then costs little while idle.
    Only `end_offsets` is thread-safe.
    """

    def __init__(
        self,
        connection: Connection,
        topic: Topic,
        offsets: Mapping[int, int] | None = None,
        *,
        follow: bool = False,
        from_end: bool = False,
        partitions: Iterable[int] | None = None,
        **options: Any,
    ) -> None:
        self._topic, shared = connection.topic(topic), _shared.get()
        if follow or options or (shared and shared.connection is not connection):
            shared = None
        with ExitStack() as stack:
            # Offsets are asked on a connection of their own, or they would queue behind a waiting fetch.
            self._admin = shared.admin if shared else stack.enter_context(open_admin(connection))
            [description] = self._admin.describe_topics([self._topic])
            if not description["partitions"]:
                raise UnavailableError(f"Kafka has no topic {self._topic}: start the services first")
            self.topic_id = _topic_id(description)
            """Empty on a broker that gives topics no ids."""
            numbers = partitions or range(len(description["partitions"]))
            self._partitions = {number: TopicPartition(self._topic, number) for number in numbers}
            starts = self._list_offsets(OffsetSpec.LATEST if from_end else OffsetSpec.EARLIEST)
            if shared and shared.idle_consumers:
                self._consumer = shared.idle_consumers.pop()
            else:
                long_waits = _WATCHFUL_WAITS if topic in SCALED_TOPICS else _LONG_WAITS
                waits = long_waits if follow else _SHORT_WAITS
                self._consumer = open_consumer(connection, **waits | options)
                fetch_all_or_none(self._consumer)
            stack.callback(shared.idle_consumers.append if shared else _close_consumer, self._consumer)
            self._clients = stack.pop_all()
        self._reads_all, self._follows, self._poller = not partitions, follow, Poller(self._consumer)
        self._consumer.assign(list(self._partitions.values()))
        self.offsets: dict[int, int] = {}
        """The next offset of each partition."""
        for number, start in starts.items():
            self.seek(number, max(start, (offsets or {}).get(number, 0)))

    def seek(self, partition: int, offset: int) -> None:
        """Carry on from this offset of the partition."""
        self._consumer.seek(self._partitions[partition], offset)
        self.offsets[partition] = offset
        if self._follows:
            self._poller.end_fetches()

    def seek_time(self, moment: datetime) -> None:
        """Carry on, in each partition, from the first record that was sent at this time or later."""
        ends, found = self.end_offsets(), self._list_offsets(int(moment.timestamp() * 1000))
        for number, end in ends.items():
            self.seek(number, found[number] if found.get(number, -1) >= 0 else end)

    def poll(self, timeout: float = 1.0) -> list[KafkaRecord]:
        """Return the next records, waiting up to `timeout` seconds for some. An outage gives none."""
        self._add_new_partitions()
        if (batches := self._poller.poll(timeout)) is None:
            return []
        for partition, records in batches.items():
            self.offsets[partition.partition] = records[-1].offset + 1
        # Compaction and transactions leave stretches of offsets with no record to read.
        for number, partition in self._partitions.items():
            if (position := self._consumer.position(partition, timeout_ms=0)) is not None:
                self.offsets[number] = position
        return [KafkaRecord.received(r, r.timestamp / 1000) for records in batches.values() for r in records]

    def end_offsets(self) -> dict[int, int]:
        """Ask Kafka where each partition ends, which is before any transaction that is still open."""
        return self._list_offsets(OffsetSpec.LATEST)

    def is_replaced(self, read_to: Mapping[int, int]) -> bool:
        """Return whether the topic was made anew, given more partitions, or put back before these offsets."""
        [now] = self._admin.describe_topics([self._topic])
        if _topic_id(now) != self.topic_id or len(now["partitions"]) != len(self._partitions):
            return True
        ends = self.end_offsets()
        return any(offset > ends.get(number, 0) for number, offset in read_to.items())

    def reached(self, offsets: Mapping[int, int]) -> bool:
        """Return whether every record before these offsets has been read."""
        return not self.distance_to(offsets)

    def distance_to(self, offsets: Mapping[int, int]) -> int:
        """Return how many offsets lie between the reader and these."""
        return sum(max(offset - self.offsets[number], 0) for number, offset in offsets.items())

    def lag(self) -> int:
        """Return about how many records are still to read, as of the last fetch."""
        ends = {number: self._consumer.highwater(part) or 0 for number, part in self._partitions.items()}
        return self.distance_to(ends)

    def catch_up(self) -> Iterator[KafkaRecord]:
        """Yield every record up to the topic's present end, at least."""
        self._add_new_partitions()
        return self.read_until(self.end_offsets())

    def read_until(self, ends: Mapping[int, int]) -> Iterator[KafkaRecord]:
        """Yield every record before these offsets, at least. Raises `KafkaError` during an outage."""
        while not self.reached(ends):
            records = self.poll()
            if not records:
                # Polling would wait out an outage. This raises, since no snapshot can answer it.
                self._list_offsets(_FIRST_MOMENT_MS)
            yield from records

    def close(self) -> None:
        """Close the connections to Kafka."""
        self._clients.close()

    def _add_new_partitions(self) -> None:
        if self._reads_all and (
            added := known_partitions(self._consumer, self._topic) - self._partitions.keys()
        ):
            self._partitions = self._partitions | {n: TopicPartition(self._topic, n) for n in added}
            self._consumer.assign(list(self._partitions.values()))
            for number in added:
                self.seek(number, 0)

    def _list_offsets(self, spec: OffsetSpec | int) -> dict[int, int]:
        specs = dict.fromkeys(self._partitions.values(), spec)
        found = self._admin.list_partition_offsets(specs, IsolationLevel.READ_COMMITTED)
        return {partition.partition: entry.offset for partition, entry in found.items()}


def _close_consumer(consumer: KafkaConsumer) -> None:
    consumer.close(autocommit=False, timeout_ms=200)


def _topic_id(description: Mapping[str, Any]) -> str:
    return str(description.get("topic_id") or "")
