"""Has Kafka drop superseded records from its files now, rather than within the day.

Kafka has no request for that. So a topic's delays are shortened for a moment, a record is written that
compaction must remove, and its going shows that the work is done.
"""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from kafka import KafkaAdminClient, OffsetSpec, TopicPartition
from kafka.admin import AlterConfigOp, ConfigResource, ConfigResourceType

from newsglobe.errors import SetupError
from newsglobe.kafka.clients import NewRecord, open_admin, send_records, write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.upkeep import CompactionMark, TopicSettings

# No operator chooses this `segment.ms`, so any process can tell these from the topic's own settings.
_SHORT_DELAYS = {
    "max.compaction.lag.ms": "501",
    # Otherwise a file with a record dated ahead would wait for that date.
    "min.compaction.lag.ms": "0",
    "min.cleanable.dirty.ratio": "0.0",
    "segment.ms": "501",
    "file.delete.delay.ms": "1",
}
ROLL_SECONDS = 0.6
"""With short delays, a record that is written this long after another starts a new file."""
_MARK_KEY = b"newsglobe-compaction"

MarkKeys = Mapping[tuple[Topic, int], bytes]
"""For each topic and partition, a key that is safe to tombstone there."""


def compact(connection: Connection, topics: Collection[Topic], deadline: float) -> bool:
    """Have Kafka drop every superseded record of these topics, and say whether it did by the deadline.

    The deadline is on the monotonic clock. Raises `SetupError` if Kafka refuses to shorten its delays.
    """
    keys = every_partition(connection, topics)
    with short_delays(connection, topics):
        return not wait_for_compaction(connection, write_marks(connection, keys), keys, deadline)


def every_partition(connection: Connection, topics: Iterable[Topic]) -> dict[tuple[Topic, int], bytes]:
    """Return a key that names nothing for every partition of these topics."""
    with open_admin(connection) as admin:
        return {
            (topic, number): _MARK_KEY
            for topic in topics
            for number in range(len(admin.describe_topics([connection.topic(topic)])[0]["partitions"]))
        }


def write_marks(connection: Connection, keys: MarkKeys) -> list[CompactionMark]:
    """Tombstone each key twice, so that compaction has the first tombstone to remove."""
    marks = _write_tombstones(connection, keys)
    _write_tombstones(connection, keys)
    return marks


def uncompacted(connection: Connection, marks: Collection[CompactionMark]) -> list[CompactionMark]:
    """Return the marks that Kafka still holds."""
    remaining = []
    for topic in {Topic(mark.topic) for mark in marks}:
        of_topic = [mark for mark in marks if mark.topic == topic]
        # The cleaner works from the start, so a partition's last mark goes last.
        starts = {mark.partition: mark.offset for mark in sorted(of_topic, key=lambda mark: mark.offset)}
        firsts: dict[int, int] = {}
        with TopicReader(connection, topic, starts, partitions=starts) as reader:
            for record in reader.catch_up():
                firsts.setdefault(record.partition, record.offset)
        held = {number for number, start in starts.items() if firsts.get(number, start) == start}
        remaining += [mark for mark in of_topic if mark.partition in held]
    return remaining


def wait_for_compaction(
    connection: Connection, marks: list[CompactionMark], keys: MarkKeys, deadline: float
) -> list[CompactionMark]:
    """Wait, inside `short_delays`, until Kafka has dropped the marks. Return those left at the deadline."""
    pause = ROLL_SECONDS
    time.sleep(pause)
    while marks and time.monotonic() < deadline:
        # Only a write closes the newest file, and the cleaner leaves an open one alone.
        places = {(Topic(mark.topic), mark.partition) for mark in marks}
        _write_tombstones(connection, {place: keys.get(place, _MARK_KEY) for place in places})
        _close_files_dated_ahead(connection, places)
        pause *= 4
        again_at = min(time.monotonic() + pause, deadline)
        while marks and time.monotonic() < again_at:
            time.sleep(pause / 8)
            marks = uncompacted(connection, marks)
        if marks:  # Another clean-up may have ended meanwhile, and put the delays back.
            _shorten_delays(connection, {Topic(mark.topic) for mark in marks})
            pause = min(pause, 8)
    return marks


