"""A small compacted topic, held in memory as its latest message for each key."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import Message

M = TypeVar("M", bound=Message)


class LatestMessages(Generic[M]):
    """Holds in `rows` the latest message of each key, among the records that it was given."""

    def __init__(self, model: type[M]) -> None:
        self._model = model
        self.rows: dict[bytes, M] = {}
        self._last: dict[bytes | None, tuple[int, float]] = {}

    def apply(self, records: Iterable[KafkaRecord]) -> None:
        """Take in records in their order. A tombstone removes its key, and a bad value is skipped."""
        for record in records:
            partition, sent = self._last.get(record.key, (record.partition, 0))
            if partition != record.partition and sent > record.sent:
                continue  # Partitions were added, and the key's later record lies in another.
            self._last[record.key] = (record.partition, record.sent)
            if record.value is None:
                self.rows.pop(record.key or b"", None)
            elif message := decode_or_skip(self._model, record):
                self.rows[record.key or b""] = message


def read_latest(connection: Connection, topic: Topic, model: type[M]) -> dict[bytes, M]:
    """Read the topic to its end, and return the latest message of each key."""
    latest = LatestMessages(model)
    with TopicReader(connection, topic) as reader:
        latest.apply(reader.catch_up())
    return latest.rows
