"""How far each consumer group has got."""

from typing import NamedTuple

import structlog
from kafka import IsolationLevel, KafkaAdminClient, OffsetSpec, TopicPartition
from kafka.errors import KafkaError

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.services import LABELLING, SERVICES

TRIM_SECONDS = 300
RECONCILER = "reconciler"
"""The tokenizer's second group, which reads `unchecked`."""

log = structlog.get_logger()


class GroupPosition(NamedTuple):
    """Where a group stands in a partition. An open transaction lies beyond `end`."""

    committed: int
    end: int

    @property
    def lag(self) -> int:
        """The offsets that the group has still to commit."""
        return max(self.end - self.committed, 0)


def group_positions(
    admin: KafkaAdminClient, connection: Connection, service: str
) -> dict[TopicPartition, GroupPosition]:
    """Return where the service stands in each partition of its inputs."""
    partitions = [
        TopicPartition(topic["name"], number)
        for topic in admin.describe_topics([connection.topic(topic) for topic in SERVICES[service].inputs])
        for number in range(len(topic["partitions"]))
    ]
    group = connection.group(service)
    committed = {key: entry.offset for key, entry in admin.list_group_offsets(group)[group].items()}
    starts = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
    ends = admin.list_partition_offsets(
        dict.fromkeys(partitions, OffsetSpec.LATEST), IsolationLevel.READ_COMMITTED
    )
    return {
        key: GroupPosition(max(committed.get(key, 0), starts[key].offset), ends[key].offset) for key in ends
    }


def trim_consumed(admin: KafkaAdminClient, connection: Connection) -> None:
    """Delete the internal records that every service reading them is done with."""
    internal = {connection.topic(Topic.TOKENS), connection.topic(Topic.REQUEUED)}
    done: dict[TopicPartition, int] = {}
    for service in LABELLING:
        for partition, position in group_positions(admin, connection, service).items():
            if partition.topic in internal:
                done[partition] = min(position.committed, done.get(partition, position.committed))
    group = connection.group(RECONCILER)
    done |= {partition: entry.offset for partition, entry in admin.list_group_offsets(group)[group].items()}
    admin.delete_records(done)


def keep_trimming(connection: Connection, health: Health) -> None:
    """Delete consumed internal records every few minutes, until the service stops."""
    # No retention time would be safe: a service may be away for longer.
    while not health.stopping.wait(TRIM_SECONDS):
        try:
            with open_admin(connection) as admin:
                trim_consumed(admin, connection)
        except KafkaError as error:
            log.warning("cannot delete consumed records, so they fill the disk", reason=explain(error)[:300])
