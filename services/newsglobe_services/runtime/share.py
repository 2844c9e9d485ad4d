"""Deals named pieces of work, such as collections, out among the replicas of a service."""

from collections.abc import Iterable
from zlib import crc32

from kafka import ConsumerRebalanceListener, TopicPartition

from newsglobe.kafka.clients import open_consumer
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

# How long the work of a killed replica waits for another.
_SESSION_TIMEOUT_MS = 10_000


class WorkShare(ConsumerRebalanceListener):  # type: ignore[misc]
    """A consumer group deals out the partitions of `classified`, and each stands for some names."""

    def __init__(self, settings: Settings, health: Health, service: str) -> None:
        self._group = settings.group(service)
        self._settings, self._health, self._topic = settings, health, settings.topic(Topic.CLASSIFIED)
        self._dealt: tuple[set[int], int] = (set(), 1)

    def owns(self, name: str) -> bool:
        """Return whether the work of this name is this replica's. Any thread may ask."""
        own, partitions = self._dealt
        return crc32(name.encode()) % partitions in own

    def run(self) -> None:
        """Stay in the group until the service stops. It reads no record, and commits no offset."""
        options = {
            "group_id": self._group,
            "session_timeout_ms": _SESSION_TIMEOUT_MS,
            "auto_offset_reset": "latest",
            "metadata_max_age_ms": 30_000,
        }
        self._consumer = retry_outages(self._health, lambda: open_consumer(self._settings, **options))
        self._consumer.subscribe([self._topic], listener=self)
        try:
            while not self._health.stopping.wait(1 if self._dealt[0] else 0.1):
                retry_outages(
                    self._health, lambda: self._consumer.poll(timeout_ms=0 if self._dealt[0] else 500)
                )
        finally:
            self._consumer.close(autocommit=False, timeout_ms=3000)

    def on_partitions_revoked(self, revoked: Iterable[TopicPartition]) -> None:
        """Give up all work until the group has settled."""
        self._dealt = (set(), 1)

    def on_partitions_assigned(self, assigned: Iterable[TopicPartition]) -> None:
        """Take the work that these partitions stand for."""
        own = self._consumer.assignment()
        self._consumer.pause(*own)
        self._dealt = (
            {part.partition for part in own},
            len(self._consumer.partitions_for_topic(self._topic)),
        )
