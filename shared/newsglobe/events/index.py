"""Finds finished events by id, by item, or by their size in a period."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import partial
from itertools import islice
from math import inf
from typing import Any, Self

import numpy as np
import orjson
from numpy.typing import NDArray

from newsglobe.errors import NotFoundError
from newsglobe.messages.events import DAYS_OPEN, Event, RankedEvent, source_key
from newsglobe.messages.items import key_number
from newsglobe.newsmap.learning.arrays import is_among
from newsglobe.query.fields import value_key

_SCHEMA = """PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON;
CREATE TABLE events (
    number INTEGER PRIMARY KEY, collection TEXT, id TEXT, country TEXT, first REAL, last REAL,
    sources INTEGER, items INTEGER, message BLOB, UNIQUE (collection, id)
);
CREATE INDEX events_by_time ON events (collection, last, first, sources, items, id);
CREATE INDEX events_by_country ON events (collection, country, last, first, sources, items, id);
CREATE INDEX events_by_size ON events (collection, sources DESC, items DESC, id);
CREATE TABLE members (
    event INTEGER, item INTEGER, time REAL, source TEXT, PRIMARY KEY (event, item)
) WITHOUT ROWID;
CREATE INDEX members_by_item ON members (item);"""
# Only an event that lies across an end of the period has to be counted.
_SIZE = """CASE WHEN first IS NULL OR (first >= :since AND last <= :until) THEN {} ELSE (
    SELECT count({}) FROM members WHERE event = number AND time BETWEEN :since AND :until
) END"""
_SIZES = f"{_SIZE.format('sources', 'DISTINCT source')}, {_SIZE.format('items', '*')}"
_EVENTS_OF_ITEMS = "SELECT DISTINCT event AS found FROM json_each(:items) CROSS JOIN members ON item = value"
_LONGEST_EVENT_SECONDS = (DAYS_OPEN + 1) * 86_400
_MOST_MERGES = 100
# With so many items, enough of their events are usually among so many of the biggest.
_MANY_ITEMS, _BIGGEST = 5000, 1000


@dataclass(frozen=True)
class EventFilter:
    """Selects the events of a country, with an item between two times, and with one of the given items."""

    since: datetime | None = None
    until: datetime | None = None
    country: str | None = None
    items: NDArray[np.int64] | None = None
    """Their `key_number`s."""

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
            row = (
                *(collection, event_id, event.country and value_key(event.country)),
                *(moment and moment.timestamp() for moment in (event.first, event.last)),
                *(event.source_count, event.item_count, event.encode()),
            )
            number = self._db.execute(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row
            ).lastrowid
            members = [
                (
                    *(number, key_number(collection, item.id), item.time and item.time.timestamp()),
                    None if item.is_copy else source_key(item.source),
                )
                for item in event.items
            ]
            self._db.executemany("INSERT OR IGNORE INTO members VALUES (?, ?, ?, ?)", members)

    def update(self, changes: Iterable[tuple[str, str, Event | None]]) -> None:
        """Apply `put` to each collection, id and state."""
        for change in changes:
            self.put(*change)

    def collections(self) -> list[str]:
        """Return the collections that have events, the one that changed last first."""
        query = "SELECT collection FROM events GROUP BY collection ORDER BY max(number) DESC"
        return [name for (name,) in self._rows(query)]

    def newest(self, collection: str) -> datetime | None:
        """Return the time of the latest item in any event."""
        [(last,)] = self._rows("SELECT max(last) FROM events WHERE collection = ?", collection)
        return None if last is None else datetime.fromtimestamp(last, UTC)

    def countries(self, collection: str) -> set[str]:
        """Return the countries that have an event."""
        query = "SELECT DISTINCT country FROM events WHERE collection = ? AND country NOT NULL"
        return {country for (country,) in self._rows(query, collection)}

    def get(self, collection: str, event_id: str) -> Event:
        """Return an event or, if it was merged, its successor. Raises `NotFoundError` if there is none."""
        return follow_merges(partial(self._stored, collection), event_id)

    def item_ids(self, collection: str, event_id: str) -> list[str]:
        """Return the ids of the items of the event that `get` gives."""
        return [item.id for item in self.get(collection, event_id).items]

    def event_of(self, collection: str, item_id: str) -> str | None:
        """Return the id of an item's event, or None if it stands alone."""
        query = "SELECT id FROM members JOIN events ON number = event WHERE item = ? ORDER BY number DESC"
        return next((event_id for (event_id,) in self._rows(query, key_number(collection, item_id))), None)

    def ranked(self, collection: str, wanted: EventFilter, limit: int | None = None) -> Iterator[RankedEvent]:
        """Yield the wanted events, those with most sources and then most items in the period first."""
        values = {
            "collection": collection,
            "since": wanted.since.timestamp() if wanted.since else -inf,
            "until": wanted.until.timestamp() if wanted.until else inf,
            "country": wanted.country and value_key(wanted.country),
        }
        conditions = {
            "collection = :collection AND items": True,
            f"last BETWEEN :since AND :until + {_LONGEST_EVENT_SECONDS} AND first <= :until": (
                wanted.since or wanted.until
            ),
            "country = :country": wanted.country,
        }
        # With no condition, the index by size gives the order.
        sizes = _SIZES if wanted.since or wanted.until or wanted.country else "sources, items"
        where = " AND ".join(filter(conditions.get, conditions))

        def ranks(most: int | None, items: NDArray[np.int64] | None = None) -> list[Any]:
            # CROSS JOIN has SQLite start from the items, and not from all the events of the collection.
            tables = (
                "events" if items is None else f"({_EVENTS_OF_ITEMS}) CROSS JOIN events ON number = found"
            )
            query = f"SELECT number, id, {sizes} FROM {tables} WHERE {where} ORDER BY 3 DESC, 4 DESC, id"
            listed = items is not None and orjson.dumps(items, option=orjson.OPT_SERIALIZE_NUMPY).decode()
            with self._lock:
                return self._db.execute(f"{query} LIMIT {most or -1}", values | {"items": listed}).fetchall()

        def rows() -> Iterator[Any]:
            if wanted.items is None or len(wanted.items) < _MANY_ITEMS:
                yield from ranks(limit, wanted.items)
                return
            items, biggest = np.sort(wanted.items), {row[0]: row for row in ranks(_BIGGEST)}
            yield from (row for number, row in biggest.items() if self._has_any(number, items))
            if len(biggest) == _BIGGEST:
                yield from (row for row in ranks(limit, items) if row[0] not in biggest)

        for _, event_id, sources, size in islice(rows(), limit):
            if size and (event := self._stored(collection, event_id)) and not event.merged_into:
                yield RankedEvent.model_construct(**dict(event), period_sources=sources, period_items=size)

    def _has_any(self, number: int, sorted_items: NDArray[np.int64]) -> bool:
        [(listed,)] = self._rows("SELECT group_concat(item) FROM members WHERE event = ?", number)
        own = np.fromstring(listed or "", np.int64, sep=",")
        return bool(is_among(own, sorted_items).any())

    def _stored(self, collection: str, event_id: str) -> Event | None:
        rows = self._rows("SELECT message FROM events WHERE collection = ? AND id = ?", collection, event_id)
        return Event.decode(rows[0][0]) if rows else None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()


def follow_merges(stored: Callable[[str], Event | None], event_id: str) -> Event:
    """Return the event that has the items of this one now. Raises `NotFoundError` if there is none."""
    wanted = event_id
    for _ in range(_MOST_MERGES):
        if (event := stored(wanted)) is None:
            break
        if not event.merged_into:
            return event
        wanted = event.merged_into
    raise NotFoundError(f"There is no event {event_id!r}. `newsglobe events` lists their ids.")
