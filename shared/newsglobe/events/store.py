"""Keeps items in SQLite, and regroups the days that change. Memory holds only the day in hand."""

import sqlite3
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Any

from newsglobe.events.digests import ItemDigest
from newsglobe.events.grouping.days import DAYS_READ, DayMemory, Story, group_day
from newsglobe.events.grouping.terms import terms_of
from newsglobe.events.ledger import EventChange, EventLedger
from newsglobe.messages.items import Labelled
from newsglobe.query.fields import time_of
from newsglobe.query.terms import terms_version
from newsglobe.source_digest import source_digest

SCHEMA = Path(__file__).with_name("store.sql").read_text()

# Up to this many items, grouping a whole day again takes a fraction of a second.
_MOST_REGROUPED = 2000


def grouping_version() -> str:
    """Return a digest that changes whenever what a store derives from its items might."""
    return terms_version() + source_digest("events/**/*", "text/languages/*/stopwords.txt")[:16]


def collections_with_work(database: sqlite3.Connection) -> list[str]:
    """Return the collections in a database whose `changes` may yield something."""
    tables = ("changed_days", "changed_groups", "shrunk_events")
    return [
        name for (name,) in database.execute(" UNION ".join(f"SELECT collection FROM {t}" for t in tables))
    ]


class EventStore:
    """The items of one collection, and their events. The caller commits, if the database is its own.

    With `is_live`, an event keeps its id through regroupings, and a large day is extended where it changed.
    Without, the events and their ids depend on the items alone, whatever their order of arrival.
    """

    def __init__(self, collection: str, *, is_live: bool, database: sqlite3.Connection | None = None) -> None:
        if database is None:
            database = sqlite3.connect("")
            database.executescript(f"PRAGMA journal_mode = OFF; {SCHEMA}")
        self._db, self._collection, self._is_live = database, collection, is_live
        self.ledger = EventLedger(database, collection, keeps_ids=is_live)

    def close(self) -> None:
        """Close the database, which deletes it if it is a temporary one."""
        self._db.close()

    def add(self, item: Labelled) -> None:
        """Add an item, or put it in place of an earlier revision."""
        digest = ItemDigest.of(item, time_of(item) if self._is_live else item.published)
        key, encoded = (self._collection, item.id), digest.encode()
        query = "SELECT revision, digest, event FROM items WHERE collection = ? AND id = ?"
        revision, stored, event = self._db.execute(query, key).fetchone() or (0, None, None)
        if item.revision < revision:
            return
        if encoded == stored:
            query = "UPDATE items SET revision = ? WHERE collection = ? AND id = ?"
            self._db.execute(query, (item.revision, *key))
            return
        if stored:
            self.remove(item.id)
        self._db.execute(
            "INSERT INTO items (collection, id, revision, day, digest, event) VALUES (?, ?, ?, ?, ?, ?)",
            (*key, item.revision, digest.day, encoded, event),
        )
        self._note_day(digest.day)

    def remove(self, item_id: str) -> None:
        """Remove an item, if it is there."""
        query = "DELETE FROM items WHERE collection = ? AND id = ? RETURNING day, grouped, event"
        for day, group, event in self._db.execute(query, (self._collection, item_id)).fetchall():
            self._note_day(day)
            self.ledger.note_groups([group])
            self.ledger.note_shrunk([event])

    def changes(self) -> Iterator[EventChange]:
        """Regroup the days that changed, and yield each event that is new, changed, merged or gone."""
        while self.regroup_next_day():
            pass
        return self.ledger.changes()

    def regroup_next_day(self, before: float = inf) -> bool:
        """Regroup the earliest day that changed. Return False if there is none before the given one."""
        query = "SELECT min(day) FROM changed_days WHERE collection = ? AND day < ?"
        (day,) = self._db.execute(query, (self._collection, before)).fetchone()
        if day is None:
            return False
        key = (self._collection, day)
        memory = self._regroup(day)
        if memory != self._memory(day):
            self._db.execute("DELETE FROM days WHERE collection = ? AND day = ?", key)
            if memory:
                self._db.execute("INSERT INTO days VALUES (?, ?, ?)", (*key, memory))
            self._db.execute(
                "INSERT OR IGNORE INTO changed_days SELECT collection, day FROM days"
                " WHERE collection = ? AND day BETWEEN ? AND ?",
                (self._collection, day + 1, day + DAYS_READ),
            )
        self._db.execute("DELETE FROM changed_days WHERE collection = ? AND day = ?", key)
        return True

    def _regroup(self, day: int) -> bytes | None:
        """Give each item of the day its cluster and group, and return the day's memory."""
        query = "SELECT digest, number, terms, cluster, grouped FROM items WHERE collection = ? AND day = ?"
        stored = self._db.execute(query, (self._collection, day))
        rows: list[Any] = sorted((ItemDigest.decode(digest), *rest) for digest, *rest in stored)
        if not rows:
            return None
        is_extended = self._is_live and len(rows) > _MOST_REGROUPED
        stories: dict[str, Story] = {}
        for item, _, terms, cluster, _ in rows:
            if item.story not in stories:
                terms = terms_of(item) if terms is None else terms
                stories[item.story] = Story(item, terms, cluster if is_extended else None)
        memories = (self._memory(day - back) for back in range(1, DAYS_READ + 1))
        result = group_day(list(stories.values()), [DayMemory.decode(m) if m else None for m in memories])

        found = dict(zip(stories, zip(result.clusters, result.groups, strict=True), strict=True))
        updates, changed = [], set()
        for item, number, terms, old_cluster, old_group in rows:
            story, (cluster, group) = stories[item.story], found[item.story]
            if (cluster, group) != (old_cluster, old_group):
                updates.append((story.terms if story.first_copy is item else terms, cluster, group, number))
            if group != old_group:
                changed |= {group, old_group}
        self._db.executemany("UPDATE items SET terms = ?, cluster = ?, grouped = ? WHERE number = ?", updates)
        self.ledger.note_groups(changed, day)
        return result.memory.encode()

    def _memory(self, day: int) -> bytes | None:
        query = "SELECT max(memory) FROM days WHERE collection = ? AND day = ?"
        memory: bytes | None = self._db.execute(query, (self._collection, day)).fetchone()[0]
        return memory

    def _note_day(self, day: int) -> None:
        self._db.execute("INSERT OR IGNORE INTO changed_days VALUES (?, ?)", (self._collection, day))
