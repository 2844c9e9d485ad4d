"""Finding items, newest first."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from heapq import merge
from itertools import groupby, islice
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from newsglobe.attention.item_rows import ItemRow, copy_of, row_of
from newsglobe.attention.splits import Ints
from newsglobe.errors import NotFoundError
from newsglobe.messages.items import Labelled, Unit, item_key, key_number
from newsglobe.query.fts import MOST_EVENT_TERMS, match_plan
from newsglobe.query.matching import count_matching_units
from newsglobe.query.tree import Dated, InEvent, Query, all_of, conditions_of, wanted_phrases
from newsglobe_services.web.store import positions
from newsglobe_services.web.store.columns import read_column
from newsglobe_services.web.store.periods import CollectionDays
from newsglobe_services.web.store.writer import key_digest

COUNT_LIMIT = 10_000
_SCAN_LIMIT = 2000
_COPIES_SHOWN = 10
_UNSEEN = datetime.max.replace(tzinfo=UTC)


class ItemSearch:
    """Finds the items of some days that match a query or, given a smaller unit, have a unit that does."""

    def __init__(
        self, db: sqlite3.Connection, days: CollectionDays, query: Query, unit: Unit = "item"
    ) -> None:
        self._db, self._days, self._unit, (first, last) = db, days, unit, days.days
        for part in conditions_of(query):
            if isinstance(part, Dated):
                first, last = max(first, part.since.toordinal()), min(last, part.until.toordinal())
        self._first, self._last = positions.span(days.number, first, last)
        for part in conditions_of(query):
            # The candidates for so large an event are read, so only those of its own days are taken.
            if isinstance(part, InEvent) and len(part.item_ids) > MOST_EVENT_TERMS:
                found = _positions_of(db, days.period.collection, part.item_ids) or [0]
                self._first, self._last = max(self._first, min(found)), min(self._last, max(found))
        self._query = all_of(*(part for part in conditions_of(query) if not isinstance(part, Dated)))
        self._plan = match_plan(self._query, unit)
        self._units: dict[int, int] = {}
        """The matching units of each item that has been read."""

    def count(self) -> tuple[int, int]:
        """Return how many items match, copies included and up to COUNT_LIMIT, and how many of their units."""
        plan = self._plan
        if plan.more_units is None:
            sql, values = self._select(plan.units[0])
            (items,) = self._db.execute(
                f"SELECT count(*) FROM ({sql} LIMIT {COUNT_LIMIT})", values
            ).fetchone()
            return items, items
        # An item comes once for each unit that the index knows, and once more if it has been read.
        found = merge(self._read(plan.more_units), *map(self._positions, plan.units), reverse=True)
        counts = [
            self._units.get(position) or len(list(same))
            for position, same in islice(groupby(found), COUNT_LIMIT)
        ]
        return len(counts), sum(counts)

    def count_by_place(self) -> Counter[int | None]:
        """Return how many matching items have each place's id, or no place."""
        if self._plan.sure is None or self._plan.unsure is not None:
            return Counter(item.place.id if item.place else None for item in self.items())
        sql, values = self._select(self._plan.sure)
        counts = f"SELECT place, count(*) FROM items WHERE position IN ({sql}) GROUP BY place"
        return Counter(dict(self._db.execute(counts, values)))

    def key_numbers(self) -> NDArray[np.int64]:
        """Return the `key_number` of each item that matches."""
        found = self.all_positions()
        is_dated = found > positions.span(self._days.number, last=positions.UNDATED)[1]
        ids = (id_at(self._db, position) for position in found[~is_dated].tolist())
        undated = np.fromiter(map(partial(key_number, self._days.period.collection), ids), np.int64)
        rows, keys = (read_column(self._db, name, self._first, self._last) for name in ("position", "key"))
        return np.concatenate([undated, keys[rows.searchsorted(found[is_dated])]], dtype=np.int64)

    def all_positions(self) -> Ints:
        """Return the positions of all the items that match, in any order."""
        if self._plan.sure is None or self._plan.unsure is not None:
            return np.fromiter(self._matching(), np.int64)
        # One text is read several times as fast as a row for each.
        sql, values = self._select(self._plan.sure)
        (text,) = self._db.execute(f"SELECT group_concat(rowid) FROM ({sql})", values).fetchone()
        return np.fromstring(text or "", np.int64, sep=",")

    def newest_position(self) -> int | None:
        """Return the cursor that starts a page at the newest match, whatever arrives later."""
        return next(self._matching(), None)

    def items(self) -> Iterator[Labelled]:
        """Yield every item that matches, newest first."""
        return (item_at(self._db, position) for position in self._matching())

    def page(
        self, limit: int, cursor: int | None = None, fold: bool = True
    ) -> tuple[list[ItemRow], int | None]:
        """Return the rows from position `cursor` down, and the next page's cursor.

        A folded story stands at its newest matching copy, so it is on one page only.
        """
        stories, following = self._stories(limit, cursor, fold)
        rows, sought = [], wanted_phrases(self._query)
        for newest, *others in stories:
            row = row_of(item_at(self._db, newest), sought)
            row.copies = 1 + len(others)
            row.other_copies = [copy_of(item_at(self._db, other)) for other in others[:_COPIES_SHOWN]]
            rows.append(row)
        return rows, following

    def first_copies(self, limit: int) -> list[tuple[ItemRow, datetime]]:
        """Return the newest stories, each as the copy that was seen first and when that was last labelled."""
        found, sought = [], wanted_phrases(self._query)
        for copies in self._stories(limit, None, fold=True)[0]:
            items = {position: item_at(self._db, position) for position in copies}
            first = min(copies, key=lambda position: (items[position].first_seen or _UNSEEN, position))
            (sent,) = self._db.execute("SELECT sent FROM items WHERE position = ?", (first,)).fetchone()
            found.append((row_of(items[first], sought), datetime.fromtimestamp(sent, UTC)))
        return found

    def _stories(self, limit: int, cursor: int | None, fold: bool) -> tuple[list[list[int]], int | None]:
        """Return the positions of each row's copies, newest first, and the next page's cursor."""
        stories: list[list[int]] = []
        seen = set()
        for scanned, position in enumerate(self._matching(cursor)):
            if len(stories) == limit or scanned == _SCAN_LIMIT:
                return stories, position
            copies = [position]
            if fold:
                (story,) = self._db.execute(
                    "SELECT story FROM items WHERE position = ?", (position,)
                ).fetchone()
                if story in seen:
                    continue
                seen.add(story)
                copies = self._copies(story, position)
            if copies[0] == position:
                stories.append(copies)
        return stories, None

    def _copies(self, story: str, position: int) -> list[int]:
        # Most stories have one copy, and learning that spares a walk through the lists of common words.
        if len(list(self._positions(story))) == 1:
            return [position]
        return list(self._matching(story=story))

    def _matching(self, cursor: int | None = None, story: str = "") -> Iterator[int]:
        """Yield the positions of the items that match, from the cursor down."""
        sure, unsure = (
            expression if expression is None else " AND ".join(filter(None, [story, expression]))
            for expression in (self._plan.sure, self._plan.unsure)
        )
        found = merge(self._positions(sure, cursor), self._read(unsure, cursor), reverse=True)
        return (position for position, _ in groupby(found))

    def _read(self, expression: str | None, cursor: int | None = None) -> Iterator[int]:
        """Yield those of `_positions` whose item turns out to match."""
        for position in self._positions(expression, cursor):
            if position not in self._units:
                item = item_at(self._db, position)
                self._units[position] = count_matching_units(self._query, item, self._unit)
            if self._units[position]:
                yield position

    def _positions(self, expression: str | None, cursor: int | None = None) -> Iterator[int]:
        if expression is None:
            return iter(())
        sql, values = self._select(expression, cursor)
        return map(itemgetter(0), self._db.execute(f"{sql} ORDER BY rowid DESC", values))

    def _select(self, expression: str, cursor: int | None = None) -> tuple[str, tuple[int | str, ...]]:
        span = self._first, min(self._last, cursor or self._last)
        if not expression:
            return "SELECT rowid FROM items WHERE rowid BETWEEN ? AND ?", span
        return "SELECT rowid FROM search WHERE rowid BETWEEN ? AND ? AND search MATCH ?", (*span, expression)