@contextmanager
def short_delays(connection: Connection, topics: Collection[Topic]) -> Iterator[None]:
    """Shorten the topics' delays during the block. Raises `SetupError` if Kafka refuses.

    The topics' own settings are first saved in Kafka, so the next use puts them back if this one is killed.
    """
    try:
        _shorten_delays(connection, topics)
        yield
    finally:
        _restore_delays(connection, topics)


def _shorten_delays(connection: Connection, topics: Collection[Topic]) -> None:
    with open_admin(connection) as admin:
        current = _own_settings(admin, connection, topics)
        saved = read_latest(connection, Topic.TOPIC_SETTINGS, TopicSettings)
        notes = []
        for topic, values in current.items():
            before = saved.get(topic.encode(), TopicSettings(values={})).values
            own = {k: before.get(k) if _is_shortened(values, k) else v for k, v in values.items()}
            notes.append((topic.encode(), TopicSettings(values=own).encode()))
        write_records(connection, Topic.TOPIC_SETTINGS, notes)
        _alter(admin, connection, dict.fromkeys(topics, _SHORT_DELAYS))


def _restore_delays(connection: Connection, topics: Collection[Topic]) -> None:
    saved = read_latest(connection, Topic.TOPIC_SETTINGS, TopicSettings)
    with open_admin(connection) as admin:
        changes = {}
        for topic, values in _own_settings(admin, connection, topics).items():
            before = saved.get(topic.encode(), TopicSettings(values={})).values
            if ours := [name for name in values if _is_shortened(values, name)]:
                changes[topic] = {name: before.get(name) for name in ours}
        _alter(admin, connection, changes)


def _is_shortened(values: Mapping[str, str | None], name: str) -> bool:
    return all(values[each] == _SHORT_DELAYS[each] for each in (name, "segment.ms"))


def _own_settings(
    admin: KafkaAdminClient, connection: Connection, topics: Collection[Topic]
) -> dict[Topic, dict[str, str | None]]:
    resources = [ConfigResource(ConfigResourceType.TOPIC, connection.topic(topic)) for topic in topics]
    described = admin.describe_configs(resources, config_filter="all")["topic"] if resources else {}
    settings = {}
    for topic in topics:
        if not (configs := described[connection.topic(topic)]):
            raise SetupError(f"Kafka refused to show the settings of {connection.topic(topic)}")
        own = {
            name: c["value"] for name, c in configs.items() if c["config_source"] == "DYNAMIC_TOPIC_CONFIG"
        }
        settings[topic] = {name: own.get(name) for name in _SHORT_DELAYS}
    return settings


def _alter(
    admin: KafkaAdminClient, connection: Connection, changes: Mapping[Topic, Mapping[str, str | None]]
) -> None:
    resources = [
        ConfigResource(
            ConfigResourceType.TOPIC,
            connection.topic(topic),
            {
                name: (AlterConfigOp.DELETE, None) if value is None else value
                for name, value in values.items()
            },
        )
        for topic, values in changes.items()
    ]
    # The client returns a refusal as text, instead of raising it.
    outcomes = admin.alter_configs(resources, raise_on_unknown=False, incremental=True)
    for name, outcome in outcomes.get("topic", {}).items():
        if outcome != "OK":
            raise SetupError(f"Kafka refused to change the delays of {name} ({outcome})")


def _close_files_dated_ahead(connection: Connection, places: Iterable[tuple[Topic, int]]) -> None:
    """A file's age is measured in its records' times, and an outside producer's clock can be ahead."""
    partitions = [TopicPartition(connection.topic(topic), number) for topic, number in places]
    with open_admin(connection) as admin:
        newest = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.MAX_TIMESTAMP))
    later = int(ROLL_SECONDS * 1000)
    records = [
        NewRecord(topic, _MARK_KEY, partition=number, timestamp_ms=min(at.timestamp + later, 2**63 - 1))
        for (topic, number), at in newest.items()
        if at.timestamp > time.time() * 1000
    ]
    send_records(connection, records)


def _write_tombstones(connection: Connection, keys: MarkKeys) -> list[CompactionMark]:
    records = [NewRecord(connection.topic(topic), key, None, number) for (topic, number), key in keys.items()]
    return [
        CompactionMark(topic=topic, partition=number, offset=offset)
        for (topic, number), offset in zip(keys, send_records(connection, records), strict=True)
    ]
