"""Which feeds are this replica's: those on its partitions of `subscriptions`."""

from collections.abc import Callable
from typing import NamedTuple

from kafka import KafkaConsumer, TopicPartition

from newsglobe.kafka.clients import open_consumer
from newsglobe.kafka.compacted import LatestMessages, read_latest
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedState, Subscription
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

# How long the feeds of a killed replica wait for another.
_SESSION_TIMEOUT_MS = 10_000


class FeedAssignment(NamedTuple):
    """Holds the feeds that are this replica's to poll."""

    subscriptions: list[Subscription]
    # The stored states of those feeds that were not in the last assignment.
    states: list[FeedState]


def follow_assignment(
    settings: Settings, health: Health, announce: Callable[[FeedAssignment], object]
) -> None:
    """Call `announce` whenever this replica's feeds change, until the service stops."""
    consumer = retry_outages(
        health,
        lambda: open_consumer(
            settings,
            group_id=settings.group("ingest"),
            session_timeout_ms=_SESSION_TIMEOUT_MS,
            # A replica with no partition polls in a loop with this pause.
            retry_backoff_ms=250,
            # Closing waits for the fetch that is under way.
            fetch_max_wait_ms=2000,
        ),
    )
    consumer.subscribe([settings.topic(Topic.SUBSCRIPTIONS)])
    reader = _Reader(settings, consumer)
    try:
        while not health.stopping.is_set():
            if assignment := retry_outages(health, reader.poll):
                announce(assignment)
    finally:
        consumer.close(autocommit=False, timeout_ms=3000)


class _Reader:
    def __init__(self, settings: Settings, consumer: KafkaConsumer) -> None:
        self._settings = settings
        self._consumer = consumer
        self._table = LatestMessages(Subscription)
        self._ends: dict[TopicPartition, int] = {}
        self._read: dict[TopicPartition, int] = {}
        self._announced: set[str] = set()
        self._changed = False

    def poll(self) -> FeedAssignment | None:
        batches = self._consumer.poll(timeout_ms=2000)
        assigned = self._consumer.assignment()
        if assigned != self._ends.keys():
            self._start_over(assigned)
            return FeedAssignment([], [])
        for partition, records in batches.items():
            # No offsets are committed, so every rebalance starts again from the beginning.
            unread = (record for record in records if record.offset >= self._read[partition])
            self._table.apply(KafkaRecord.received(record, record.timestamp / 1000) for record in unread)
            self._read[partition] = max(self._read[partition], records[-1].offset + 1)
            self._changed = True
        # Short of the end, a feed may yet turn out to be removed.
        if not self._changed or not all(map(self._has_reached_end, assigned)):
            return None
        subscriptions, states = list(self._table.rows.values()), []
        # A feed that is new here may have a past: with another replica, in an earlier run or in a backup.
        if new := {feed.id for feed in subscriptions} - self._announced:
            stored = read_latest(self._settings, Topic.FEED_STATE, FeedState).values()
            states = [state for state in stored if state.id in new]
        self._changed, self._announced = False, self._announced | new
        return FeedAssignment(subscriptions, states)

    def _start_over(self, assigned: set[TopicPartition]) -> None:
        ends = {}
        if assigned:
            self._consumer.seek_to_beginning()
            ends = self._consumer.end_offsets(list(assigned))
        self._ends, self._read, self._announced = ends, dict.fromkeys(assigned, 0), set()
        self._table, self._changed = LatestMessages(Subscription), True

    def _has_reached_end(self, partition: TopicPartition) -> bool:
        position = self._consumer.position(partition, timeout_ms=0) or 0
        return max(position, self._read[partition]) >= self._ends[partition]
