"""Finding items, newest first."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from newsglobe.attention.item_rows import ItemRow, copy_of, row_of
from newsglobe.attention.splits import Ints
from newsglobe.errors import NotFoundError
from newsglobe.messages.items import Labelled, Unit, item_key, key_number
from newsglobe.query.fts import is_exact, match_expressions
from newsglobe.query.matching import count_matching_units, matches
from newsglobe.query.tree import Dated, Query, all_of, conditions_of, wanted_phrases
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
        self._query = all_of(*(part for part in conditions_of(query) if not isinstance(part, Dated)))
        self._terms = match_expressions(self._query, unit)
        self._is_exact = is_exact(self._query, unit)

    def count(self) -> tuple[int, int]:
        """Return how many items match, copies included and up to COUNT_LIMIT, and how many of their units."""
        sql, values = self._candidates(self._terms, self._last)
        if self._is_exact and self._unit in ("item", "headline"):
            (items,) = self._db.execute(
                f"SELECT count(*) FROM ({sql} LIMIT {COUNT_LIMIT})", values
            ).fetchone()
            return items, items
        candidates = (item_at(self._db, position) for (position,) in self._db.execute(sql, values))
        counts = (count_matching_units(self._query, item, self._unit) for item in candidates)
        units = list(islice(filter(None, counts), COUNT_LIMIT))
        return len(units), sum(units)

    def count_by_place(self) -> Counter[int | None]:
        """Return how many matching items have each place's id, or no place."""
        if not self._is_exact:
            items = (item_at(self._db, position) for position in self._matching(self._terms, self._last))
            return Counter(item.place.id if item.place else None for item in items)
        sql, values = self._candidates(self._terms, self._last)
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
        if not self._is_exact:
            return np.fromiter(self._matching(self._terms, self._last), np.int64)
        # One text is read several times as fast as a row for each.
        sql, values = self._candidates(self._terms, self._last)
        (text,) = self._db.execute(f"SELECT group_concat(rowid) FROM ({sql})", values).fetchone()
        return np.fromstring(text or "", np.int64, sep=",")

    def newest_position(self) -> int | None:
        """Return the cursor that starts a page at the newest match, whatever arrives later."""
        return next(self._matching(self._terms, self._last), None)

    def items(self) -> Iterator[Labelled]:
        """Yield every item that matches, newest first."""
        return (item_at(self._db, position) for position in self._matching(self._terms, self._last))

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
        for scanned, position in enumerate(
            self._matching(self._terms, min(self._last, cursor or self._last))
        ):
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
        if len(self._db.execute(*self._candidates([story], self._last)).fetchall()) == 1:
            return [position]
        return list(self._matching([story, *self._terms], self._last))

    def _matching(self, terms: list[str], last: int) -> Iterator[int]:
        sql, values = self._candidates(terms, last)
        for (position,) in self._db.execute(f"{sql} ORDER BY rowid DESC", values):
            if self._is_exact or matches(self._query, item_at(self._db, position), self._unit):
                yield position

    def _candidates(self, terms: list[str], last: int) -> tuple[str, tuple[int | str, ...]]:
        if not terms:
            return "SELECT rowid FROM items WHERE rowid BETWEEN ? AND ?", (self._first, last)
        sql = "SELECT rowid FROM search WHERE rowid BETWEEN ? AND ? AND search MATCH ?"
        return sql, (self._first, last, " AND ".join(terms))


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
