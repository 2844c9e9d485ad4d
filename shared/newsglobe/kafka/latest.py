"""What a compacted topic will hold once it is compacted, however large it is."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import Self

import orjson

from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic


class Latest:
    """The last record of each key, in a temporary file. Iterates in the order of sending."""

    def __init__(self, records: Iterable[KafkaRecord]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE latest (topic, part, at, sent, key PRIMARY KEY, value, headers)")
        self._database.executemany(
            "INSERT OR REPLACE INTO latest VALUES (?, ?, ?, ?, ?, ?, ?)",
            ((*record[:-1], _pack(record) if record.headers else None) for record in records),
        )

    @classmethod
    def of(cls, connection: Connection, topic: Topic) -> Self:
        with TopicReader(connection, topic) as reader:
            return cls(reader.catch_up())

    def __iter__(self) -> Iterator[KafkaRecord]:
        rows = self._database.execute("SELECT * FROM latest WHERE value NOT NULL ORDER BY sent, rowid")
        for topic, partition, offset, sent, key, value, headers in rows:
            unpacked = [(name, bytes.fromhex(text)) for name, text in orjson.loads(headers or "[]")]
            yield KafkaRecord(topic, partition, offset, sent, key, value, unpacked)

    def sent_at(self, key: bytes | None) -> float:
        """The time of the key's last record; 0 if there is none."""
        return float(
            self._database.execute("SELECT total(sent) FROM latest WHERE key = ?", [key]).fetchone()[0]
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()


def _pack(record: KafkaRecord) -> bytes:
    return orjson.dumps([(name, (value or b"").hex()) for name, value in record.headers])
