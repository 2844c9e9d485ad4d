"""Divides named pieces of work, such as feeds or collections, among the replicas of a service."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from kafka import ConsumerRebalanceListener, TopicPartition

from newsglobe.kafka.clients import LONGEST_POLL_INTERVAL_MS, open_consumer
from newsglobe.kafka.compat import must_rejoin
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

# The work of a killed replica waits for its session to lapse, and then for another replica's heartbeat.
_SESSION_TIMEOUT_MS, _HEARTBEAT_MS = 9000, 4000


class AssignedPartitions(NamedTuple):
    """A replica's `own` partitions, of `total` in all."""

    own: frozenset[int]
    total: int

    def owns(self, name: str) -> bool:
        """Return whether the name hashes to one of them."""
        return crc32(name.encode()) % self.total in self.own


class WorkShare(ConsumerRebalanceListener):  # type: ignore[misc]
    """A consumer group assigns the partitions of a topic, and each partition stands for some names."""

    def __init__(
        self, settings: Settings, health: Health, service: str, topic: Topic = Topic.CLASSIFIED
    ) -> None:
        self._group = settings.group(service)
        self._settings, self._health, self._topic = settings, health, settings.topic(topic)
        self.assigned: AssignedPartitions | None = None
        """None until the group has settled. Any thread may read it."""

    def owns(self, name: str) -> bool:
        """Return whether the work of this name is this replica's. Any thread may ask."""
        return (assigned := self.assigned) is not None and assigned.owns(name)

    def run(self) -> None:
        """Stay in the group until the service stops. It reads no record, and commits no offset."""
        options = {
            "group_id": self._group,
            "session_timeout_ms": _SESSION_TIMEOUT_MS,
            "heartbeat_interval_ms": _HEARTBEAT_MS,
            "auto_offset_reset": "latest",
            "metadata_max_age_ms": 15_000,
            # It polls only to join the group. The session is what finds a dead replica.
            "max_poll_interval_ms": LONGEST_POLL_INTERVAL_MS,
        }
        self._consumer = retry_outages(self._health, lambda: open_consumer(self._settings, **options))
        self._consumer.subscribe([self._topic], listener=self)
        try:
            while not self._health.stopping.wait(1 if self.assigned else 0.1):
                if not self.assigned or must_rejoin(self._consumer):
                    retry_outages(self._health, lambda: self._consumer.poll(timeout_ms=500))
        finally:
            self._consumer.close(autocommit=False, timeout_ms=3000)

    def on_partitions_revoked(self, revoked: Iterable[TopicPartition]) -> None:
        """Give up all work until the group has settled."""
        self.assigned = None

    def on_partitions_assigned(self, assigned: Iterable[TopicPartition]) -> None:
        """Take the work that these partitions stand for."""
        own = self._consumer.assignment()
        self._consumer.pause(*own)
        total = len(self._consumer.partitions_for_topic(self._topic)) or 1
        self.assigned = AssignedPartitions(frozenset(part.partition for part in own), total)
