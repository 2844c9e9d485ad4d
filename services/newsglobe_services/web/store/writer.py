"""Applies records of the `classified` topic, with their offsets in the same transaction."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from hashlib import blake2b
from operator import itemgetter
from typing import NamedTuple

from newsglobe.messages.base import LIVE
from newsglobe.messages.items import Labelled, key_number
from newsglobe.query.fields import joined_values
from newsglobe.query.fts import field_term, indexed_text
from newsglobe.text.story import headline_words, story_of
from newsglobe_services.runtime.sqlite.database import note_deletion, scrub, write_offsets
from newsglobe_services.web.store import positions
from newsglobe_services.web.store.columns import AddedItem, update_columns

# Each table of counts, with its key among (collection, country, source, day, groups).
_TALLIES = {
    "by_day": {"collection": 0, "day": 3},
    "by_source": {"collection": 0, "source": 2},
    "by_groups": {"collection": 0, "groups": 4},
    "by_country": {"collection": 0, "country": 1, "day": 3},
    "by_country_source": {"collection": 0, "country": 1, "source": 2, "day": 3},
}
_INDEX = """INSERT INTO search (search, rowid, headline, s1, s2, s3, rest)
VALUES ({}, ?, ?, ?, ?, ?, ? || ' ' || ?)"""
_Tally = Counter[tuple[int, str, str, int, str]]


class Change(NamedTuple):
    """A decoded record. Without an item, it forgets the one with that key."""

    key: bytes
    item: Labelled | None
    message: bytes
    partition: int
    offset: int
    sent: datetime


class _Stored(NamedTuple):
    position: int
    revision: int
    story: str
    message: bytes


def key_digest(key: bytes) -> bytes:
    """Return the hash under which the item with this record key is stored."""
    return blake2b(key, digest_size=12).digest()


class Writer:
    """Changes the store through its one writing connection."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def apply(self, changes: Iterable[Change], offsets: Mapping[int, int]) -> None:
        """Apply the changes and note the offsets, in one transaction."""
        with self._db:
            write_offsets(self._db, offsets)
            stale, fresh = self._decide(changes)
            tally = _Tally()
            self._remove(stale, tally)
            added = self._add(fresh, tally)
            update_columns(self._db, (row.position for row in stale), added)
            self._count(tally)

    def scrub(self, interrupted: Callable[[], bool]) -> None:
        """Rewrite the file, so that it holds no deleted text, in old index segments either."""
        tidying = """DELETE FROM collections WHERE number NOT IN (SELECT collection FROM by_day);
            INSERT INTO search (search) VALUES ('optimize');"""
        scrub(self._db, interrupted, tidying)

    def _decide(self, changes: Iterable[Change]) -> tuple[list[_Stored], dict[bytes, Change]]:
        """The rows to remove and the items to add. Of equal revisions the later wins, as in compaction."""
        stale: dict[bytes, _Stored] = {}
        fresh: dict[bytes, Change] = {}
        for change in changes:
            digest = key_digest(change.key)
            stored = None if digest in stale else self._stored(digest)
            if change.item is None:
                fresh.pop(digest, None)
                note_deletion(self._db)
                row = (digest, change.key, change.partition, change.offset)
                self._db.execute("INSERT OR REPLACE INTO deletions VALUES (?, ?, ?, ?)", row)
            elif _supersedes(change.item, change.message, fresh.get(digest), stored):
                fresh[digest] = change
            else:
                continue
            if stored:
                stale[digest] = stored
        return sorted(stale.values()), fresh

    def _stored(self, digest: bytes) -> _Stored | None:
        query = "SELECT position, revision, story, message FROM items WHERE key_digest = ?"
        row = self._db.execute(query, (digest,)).fetchone()
        return _Stored(*row) if row else None

    def _remove(self, rows: list[_Stored], tally: _Tally) -> None:
        unindexed = []
        for row in rows:
            item = Labelled.decode(row.message)
            unindexed.append((row.position, *indexed_text(item, joined_values(item)), row.story))
            tally[_tally_key(item, row.position)] -= 1
        self._db.executemany("DELETE FROM items WHERE position = ?", [(row.position,) for row in rows])
        self._db.executemany(_INDEX.format("'delete'"), unindexed)

    def _add(self, changes: Mapping[bytes, Change], tally: _Tally) -> list[AddedItem]:
        numbers: dict[str, int] = {}
        next_free: dict[range, int] = {}
        rows, indexed, added = [], [], []
        for digest, (_, item, message, partition, offset, sent) in changes.items():
            assert item is not None
            if item.collection not in numbers:
                numbers[item.collection] = self._number_of(item.collection)
            moment = _time_of(item, sent)
            position = self._place(numbers[item.collection], moment, next_free)
            values, story = joined_values(item), _story_term(item)
            added.append(AddedItem(position, moment, key_number(item.collection, item.id), values))
            place = item.place and item.place.id
            second = int(sent.timestamp())
            rows.append((position, digest, partition, offset, item.revision, place, second, story, message))
            indexed.append((position, *indexed_text(item, values), story))
            tally[_tally_key(item, position)] += 1
        # FTS5 writes out a segment whenever a rowid is lower than the last.
        self._db.executemany("INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", sorted(rows))
        self._db.executemany(_INDEX.format("NULL"), sorted(indexed))
        return added

    def _number_of(self, collection: str) -> int:
        self._db.execute("INSERT OR IGNORE INTO collections (name) VALUES (?)", (collection,))
        query = "SELECT number FROM collections WHERE name = ?"
        return int(self._db.execute(query, (collection,)).fetchone()[0])

    def _place(self, collection: int, moment: datetime | None, next_free: dict[range, int]) -> int:
        for slots in positions.slots(collection, moment):
            position = next_free.get(slots)
            if position is None:
                query = "SELECT max(position) + 1 FROM items WHERE position >= ? AND position < ?"
                position = self._db.execute(query, (slots.start, slots.stop)).fetchone()[0] or slots.start
            if position < slots.stop:
                next_free[slots] = position + 1
                return position
        raise OverflowError(f"the day of {moment} has more items than a day can hold")

    def _count(self, tally: _Tally) -> None:
        for table, columns in _TALLIES.items():
            key_of = itemgetter(*columns.values())
            sums: Counter[tuple[object, ...]] = Counter()
            for key, items in tally.items():
                sums[key_of(key)] += items
            self._db.executemany(
                f"INSERT INTO {table} VALUES ({'?, ' * len(columns)} ?)"
                f" ON CONFLICT ({', '.join(columns)}) DO UPDATE SET items = items + excluded.items",
                [(*key, items) for key, items in sums.items() if items],
            )
            self._db.executemany(
                f"DELETE FROM {table} WHERE {' = ? AND '.join(columns)} = ? AND items = 0",
                [key for key, items in sums.items() if items < 0],
            )


def _supersedes(item: Labelled, message: bytes, pending: Change | None, stored: _Stored | None) -> bool:
    if pending and pending.item:
        return item.revision >= pending.item.revision
    return not stored or (item.revision >= stored.revision and message != stored.message)


def _story_term(item: Labelled) -> str:
    """Return the term by which lists fold copies. The headline counts, since a series can share one lead."""
    return field_term("story", f"{story_of(item)} {b' '.join(headline_words(item)).decode()}")


def _time_of(item: Labelled, sent: datetime) -> datetime | None:
    """An archive's undated row has no time. Any other item counts no later than it was first seen."""
    if item.published is None and item.collection != LIVE:
        return None
    seen = item.first_seen or sent
    return min(item.published or seen, seen)


def _tally_key(item: Labelled, position: int) -> tuple[int, str, str, int, str]:
    collection, day = positions.collection_and_day(position)
    return collection, item.country or "", item.source or "", day, "\n".join(item.groups)
