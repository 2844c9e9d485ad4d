"""The rule for which record is an item's current state, and a store that applies it to a whole topic.

An item is known by the collection and id in its value. Its records can lie in several partitions, and
under several keys: its own, `collection/id`, and any that an outside producer chose.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import itemgetter
from typing import Any, NamedTuple, Self

from newsglobe.closeable import Closeable
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.latest import record_of, row_of
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item, read_item

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE records (number INTEGER PRIMARY KEY, topic, part, at, sent, key, value, headers);
CREATE TABLE history (item, key, part, at, sent, revision, number, PRIMARY KEY (item, number)) WITHOUT ROWID;
CREATE TABLE other_keys (key, item, PRIMARY KEY (key, item)) WITHOUT ROWID;
CREATE INDEX by_place ON history (part, at);
CREATE INDEX tombstones ON history (item) WHERE revision IS NULL;
"""


class ItemChange(NamedTuple):
    """One record in an item's history. Without a revision, it is a tombstone."""

    key: bytes
    partition: int
    offset: int
    sent: float
    revision: int | None
    number: int = 0
    """Where `CurrentItems` keeps the whole record."""


def current_change(history: Sequence[ItemChange]) -> ItemChange | None:
    """Return the record that is the item's current state, or None if the item is deleted.

    A tombstone deletes whatever was sent before it. Of the rest the highest revision wins, and of those the
    one sent last. Offsets tell the order within a partition, and the records' times across partitions.
    """
    tombstones = [change for change in history if change.revision is None]
    best: dict[int, ItemChange] = {}
    for change in sorted(history, key=lambda change: (change.revision or 0, change.offset)):
        if change.revision is not None and not any(_deletes(tombstone, change) for tombstone in tombstones):
            best[change.partition] = change
    return max(best.values(), key=lambda c: (c.revision or 0, c.sent, c.partition), default=None)


def _deletes(tombstone: ItemChange, change: ItemChange) -> bool:
    if tombstone.partition == change.partition:
        return tombstone.offset > change.offset
    return tombstone.sent >= change.sent


class CurrentItems(Closeable):
    """Keeps records of `items` or `classified` in a temporary file, and gives each item's current one.

    Iterating gives them in order of sending, without deleted items and records that do not decode.
    Without `keep_values` the file stays small, and the records that it gives have no value.
    """

    def __init__(self, records: Iterable[KafkaRecord] = (), *, keep_values: bool = True) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        self._keep_values, self._count = keep_values, 0
        stream = iter(records)
        while some := list(islice(stream, 2000)):
            self.add(some)

    @classmethod
    def of(cls, connection: Connection, topic: Topic = Topic.ITEMS) -> Self:
        """Read the whole topic."""
        with TopicReader(connection, topic) as reader:
            return cls(reader.catch_up())

    def add(self, records: Iterable[KafkaRecord]) -> set[bytes]:
        """Take in more records, each partition's in order. Return the keys of the items that they concern."""
        rows, changes, touched = [], [], set()
        for record in records:
            self._count += 1
            key, revision = record.key or b"", None
            if record.value is None:
                touched.update(self._sent_under(key))
                item_key = key
            elif item := _item_in(record):
                item_key, revision = item.key, item.revision
                if key != item_key:
                    self._database.execute("INSERT OR IGNORE INTO other_keys VALUES (?, ?)", (key, item_key))
                rows.append(
                    (self._count, *row_of(record if self._keep_values else record._replace(value=None)))
                )
            else:
                continue
            changes.append(
                (item_key, key, record.partition, record.offset, record.sent, revision, self._count)
            )
        self._database.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        self._database.executemany("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?)", changes)
        return touched | {change[0] for change in changes}

    def concerned(self, partition: int, first: int, last: int) -> set[bytes]:
        """Return the keys of the items that the records from offset `first` to `last` concern."""
        query = "SELECT item, revision IS NULL FROM history WHERE part = ? AND at BETWEEN ? AND ?"
        rows = self._database.execute(query, (partition, first, last)).fetchall()
        return {key for key, _ in rows}.union(
            *(self._sent_under(key) for key, is_tombstone in rows if is_tombstone)
        )

    def records(self, item_key: bytes) -> list[KafkaRecord]:
        """Return all the item's records that have a value, be they current, outdated or deleted."""
        return [self._record(c.number) for c in self.history(item_key) if c.revision is not None]

    def history(self, item_key: bytes) -> list[ItemChange]:
        """Return every record of the item, and every tombstone that bears on it."""
        rows = self._database.execute("SELECT * FROM history WHERE item = ?", [item_key]).fetchall()
        return self._with_tombstones(rows)

    def get(self, item_key: bytes) -> KafkaRecord | None:
        """Return the item's current record, or None if it is deleted or unknown."""
        change = current_change(self.history(item_key))
        return change and self._record(change.number)

    def __iter__(self) -> Iterator[KafkaRecord]:
        self._database.executescript("DROP TABLE IF EXISTS current; CREATE TABLE current (sent, number)")
        by_item = groupby(self._database.execute("SELECT * FROM history ORDER BY item"), itemgetter(0))
        changes = (current_change(self._with_tombstones(list(rows))) for _, rows in by_item)
        self._database.executemany(
            "INSERT INTO current VALUES (?, ?)", ((c.sent, c.number) for c in changes if c)
        )
        for (number,) in self._database.execute("SELECT number FROM current ORDER BY sent, number"):
            yield self._record(number)

    def close(self) -> None:
        """Delete the temporary file."""
        self._database.close()

    def _sent_under(self, key: bytes) -> list[bytes]:
        return [
            item for (item,) in self._database.execute("SELECT item FROM other_keys WHERE key = ?", [key])
        ]

    def _record(self, number: int) -> KafkaRecord:
        return record_of(
            self._database.execute("SELECT * FROM records WHERE number = ?", [number]).fetchone()[1:]
        )

    def _with_tombstones(self, rows: list[tuple[Any, ...]]) -> list[ItemChange]:
        """A tombstone under a producer's own key counts for the items that were sent under it before."""
        history = [ItemChange(*row[1:]) for row in rows]
        for key in {change.key for change in history if change.key != rows[0][0]}:
            sent_under = [change for change in history if change.key == key]
            found = self._database.execute("SELECT * FROM history WHERE item = ? AND revision IS NULL", [key])
            tombstones = [ItemChange(*row[1:]) for row in found]
            history += [t for t in tombstones if any(_deletes(t, change) for change in sent_under)]
        return history


def _item_in(record: KafkaRecord) -> Item | None:
    try:
        if record.topic.endswith(Topic.CLASSIFIED):  # A label may take an item over the limit of size.
            return Item.decode(record.value or b"")
        return read_item(record.value or b"")
    except ValueError:
        return None
