"""Finds the last record of each key in a compacted topic, however large the topic is.

One key can lie in several partitions, such as after partitions were added. Offsets then say nothing about
which record came last, so the records' times decide.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, Self

import orjson

from newsglobe.closeable import Closeable
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, M, decode_or_skip
from newsglobe.kafka.topics import Topic

# Each partition is read in order, so within one the newcomer always wins.
_IF_LATER = "WHERE excluded.part = part OR excluded.sent >= sent"


class LatestRecords(Closeable):
    """Keeps the last record of each key in a temporary file, and iterates over them in order of sending."""

    def __init__(self, records: Iterable[KafkaRecord]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE latest (topic, part, at, sent, key PRIMARY KEY, value, headers)")
        self._database.executemany(
            "INSERT INTO latest VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET (part, at, sent, value, headers)"
            f" = (excluded.part, excluded.at, excluded.sent, excluded.value, excluded.headers) {_IF_LATER}",
            map(row_of, records),
        )

    @classmethod
    def of(cls, connection: Connection, topic: Topic) -> Self:
        """Read the whole topic."""
        with TopicReader(connection, topic) as reader:
            return cls(reader.catch_up())

    def messages(self, model: type[M], key_prefix: bytes = b"") -> Iterator[M]:
        """Yield the messages whose keys start so. Those that do not decode are logged and left out."""
        records = (record for record in self if (record.key or b"").startswith(key_prefix))
        return filter(None, (decode_or_skip(model, record) for record in records))

    def __iter__(self) -> Iterator[KafkaRecord]:
        query = "SELECT * FROM latest WHERE value NOT NULL ORDER BY sent, part, at"
        return map(record_of, self._database.execute(query))

    def deleted_keys(self) -> Iterator[bytes]:
        """Yield the keys whose last record is a tombstone."""
        query = "SELECT key FROM latest WHERE key NOT NULL AND value IS NULL"
        return (key for (key,) in self._database.execute(query))

    def close(self) -> None:
        """Delete the temporary file."""
        self._database.close()


class OutdatedFilter:
    """Drops each record whose key was already read with a later time in another partition."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE seen (key_hash INTEGER PRIMARY KEY, part, sent)")

    def filter(self, records: Iterable[KafkaRecord]) -> list[KafkaRecord]:
        """Return the records that are the latest of their key so far, and remember them."""
        remember = (
            "INSERT INTO seen VALUES (?, ?, ?)"
            f" ON CONFLICT DO UPDATE SET (part, sent) = (excluded.part, excluded.sent) {_IF_LATER}"
        )
        execute = self._database.execute
        return [r for r in records if execute(remember, (hash(r.key), r.partition, r.sent)).rowcount]

    def close(self) -> None:
        """Delete the temporary file."""
        self._database.close()


def row_of(record: KafkaRecord) -> tuple[Any, ...]:
    """Return the record's fields as values that SQLite can store."""
    headers = [(name, (value or b"").hex()) for name, value in record.headers]
    return (*record[:-1], orjson.dumps(headers) if headers else None)


def record_of(row: tuple[Any, ...]) -> KafkaRecord:
    """Return the record that `row_of` made this row from."""
    topic, partition, offset, sent, key, value, packed = row
    headers = [(name, bytes.fromhex(text)) for name, text in orjson.loads(packed)] if packed else []
    return KafkaRecord(topic, partition, offset, sent, key, value, headers)
