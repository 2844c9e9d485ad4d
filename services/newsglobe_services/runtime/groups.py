"""How far each consumer group has got."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from kafka import IsolationLevel, KafkaAdminClient, OffsetSpec, TopicPartition
from kafka.errors import (
    CoordinatorLoadInProgressError,
    CoordinatorNotAvailableError,
    KafkaError,
    NotCoordinatorError,
)
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe_services.runtime.services import LABELLING, SERVICES

if TYPE_CHECKING:
    from newsglobe_services.runtime.process.health import Health

TRIM_SECONDS = 300
RECONCILER = "reconciler"
"""The tokenizer's second group, which reads `unchecked`."""


class GroupPosition(NamedTuple):
    """Where a group stands in a partition. An open transaction lies beyond `end`."""

    committed: int
    end: int

    @property
    def lag(self) -> int:
        """The offsets that the group has still to commit."""
        return max(self.end - self.committed, 0)


@retry(
    retry=retry_if_exception_type(
        (CoordinatorLoadInProgressError, CoordinatorNotAvailableError, NotCoordinatorError)
    ),
    wait=wait_fixed(0.1),
    stop=stop_after_delay(10),
    reraise=True,
)
def committed_offsets(admin: KafkaAdminClient, group: str) -> dict[TopicPartition, int]:
    """Return the group's offsets, waiting for a broker that has just started to load its groups."""
    return {partition: entry.offset for partition, entry in admin.list_group_offsets(group)[group].items()}


def group_positions(
    admin: KafkaAdminClient, connection: Connection, service: str
) -> dict[TopicPartition, GroupPosition]:
    """Return where the service stands in each partition of its inputs."""
    partitions = [
        TopicPartition(topic["name"], number)
        for topic in admin.describe_topics([connection.topic(topic) for topic in SERVICES[service].inputs])
        for number in range(len(topic["partitions"]))
    ]
    committed = committed_offsets(admin, connection.group(service))
    ends = admin.list_partition_offsets(
        dict.fromkeys(partitions, OffsetSpec.LATEST), IsolationLevel.READ_COMMITTED
    )
    # What was deleted unread is no lag.
    if behind := [key for key, end in ends.items() if committed.get(key, 0) < end.offset]:
        starts = admin.list_partition_offsets(dict.fromkeys(behind, OffsetSpec.EARLIEST))
        committed |= {key: max(committed.get(key, 0), start.offset) for key, start in starts.items()}
    return {key: GroupPosition(committed.get(key, 0), end.offset) for key, end in ends.items()}


def drain(admin: KafkaAdminClient, connection: Connection, carry_on: Callable[[], bool]) -> str | None:
    """Wait until each labelling service in turn has committed all that its input has when its turn comes.

    Return None once they have, or the name of the one that was awaited when `carry_on` said no.
    """
    for service in LABELLING:
        positions = goals = group_positions(admin, connection, service)
        while any(positions[partition].committed < goal.end for partition, goal in goals.items()):
            if not carry_on():
                return service
            time.sleep(0.1)
            positions = group_positions(admin, connection, service)
    return None


def trim_consumed(admin: KafkaAdminClient, connection: Connection) -> None:
    """Delete the internal records that every service reading them is done with."""
    internal = {connection.topic(Topic.TOKENS), connection.topic(Topic.REQUEUED)}
    done: dict[TopicPartition, int] = {}
    for service in LABELLING:
        for partition, position in group_positions(admin, connection, service).items():
            if partition.topic in internal:
                done[partition] = min(position.committed, done.get(partition, position.committed))
    done |= committed_offsets(admin, connection.group(RECONCILER))
    admin.delete_records(done)


def keep_trimming(connection: Connection, health: "Health") -> None:
    """Delete consumed internal records every few minutes, until the service stops."""
    import structlog  # Not above, since `status` would wait for it.

    log = structlog.get_logger()
    # No retention time would be safe: a service may be away for longer.
    while not health.stopping.wait(TRIM_SECONDS):
        try:
            with open_admin(connection) as admin:
                trim_consumed(admin, connection)
        except KafkaError as error:
            log.warning("cannot delete consumed records, so they fill the disk", reason=explain(error)[:300])
