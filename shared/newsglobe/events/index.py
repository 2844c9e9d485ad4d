"""Finds finished events by id, by item, or by their size in a period."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any, Self

import orjson

from newsglobe.errors import NotFoundError
from newsglobe.events.summary import source_key
from newsglobe.messages.events import Event, RankedEvent
from newsglobe.query.fields import value_key

_SCHEMA = """PRAGMA journal_mode = OFF;
CREATE TABLE events (
    number INTEGER PRIMARY KEY, collection TEXT, id TEXT, country TEXT, message BLOB, UNIQUE (collection, id)
);
CREATE TABLE members (
    event INTEGER, collection TEXT, item TEXT, time REAL, source TEXT, PRIMARY KEY (event, item)
) WITHOUT ROWID;
CREATE INDEX members_by_time ON members (collection, time, source);
CREATE INDEX members_by_item ON members (collection, item);"""
_MOST_MERGES = 100


@dataclass(frozen=True)
class EventFilter:
    """Selects the events of a country, with an item between two times, and with one of the given items."""

    since: datetime | None = None
    until: datetime | None = None
    country: str | None = None
    item_ids: Iterable[str] | None = None

    @classmethod
    def of_days(cls, first: date | None, last: date | None, **others: Any) -> Self:
        """Return the filter for these days in UTC, both included."""
        since = datetime.combine(first, time.min, UTC) if first else None
        return cls(since, datetime.combine(last, time.max, UTC) if last else None, **others)


class EventIndex:
    """The latest state of each event, in a temporary file that has no name. Any thread may use it."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.executescript(_SCHEMA)
        self._lock = threading.RLock()

    def close(self) -> None:
        """Delete the file."""
        self._db.close()

    def put(self, collection: str, event_id: str, event: Event | None) -> None:
        """Store an event's new state, or remove it."""
        with self._lock:
            query = "DELETE FROM events WHERE collection = ? AND id = ? RETURNING number"
            self._db.executemany(
                "DELETE FROM members WHERE event = ?", self._rows(query, collection, event_id)
            )
            if event is None:
                return
            row = (collection, event_id, event.country and value_key(event.country), event.encode())
            number = self._db.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
            members = [
                (
                    *(number, collection, item.id, item.time and item.time.timestamp()),
                    None if item.is_copy else source_key(item.source, item.id),
                )
                for item in event.items
            ]
            self._db.executemany("INSERT OR IGNORE INTO members VALUES (?, ?, ?, ?, ?)", members)

    def collections(self) -> list[str]:
        """Return the collections that have events, the one that changed last first."""
        query = "SELECT collection FROM events GROUP BY collection ORDER BY max(number) DESC"
        return [name for (name,) in self._rows(query)]

    def countries(self, collection: str) -> set[str]:
        """Return the countries that have an event."""
        query = "SELECT DISTINCT country FROM events WHERE collection = ? AND country NOT NULL"
        return {country for (country,) in self._rows(query, collection)}

    def get(self, collection: str | None, event_id: str) -> Event:
        """Return an event or, if it was merged, its successor. Raises `NotFoundError` if there is none."""
        wanted = event_id
        for _ in range(_MOST_MERGES):
            rows = [
                row
                for name in ([collection] if collection else self.collections())
                for row in self._rows(
                    "SELECT message FROM events WHERE collection = ? AND id = ?", name, wanted
                )
            ]
            if not rows:
                break
            event = Event.decode(rows[0][0])
            if not event.merged_into:
                return event
            collection, wanted = event.collection, event.merged_into
        raise NotFoundError(f"There is no event {event_id!r}. `newsglobe events` lists their ids.")

    def event_of(self, collection: str, item_id: str) -> str | None:
        """Return the id of an item's event, or None if it stands alone."""
        query = (
            "SELECT id FROM members JOIN events ON number = event"
            " WHERE members.collection = ? AND item = ? ORDER BY number DESC"
        )
        return next((event_id for (event_id,) in self._rows(query, collection, item_id)), None)

    def ranked(self, collection: str, wanted: EventFilter, limit: int | None = None) -> Iterator[RankedEvent]:
        """Yield the wanted events, those with most sources and then most items in the period first."""
        conditions, values = ["members.collection = ?"], list[object]([collection])
        for condition, value in (
            ("time >= ?", wanted.since and wanted.since.timestamp()),
            ("time <= ?", wanted.until and wanted.until.timestamp()),
            ("country = ?", wanted.country and value_key(wanted.country)),
            (
                "event IN (SELECT event FROM json_each(?) CROSS JOIN members AS m"
                " ON m.collection = ?1 AND m.item = value)",
                None if wanted.item_ids is None else orjson.dumps(list(wanted.item_ids)).decode(),
            ),
        ):
            if value is not None:
                conditions.append(condition)
                values.append(value)
        query = (
            "SELECT id, count(DISTINCT source), count(*) FROM members JOIN events ON number = event"
            f" WHERE {' AND '.join(conditions)} GROUP BY event ORDER BY 2 DESC, 3 DESC, id LIMIT ?"
        )
        for event_id, sources, items in self._rows(query, *values, -1 if limit is None else limit):
            query = "SELECT message FROM events WHERE collection = ? AND id = ?"
            for (message,) in self._rows(query, collection, event_id):
                sizes = {"period_sources": sources, "period_items": items}
                if not (event := RankedEvent.model_validate(orjson.loads(message) | sizes)).merged_into:
                    yield event

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()
