"""Gives groups their public ids, and tells which events differ from those that were given out before."""

import sqlite3
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from math import inf
from typing import Any, NamedTuple

from newsglobe.events.digests import ItemDigest
from newsglobe.events.summary import summarise
from newsglobe.messages.events import DAYS_OPEN, Event

_LEAST_ITEMS = 2
# Most groups are one item that no event has listed, and need no work.
_CHANGED_GROUPS = f"""SELECT grouped, (
    SELECT count(*) >= {_LEAST_ITEMS} OR count(event)
    FROM items WHERE collection = ?1 AND grouped = changed.grouped
) FROM changed_groups AS changed WHERE collection = ?1 AND day < ?2 LIMIT 500"""
_SETTLE = "DELETE FROM changed_groups WHERE collection = ? AND grouped = ?"


class EventChange(NamedTuple):
    """An event's new state, which is None if it is gone and has no successor."""

    id: str
    event: Event | None


class EventLedger:
    """The events of one collection in an `EventStore`'s database."""

    def __init__(self, database: sqlite3.Connection, collection: str, *, keeps_ids: bool) -> None:
        self._db, self._collection, self._keeps_ids = database, collection, keeps_ids

    def note_groups(self, groups: Iterable[int | None], day: int = 0) -> None:
        """Note that these groups have gained or lost an item, of `day` if that is known."""
        rows = [(self._collection, group, day) for group in groups if group is not None]
        self._db.executemany("INSERT OR REPLACE INTO changed_groups VALUES (?, ?, ?)", rows)

    def note_shrunk(self, event_ids: Iterable[str | None]) -> None:
        """Note that these events may have no item left."""
        rows = [(self._collection, event_id) for event_id in event_ids if event_id]
        self._db.executemany("INSERT OR IGNORE INTO shrunk_events VALUES (?, ?, NULL)", rows)

    def adopt(self, event_id: str, event: Event | None) -> None:
        """Take note of what another process gave out. A live id is kept; `changes` mends the rest."""
        if not self._record(event_id, event):
            return
        for item in event.items if event and self._keeps_ids else ():
            # An event that this process gave out meanwhile, for the same items, gives way.
            self._run(
                "INSERT OR REPLACE INTO shrunk_events SELECT collection, event, ?2 FROM items"
                " WHERE collection = ?1 AND id = ?3 AND event != ?2",
                *(event_id, item.id),
            )
            self._run("UPDATE items SET event = ?2 WHERE collection = ?1 AND id = ?3", event_id, item.id)
        groups = self._run("SELECT DISTINCT grouped FROM items WHERE collection = ? AND event = ?", event_id)
        self.note_groups(group for (group,) in groups)
        if event and not event.merged_into:
            self.note_shrunk([event_id])

    def changes(self, before: float = inf) -> Iterator[EventChange]:
        """Yield what changed since the last call, with each merged event after its successor.

        The caller may commit after any change, and stop; the next call carries on. An event that items of
        the day `before` or later could still join is left for a later call.
        """
        while groups := self._run(_CHANGED_GROUPS, before - DAYS_OPEN):
            self._db.executemany(
                _SETTLE, [(self._collection, group) for group, matters in groups if not matters]
            )
            for group in (group for group, matters in groups if matters):
                self._run(_SETTLE, group)
                if (event := self._event_of(group)) and self._record(event.id, event):
                    yield EventChange(event.id, event)
        # A successor may be among the events that were left.
        query = "SELECT id, successor FROM shrunk_events WHERE collection = ?"
        while before == inf and (shrunk := self._run(query)):
            for event_id, successor in shrunk:
                self._run("DELETE FROM shrunk_events WHERE collection = ? AND id = ?", event_id)
                if not self._has_items(event_id):
                    yield from self._retire(event_id, successor)

    def _event_of(self, group: int) -> Event | None:
        """Return the group's event, if it is large enough to be one, and note it on its items."""
        rows = self._run("SELECT digest, event FROM items WHERE collection = ? AND grouped = ?", group)
        former = {event_id for _, event_id in rows}
        event_id = self._claim_id(group, former) if len(rows) >= _LEAST_ITEMS else None
        if former != {event_id}:
            self.note_shrunk(former - {event_id})
            self._run("UPDATE items SET event = ?2 WHERE collection = ?1 AND grouped = ?3", event_id, group)
        if event_id is None:
            return None
        return summarise(self._collection, event_id, sorted(ItemDigest.decode(row[0]) for row in rows))

    def _claim_id(self, group: int, former: set[str | None]) -> str:
        """Return the group's id. It succeeds each event of which it now has more items than any other."""
        shares = {}
        for old_id in sorted(filter(None, former)):
            [(heir, share)] = self._run(
                "SELECT grouped, count(*) FROM items WHERE collection = ? AND event = ?"
                " GROUP BY grouped ORDER BY 2 DESC, grouped LIMIT 1",
                old_id,
            )
            if heir == group:
                shares[old_id] = share
        event_id = f"{group:012x}"
        if self._keeps_ids:
            while self._has_items(event_id):
                event_id = blake2b(event_id.encode(), digest_size=6).hexdigest()
            event_id = max(shares, key=shares.__getitem__, default=event_id)
        for old_id in shares.keys() - {event_id}:
            self._run("INSERT OR REPLACE INTO shrunk_events VALUES (?, ?, ?)", old_id, event_id)
        # Or the few items that went elsewhere would inherit the id in their turn.
        for old_id in shares if self._keeps_ids else ():
            query = "UPDATE items SET event = NULL WHERE collection = ? AND event = ? AND grouped != ?"
            self._run(query, old_id, group)
        return event_id

    def _retire(self, event_id: str, successor: str | None) -> Iterator[EventChange]:
        stub = Event(id=event_id, collection=self._collection, merged_into=successor) if successor else None
        if self._record(event_id, stub):
            yield EventChange(event_id, stub)
        if stub is None:
            merged = self._run("SELECT id FROM events WHERE collection = ? AND merged_into = ?", event_id)
            self.note_shrunk(old_id for (old_id,) in merged)

    def _record(self, event_id: str, event: Event | None) -> bool:
        """Note an event as given out, and return whether that is news."""
        checksum = blake2b(event.encode(), digest_size=8).digest() if event else None
        before = self._run("DELETE FROM events WHERE collection = ? AND id = ? RETURNING checksum", event_id)
        if event:
            self._run("INSERT INTO events VALUES (?, ?, ?, ?)", event_id, checksum, event.merged_into)
        return checksum != (before[0][0] if before else None)

    def _has_items(self, event_id: str) -> bool:
        return bool(self._run("SELECT 1 FROM items WHERE collection = ? AND event = ? LIMIT 1", event_id))

    def _run(self, statement: str, *values: object) -> list[Any]:
        """Run a statement whose first parameter is the collection."""
        return self._db.execute(statement, (self._collection, *values)).fetchall()
