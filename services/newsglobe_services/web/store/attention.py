"""Shows some days of the store as the `ItemColumns` that attention is counted on."""

import sqlite3
from collections.abc import Mapping
from datetime import date
from functools import cache

import numpy as np

from newsglobe.attention.models import AttentionRequest
from newsglobe.attention.periods import hours_of
from newsglobe.attention.splits import Flags, Ints
from newsglobe.messages.items import Item, Unit
from newsglobe.query.tree import EVERYTHING, Query
from newsglobe_services.web.store import positions
from newsglobe_services.web.store.columns import read_column, values_of_codes
from newsglobe_services.web.store.periods import CollectionDays, describe
from newsglobe_services.web.store.search import ItemSearch, id_at, item_at


class StoreColumns:
    """Its rows are the dated items of these days, in order of position."""

    def __init__(self, db: sqlite3.Connection, days: CollectionDays) -> None:
        self._db, self._days = db, days
        span = positions.span(days.number, *days.days)
        self._column = cache(lambda name: read_column(db, name, *span))
        self.hours = self._read_hours()
        held = describe(db, days.number, days.period.collection)
        first, last = (held.first_day, held.last_day) if held else (None, None)
        self.extent = hours_of(first, last) if first and last else range(0)
        self._undated = held.undated if held and days.with_undated else 0

    def matching(self, query: Query, unit: Unit) -> tuple[Flags | Ints, int]:
        """Return which rows Search finds, and how many undated items."""
        if query == EVERYTHING and unit == "item":
            return np.ones(len(self.hours), np.bool_), self._undated
        found = ItemSearch(self._db, self._days, query, unit).all_positions()
        dated = found[found > positions.span(self._days.number, last=positions.UNDATED)[1]]
        matches = np.zeros(len(self.hours), np.bool_)
        matches[self._column("position").searchsorted(dated)] = True
        return matches, len(found) - len(dated)

    def ids(self, rows: Ints) -> list[str]:
        """Return the ids of these rows' items."""
        return [id_at(self._db, position) for position in self._column("position")[rows].tolist()]

    def column(self, field: str) -> tuple[Ints, Mapping[int, str]]:
        """Return a code for each row, and each code's values."""
        return self._column(field), values_of_codes(self._db, field)

    def item(self, row: int, field: str) -> Item:
        """Return a row's item."""
        return item_at(self._db, int(self._column("position")[row]))

    def _read_hours(self) -> Ints:
        return self._column("hour")


class StoreDays(StoreColumns):
    """Its rows are whole days, so it reads nothing about each item. It has no ids, columns or items."""

    def matching(self, query: Query, unit: Unit) -> tuple[Ints, int]:
        """Return how many items Search finds on each day, and how many undated ones."""
        if query == EVERYTHING and unit == "item":
            return self._items, self._undated
        found = ItemSearch(self._db, self._days, query, unit).all_positions()
        days = np.sort(positions.days_of(found), kind="stable")
        counts = days.searchsorted(self._ordinals, "right") - days.searchsorted(self._ordinals)
        return counts, len(days) - int(counts.sum())

    def _read_hours(self) -> Ints:
        query = "SELECT day, items FROM by_day WHERE collection = ? AND day BETWEEN ? AND ? AND day != ?"
        rows = self._db.execute(query, (self._days.number, *self._days.days, positions.UNDATED)).fetchall()
        self._ordinals, self._items = np.array(rows, np.int64).reshape(-1, 2).T
        return (self._ordinals - 1) * 24 + hours_of(date.min, date.min).start


def columns_for(db: sqlite3.Connection, days: CollectionDays, request: AttentionRequest) -> StoreColumns:
    """Return the fewest rows that this request can be counted on."""
    return (StoreColumns if request.split or request.by == "hour" else StoreDays)(db, days)
