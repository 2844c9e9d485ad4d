"""How far each consumer group has got."""

from typing import NamedTuple

from kafka import KafkaAdminClient, TopicPartition
from kafka.admin import OffsetSpec

from newsglobe.client.connection import Connection
from newsglobe.client.topics import Topic

INPUTS = {
    "tokenizer": (Topic.ITEMS, Topic.REQUEUED),
    "dictionary": (Topic.TOKENS,),
    "classifier": (Topic.TOKENS,),
    "imaging": (Topic.IMAGE_REQUESTS,),
}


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
        for topic in admin.describe_topics([connection.topic(topic) for topic in INPUTS[service]])
        for number in range(len(topic["partitions"]))
    ]
    group = connection.group(service)
    committed = {key: entry.offset for key, entry in admin.list_group_offsets(group)[group].items()}
    starts = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
    ends = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.LATEST))
    return {key: Position(max(committed.get(key, 0), starts[key].offset), ends[key].offset) for key in ends}
