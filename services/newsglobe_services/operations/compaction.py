"""Has Kafka drop tombstoned records now, rather than within the day."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from kafka import KafkaAdminClient
from kafka.admin import ConfigResource, ConfigResourceType

from newsglobe.kafka.clients import open_admin, open_producer
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.topics import TOPICS

_LAG_SETTING = "max.compaction.lag.ms"


class _Leftover(NamedTuple):
    topic: Topic
    partition: int
    offset: int
    key: bytes


def compact(connection: Connection, topics: Iterable[Topic], deadline: float) -> bool:
    """Whether they were gone by the deadline, on the monotonic clock."""
    leftovers = [leftover for topic in topics for leftover in _find_leftovers(connection, topic)]
    hurried = {leftover.topic for leftover in leftovers}
    with open_admin(connection) as admin, open_producer(connection) as producer:
        try:
            for topic in hurried:
                _set_lag(admin, connection.topic(topic), 1000)
            while leftovers and time.monotonic() < deadline:
                time.sleep(2)
                # Only a write closes the newest segment, and the cleaner leaves an open one alone.
                for topic, partition, _, key in leftovers:
                    producer.send(connection.topic(topic), key=key, partition=partition)
                leftovers = [leftover for leftover in leftovers if _is_there(connection, leftover)]
        finally:
            for topic in hurried:
                _set_lag(admin, connection.topic(topic), TOPICS[topic].retention.config[_LAG_SETTING])
    return not leftovers


def _find_leftovers(connection: Connection, topic: Topic) -> Iterable[_Leftover]:
    """The last of each partition, since the cleaner works from the start."""
    with TopicReader(connection, topic) as reader:
        tombstoned = set()
        for record in reader.catch_up():
            if record.value is None:
                tombstoned.add((record.partition, record.key))
            else:
                tombstoned.discard((record.partition, record.key))
        for partition in reader.offsets:
            reader.seek(partition, 0)
        return {
            record.partition: _Leftover(topic, record.partition, record.offset, record.key)
            for record in reader.catch_up()
            if record.value is not None and record.key and (record.partition, record.key) in tombstoned
        }.values()


def _is_there(connection: Connection, leftover: _Leftover) -> bool:
    start = {leftover.partition: leftover.offset}
    with TopicReader(connection, leftover.topic, start, partitions=start) as reader:
        return next(reader.catch_up()).offset == leftover.offset


def _set_lag(admin: KafkaAdminClient, topic: str, milliseconds: int | str) -> None:
    resource = ConfigResource(ConfigResourceType.TOPIC, topic, {_LAG_SETTING: str(milliseconds)})
    admin.alter_configs([resource], incremental=True)
