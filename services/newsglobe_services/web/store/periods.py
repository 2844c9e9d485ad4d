"""Collections, and the days that a request means."""

import sqlite3
from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel, Field

from newsglobe.errors import InputError, NotFoundError
from newsglobe.messages.base import LIVE
from newsglobe_services.web.store import positions

_STRAY_GAP_DAYS = 30
_STRAY_SHARE = 0.01


class StoredCollection(BaseModel):
    """A collection is listed with its size and the days that it covers."""

    name: str
    items: int
    undated: int = Field(description="How many of them have no date. Only an unlimited period holds those.")
    first_day: date | None = Field(None, description="Null if no item has a date, as are the next two.")
    last_day: date | None = None
    newest_day: date | None = Field(
        None, description="Periods count back from it: the last day, stray dates aside."
    )


class CollectionPeriod(BaseModel):
    """An answer names the collection and the days that it is about."""

    collection: str
    start: date | None = Field(description="The first day; null while there are no dated items.")
    end: date | None = Field(description="The last day, included.")


@dataclass(frozen=True)
class CollectionDays:
    """Names some days of one collection, which has this `number` in the store."""

    period: CollectionPeriod
    number: int
    with_undated: bool = False

    @property
    def days(self) -> tuple[int, int]:
        """The first and the last day are given as ordinals."""
        first = positions.UNDATED if self.with_undated else (self.period.start or date.min).toordinal()
        return first, (self.period.end or date.max).toordinal()


def collections(db: sqlite3.Connection) -> list[StoredCollection]:
    """Return the collections with items, the default first: `live`, else the archive that came last."""
    query = "SELECT number, name FROM collections ORDER BY name = ? DESC, number DESC"
    found = (describe(db, number, name) for number, name in db.execute(query, (LIVE,)).fetchall())
    return [collection for collection in found if collection]


def choose_collection(db: sqlite3.Connection, name: str | None) -> tuple[str, int]:
    """Return the name and number of that collection or the default. An empty `live` has number 0."""
    row = db.execute(
        "SELECT name, number FROM collections WHERE name = coalesce(?, name)"
        " AND EXISTS (SELECT 1 FROM by_day WHERE collection = number) ORDER BY name = ? DESC, number DESC",
        (name, LIVE),
    ).fetchone()
    if row:
        return row[0], row[1]
    if name in (None, LIVE):
        return LIVE, 0
    raise NotFoundError(f"There is no collection named {name!r}.")


def resolve(
    db: sqlite3.Connection,
    collection: str | None = None,
    days: int | None = None,
    start: date | None = None,
    end: date | None = None,
) -> CollectionDays:
    """Return the days that a request means. Raises `NotFoundError` or `InputError` if it means none."""
    if start and end and start > end:
        raise InputError(f"The period starts on {start}, after its end on {end}.")
    if start and days:
        raise InputError("Give `start` or `days`, not both.")
    name, number = choose_collection(db, collection)
    held, with_undated = describe(db, number, name), not (start or end)
    if held and held.first_day and held.last_day and held.newest_day:
        if days:
            with_undated = False
            end = end or held.newest_day
            start = date.fromordinal(max(1, end.toordinal() - days + 1))
        start = start or min(held.first_day, end or date.max)
        end = end or max(held.last_day, start)
    return CollectionDays(CollectionPeriod(collection=name, start=start, end=end), number, with_undated)


def describe(db: sqlite3.Connection, number: int, name: str) -> StoredCollection | None:
    """Return a collection's size and days, or None if it has no items."""
    items, undated, first, last = db.execute(
        "SELECT sum(items), sum(items * (day = ?1)), min(nullif(day, ?1)), max(day) FROM by_day"
        " WHERE collection = ?2",
        (positions.UNDATED, number),
    ).fetchone()
    if first is None:
        return StoredCollection(name=name, items=items, undated=undated) if items else None
    return StoredCollection(
        name=name,
        items=items,
        undated=undated,
        first_day=date.fromordinal(first),
        last_day=date.fromordinal(last),
        newest_day=date.fromordinal(
            last if name == LIVE else _last_day_before_strays(db, number, items - undated, last)
        ),
    )


def _last_day_before_strays(db: sqlite3.Connection, number: int, total: int, last: int) -> int:
    """A few misdated items, long after the rest of an archive, must not empty its "last 7 days"."""
    newest = later_day = last
    later_items = 0
    for day, items in db.execute(
        "SELECT day, items FROM by_day WHERE collection = ? AND day > ? ORDER BY day DESC",
        (number, positions.UNDATED),
    ):
        if later_items > total * _STRAY_SHARE:
            break
        if later_day - day > _STRAY_GAP_DAYS:
            newest = day
        later_day, later_items = day, later_items + items
    return newest
