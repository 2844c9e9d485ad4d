"""Answers many questions about the pipeline's topics from three requests."""

from collections.abc import Iterable, Mapping
from typing import Any

from kafka import IsolationLevel, KafkaAdminClient, OffsetSpec, TopicPartition

from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic


class SnapshotAdmin:
    """Stands in for an admin client, and gives the topics' partitions, starts and ends as they first were.

    Ends lie before any open transaction. Every other question goes to the client.
    """

    def __init__(self, admin: KafkaAdminClient, connection: Connection) -> None:
        self._admin = admin
        described = admin.describe_topics([connection.topic(topic) for topic in Topic])
        self._topics = {topic["name"]: topic for topic in described}
        partitions = [TopicPartition(t["name"], n) for t in described for n in range(len(t["partitions"]))]
        self._offsets = {
            spec: admin.list_partition_offsets(dict.fromkeys(partitions, spec), IsolationLevel.READ_COMMITTED)
            for spec in (OffsetSpec.EARLIEST, OffsetSpec.LATEST)
        }

    def describe_topics(self, names: Iterable[str]) -> list[dict[str, Any]]:
        """Return the descriptions of some of the pipeline's topics."""
        return [self._topics[name] for name in names]

    def list_partition_offsets(self, specs: Mapping[TopicPartition, Any], *options: Any) -> Any:
        """Return each partition's start or end. Only Kafka can give the offset of a time."""
        if not self._offsets.keys() >= set(specs.values()):
            return self._admin.list_partition_offsets(specs, *options)
        return {partition: self._offsets[spec][partition] for partition, spec in specs.items()}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._admin, name)
