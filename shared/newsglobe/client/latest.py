"""What a compacted topic will hold once it is compacted, however large it is."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

import orjson

from newsglobe.client.connection import Connection
from newsglobe.client.follower import Record
from newsglobe.client.topics import Topic


class Stored(NamedTuple):
    key: bytes
    value: bytes
    partition: int
    offset: int
    timestamp: int
    headers: list[tuple[str, bytes]]


class Latest:
    """The last record of each key, in a temporary file. Iterates in the order of sending."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE latest (key PRIMARY KEY, value, part, at, sent, headers)")
        self._database.executemany(
            "INSERT OR REPLACE INTO latest VALUES (?, ?, ?, ?, ?, ?)",
            (
                (r.key, r.value, r.partition, r.offset, r.timestamp, _pack(r) if r.headers else None)
                for r in records
            ),
        )

    @classmethod
    def of(cls, connection: Connection, topic: Topic) -> Self:
        with connection.follow(topic, fetch_max_wait_ms=20) as follower:
            return cls(follower.catch_up())

    def __iter__(self) -> Iterator[Stored]:
        rows = self._database.execute("SELECT * FROM latest WHERE value NOT NULL ORDER BY sent, rowid")
        for key, value, partition, offset, sent, headers in rows:
            unpacked = [(name, bytes.fromhex(text)) for name, text in orjson.loads(headers or "[]")]
            yield Stored(key, value, partition, offset, sent, unpacked)

    def sent_at(self, key: bytes) -> int:
        """The time of the key's last record; 0 if there is none."""
        return int(
            self._database.execute("SELECT total(sent) FROM latest WHERE key = ?", [key]).fetchone()[0]
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()


def _pack(record: Record) -> bytes:
    return orjson.dumps([(name, (value or b"").hex()) for name, value in record.headers])
