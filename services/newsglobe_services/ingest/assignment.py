"""Says which feeds are this replica's: those whose id hashes to one of its partitions of `subscriptions`.

Every replica reads the whole topic, since after partitions were added a feed's records can lie in several.
"""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from kafka import KafkaConsumer

from newsglobe.kafka.clients import open_consumer
from newsglobe.kafka.compacted import LatestMessages, read_latest
from newsglobe.kafka.reader import TopicReader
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
    # Of every replica's feeds, since one item can be in several.
    groups: dict[str, list[str]]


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
            metadata_max_age_ms=10_000,
            # Closing waits for the fetch that is under way.
            fetch_max_wait_ms=2000,
        ),
    )
    consumer.subscribe([settings.topic(Topic.SUBSCRIPTIONS)])
    try:
        with retry_outages(health, lambda: TopicReader(settings, Topic.SUBSCRIPTIONS)) as subscriptions:
            reader = _Reader(settings, consumer, subscriptions)
            while not health.stopping.is_set():
                if assignment := retry_outages(health, reader.poll):
                    announce(assignment)
    finally:
        consumer.close(autocommit=False, timeout_ms=3000)


class _Reader:
    def __init__(self, settings: Settings, group: KafkaConsumer, subscriptions: TopicReader) -> None:
        self._settings, self._group, self._subscriptions = settings, group, subscriptions
        self._table = LatestMessages(Subscription)
        self._announced: dict[str, Subscription] | None = None
        self._groups: dict[str, list[str]] = {}

    def poll(self) -> FeedAssignment | None:
        self._group.poll(timeout_ms=2000)  # Its records only end the wait.
        self._table.apply(self._subscriptions.catch_up())
        numbers = {partition.partition for partition in self._group.assignment()}
        count = len(self._group.partitions_for_topic(self._settings.topic(Topic.SUBSCRIPTIONS))) or 1
        feeds = {f.id: f for f in self._table.rows.values() if crc32(f.id.encode()) % count in numbers}
        groups = {f.id: f.groups for f in self._table.rows.values() if f.groups}
        if (feeds, groups) == (self._announced, self._groups):
            return None
        states = []
        # A feed that is new here may have a past: with another replica, in an earlier run or in a backup.
        if new := feeds.keys() - (self._announced or {}).keys():
            stored = read_latest(self._settings, Topic.FEED_STATE, FeedState).values()
            states = [state for state in stored if state.id in new]
        self._announced, self._groups = feeds, groups
        return FeedAssignment(list(feeds.values()), states, groups)
