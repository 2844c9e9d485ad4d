"""How far each consumer group has got."""

from contextlib import suppress
from typing import NamedTuple

from kafka import KafkaAdminClient, TopicPartition
from kafka.admin import OffsetSpec
from kafka.errors import KafkaError

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.services import LABELLING, SERVICES

TRIM_SECONDS = 300


class Position(NamedTuple):
    committed: int
    end: int

    @property
    def lag(self) -> int:
        return max(self.end - self.committed, 0)


def group_positions(
    admin: KafkaAdminClient, connection: Connection, service: str
) -> dict[TopicPartition, Position]:
    partitions = [
        TopicPartition(topic["name"], number)
        for topic in admin.describe_topics([connection.topic(topic) for topic in SERVICES[service].inputs])
        for number in range(len(topic["partitions"]))
    ]
    group = connection.group(service)
    committed = {key: entry.offset for key, entry in admin.list_group_offsets(group)[group].items()}
    starts = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
    ends = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.LATEST))
    return {key: Position(max(committed.get(key, 0), starts[key].offset), ends[key].offset) for key in ends}


def trim_consumed(admin: KafkaAdminClient, connection: Connection) -> None:
    """Deletes the internal records that every service reading them is done with."""
    internal = {connection.topic(Topic.TOKENS), connection.topic(Topic.REQUEUED)}
    done: dict[TopicPartition, int] = {}
    for service in LABELLING:
        for partition, position in group_positions(admin, connection, service).items():
            if partition.topic in internal:
                done[partition] = min(position.committed, done.get(partition, position.committed))
    admin.delete_records(done)


def keep_trimming(connection: Connection, health: Health) -> None:
    # No retention time would be safe: a service may be away for longer.
    while not health.stopping.wait(TRIM_SECONDS):
        with suppress(KafkaError), open_admin(connection) as admin:
            trim_consumed(admin, connection)
