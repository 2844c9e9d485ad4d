"""Sorts items into series by the values of their fields. An item with several values joins several."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from newsglobe.messages.items import Item, Unit
from newsglobe.query.fields import FIELDS, value_key
from newsglobe.query.tree import Query

# As in imaging/arrays.py, whose import would load Numba into the web service.
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

Key = tuple[str, ...]
"""A value of each field, as `value_key` gives it. An item with no value has the empty one."""


class ItemColumns(Protocol):
    """The dated items of a collection, or all those of the wanted days, as rows with the oldest first."""

    hours: Ints
    """Each row's time, as `periods.hour_of` gives it."""
    extent: range
    """The hours from the start of the collection's first day to the end of its last."""

    def matching(self, query: Query, unit: Unit) -> tuple[Flags | Ints, int]:
        """Return which rows match or, if a row is many items, how many do; and how many undated items do."""

    def column(self, field: str) -> tuple[Ints, Sequence[str] | Mapping[int, str]]:
        """Return a code for each row, and each code's values in a query field, one on each line."""

    def item(self, row: int, field: str) -> Item:
        """Return a row's item, with at least this field filled in."""


class Series(NamedTuple):
    """The item in each of `rows` belongs to the series whose place in `keys` is that in `numbers`."""

    keys: list[Key]
    rows: Ints
    numbers: Ints

    def sizes(self) -> dict[Key, int]:
        """Return how many items each series has."""
        sizes = np.bincount(self.numbers, minlength=len(self.keys))
        return dict(zip(self.keys, sizes.tolist(), strict=True))

    def counts(
        self, keys: Sequence[Key], period_of_row: Ints, periods: int, items: Flags | Ints
    ) -> dict[Key, list[int]]:
        """Return the number of items in each period for each of these keys, given those in each row."""
        places = {key: place for place, key in enumerate(dict.fromkeys(keys))}
        starts = np.array([places.get(key, len(places)) * periods for key in self.keys], np.int64)
        cells = starts.take(self.numbers) + period_of_row.take(self.rows)
        weights = None if items.dtype == np.bool_ else items.take(self.rows)
        table = np.bincount(cells, weights, (len(places) + 1) * periods).astype(np.int64).reshape(-1, periods)
        return dict(zip(places, table.tolist(), strict=False))


def split_rows(columns: ItemColumns, rows: Ints, fields: Sequence[str]) -> Series:
    """Return a series for each combination of the fields' values that these rows have."""
    keys: list[Key] = [()]
    numbers: Ints = np.zeros(len(rows), np.int64)
    for field in fields:
        codes, joined = columns.column(field)
        used, codes = _renumbered(codes.take(rows))
        parts = [joined[code].split("\n") for code in used]
        values, flat = np.unique(np.array([v for part in parts for v in part], object), return_inverse=True)
        if len(flat) > len(parts):
            lengths = np.array(list(map(len, parts)))
            repeats, ends = lengths.take(codes), lengths.cumsum().take(codes)
            rows, numbers = rows.repeat(repeats), numbers.repeat(repeats)
            codes = (ends - repeats.cumsum()).repeat(repeats) + np.arange(len(rows))
        if len(keys) == 1:
            used, numbers = list(range(len(values))), flat.take(codes)
        else:
            used, numbers = _renumbered(numbers * len(values) + flat.take(codes))
        keys = [(*keys[number // len(values)], values[number % len(values)]) for number in used]
    return Series(keys, rows, numbers)


def spellings(
    columns: ItemColumns, series: Series, field: str, place: int, wanted: set[str]
) -> dict[str, str]:
    """Return how the newest item with each wanted value writes it. The field has this `place` in a key."""
    newest = np.zeros(len(series.keys), np.int64)
    np.maximum.at(newest, series.numbers, series.rows)
    rows = {series.keys[number][place]: int(newest[number]) for number in newest.argsort()}
    return {
        value: written
        for value in wanted - {""}
        for written in FIELDS[field].values_of(columns.item(rows[value], field))
        if written and value_key(written) == value
    }


def _renumbered(codes: Ints) -> tuple[list[int], Ints]:
    """Return the codes that occur and each one's place among them, as `np.unique` would but with no sort."""
    occurs = np.bincount(codes) > 0
    return np.flatnonzero(occurs).tolist(), (occurs.cumsum() - 1).take(codes)