def _positions_of(db: sqlite3.Connection, collection: str, item_ids: Iterable[str]) -> list[int]:
    query = "SELECT position FROM items WHERE key_digest = ?"
    digests = (key_digest(item_key(collection, item_id)) for item_id in item_ids)
    return [position for digest in digests for (position,) in db.execute(query, (digest,))]


def id_at(db: sqlite3.Connection, position: int) -> str:
    """Return the id of the item at a position that has one."""
    query = "SELECT json_extract(CAST(message AS TEXT), '$.id') FROM items WHERE position = ?"
    return str(db.execute(query, (position,)).fetchone()[0])


def item_at(db: sqlite3.Connection, position: int) -> Labelled:
    """Return the item at a position that has one."""
    (message,) = db.execute("SELECT message FROM items WHERE position = ?", (position,)).fetchone()
    return Labelled.decode(message)


def find_item(db: sqlite3.Connection, collection: str, item_id: str) -> Labelled:
    """Return one item whole, or raise `NotFoundError`."""
    digest = key_digest(item_key(collection, item_id))
    row = db.execute("SELECT message FROM items WHERE key_digest = ?", (digest,)).fetchone()
    if not row:
        raise NotFoundError(f"The collection {collection!r} has no item {item_id!r}.")
    return Labelled.decode(row[0])
