"""The counts of one language: a row for each term."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from newsglobe.newsmap.learning.arrays import (
    MOST_DAYS,
    Flags,
    Integers,
    columns_in,
    keys_of,
    objects,
    span_positions,
)
from newsglobe.newsmap.learning.batch import EVERY_ITEM, LINE

_TOTALS_KEY = keys_of([EVERY_ITEM])[0]


class Statistic(IntEnum):
    """These are the columns of a table's `statistics`."""

    items = 0  # Items that hold the term,
    placed = 1  # those of them that have a seed,
    peopled = 2  # and those that have a demonym, which often tells of a person or a dish, not a place.
    capitalised = 3  # Times that it has a capital where style does not ask for one,
    lower = 4  # and times that it is in lower case.
    followed = 5  # Times that a word is capitalised and so is the next word,
    preceded = 6  # or the word before.
    uses = 7  # Times that a sequence occurs; for EVERY_ITEM, all pairs.


class _Rows(NamedTuple):
    """Some rows' statistics and numbers of cells, and the column and count of each of those cells."""

    statistics: NDArray[np.int32]
    sizes: NDArray[Any]
    columns: NDArray[np.int32]
    counts: NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class TermTable:
    """Has a row for each term, by `keys`. `by_country` counts the items with it and a country's seed.

    One that is made for a batch of several days has a row for each term and day, with the lag in its key.
    """

    keys: Integers
    terms: NDArray[np.object_]
    statistics: NDArray[np.int32]
    countries: list[str]
    by_country: csr_array

    @classmethod
    def of(
        cls, terms: Sequence[str], statistics: NDArray[Any], countries: list[str], by_country: csr_array
    ) -> Self:
        """Return a table from rows in any order."""
        keys = keys_of(terms)
        unsorted = cls(keys, objects(terms), statistics.astype(np.int32), countries, by_country)
        return unsorted.take(np.argsort(keys))

    @classmethod
    def empty(cls) -> Self:
        """Return a table that has only its row of totals, all 0."""
        return cls.of([EVERY_ITEM], np.zeros((1, len(Statistic))), [], csr_array((1, 0), dtype=np.int32))

    @classmethod
    def total(cls, tables: Sequence[Self], weights: Sequence[int] = ()) -> Self:
        """Return the sum of the tables, each times its weight if there are weights."""
        if len(tables) == 1 and not weights:
            return tables[0]
        all_keys = np.concatenate([table.keys for table in tables])
        order = np.argsort(all_keys, kind="stable")  # A merge sort, which gains from the sorted parts.
        ordered = all_keys[order]
        is_first = np.ones(len(order), bool)
        is_first[1:] = ordered[1:] != ordered[:-1]
        firsts = np.flatnonzero(is_first)
        target = np.empty_like(order)
        target[order] = np.cumsum(is_first) - 1
        factors = np.repeat(weights or [1] * len(tables), [len(table.keys) for table in tables])
        countries = sorted({country for table in tables for country in table.countries})
        parts = [table._rows(countries) for table in tables]
        terms = np.concatenate([table.terms for table in tables])[order[firsts]]
        return cls._summed(ordered[firsts], terms, countries, parts, target, factors)

    @classmethod
    def total_for(
        cls, terms: Sequence[str], keys: Integers, lag: Integers, weighted: Sequence[tuple[Self, Integers]]
    ) -> Self:
        """Return the sum of tables for these terms alone, each on its day. A table has a weight by lag."""
        order = np.argsort(keys + lag)
        keys, lag = keys[order], lag[order]
        countries = sorted({country for table, _ in weighted for country in table.countries})
        parts, targets, factors = [], [], []
        for table, weights in weighted:
            rows, is_known = table.find(keys)
            held = np.flatnonzero(is_known & (weights > 0)[lag])
            parts.append(table._rows(countries, rows[held]))
            targets.append(held)
            factors.append(weights[lag[held]])
        target, factor = np.concatenate(targets), np.concatenate(factors)
        return cls._summed(keys + lag, objects(terms)[order], countries, parts, target, factor)

    @classmethod
    def _summed(
        cls,
        keys: Integers,
        terms: NDArray[np.object_],
        countries: list[str],
        parts: list[_Rows],
        target: Integers,
        factors: Integers,
    ) -> Self:
        """Adds each row of the parts, times its factor, to its target. A product is faster than sorting."""
        statistics, sizes, columns, counts = map(np.concatenate, zip(*parts, strict=True))
        starts = np.arange(len(target) + 1, dtype=np.int32)
        summing = csc_array(
            (factors.astype(np.int32), target.astype(np.int32), starts), (len(keys), len(target))
        )
        cells = _cells(sizes, columns, counts, len(countries))
        return cls(keys, terms, summing @ statistics, countries, summing.tocsr() @ cells)

    def _rows(self, countries: list[str], rows: Integers | None = None) -> _Rows:
        """Returns some rows or all, with their columns among a wider list of countries."""
        cells = self.by_country
        columns = columns_in(self.countries, countries).astype(np.int32)
        if rows is None:
            return _Rows(self.statistics, np.diff(cells.indptr), columns.take(cells.indices), cells.data)
        sizes, cell = self.cells_of(rows, np.ones(len(rows), bool))
        return _Rows(
            self.statistics.take(rows, axis=0),
            sizes,
            columns.take(cells.indices.take(cell)),
            cells.data.take(cell),
        )

    def take(self, rows: Integers) -> Self:
        """Return the table of these rows."""
        return type(self)(
            self.keys[rows],
            self.terms[rows],
            self.statistics.take(rows, axis=0),
            self.countries,
            self.by_country[rows],
        )

    def times(self, factor: int) -> Self:
        """Return the table with every count multiplied."""
        return type(self)(
            self.keys, self.terms, self.statistics * factor, self.countries, self.by_country * factor
        )

    def find(self, keys: Integers, lag: Integers | int = 0) -> tuple[Integers, Flags]:
        """Return the row of each key on its day, and whether the table has it at all."""
        keys = keys + lag
        rows = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return rows, self.keys[rows] == keys

    def cells_of(self, rows: Integers, is_known: Flags) -> tuple[Integers, Integers]:
        """Return the number of cells in each of the known rows, and their positions in `by_country`."""
        starts = self.by_country.indptr[rows]
        sizes = (self.by_country.indptr[rows + 1] - starts) * is_known
        return sizes, span_positions(starts, sizes)

    def with_cells(self, kept: Integers) -> Self:
        """Return the table with only these cells of `by_country`, which come in rising order."""
        cells = self.by_country
        sizes = np.bincount(self.cell_rows[kept], minlength=len(self.keys))
        fewer = _cells(sizes, cells.indices[kept], cells.data[kept], len(self.countries))
        return type(self)(self.keys, self.terms, self.statistics, self.countries, fewer)

    def lag_of(self, rows: Integers) -> Integers:
        """Return the day of each of these rows."""
        return self.keys[rows] & (MOST_DAYS - 1)

    @cached_property
    def totals_rows(self) -> Integers:
        """These are the rows of EVERY_ITEM, by lag."""
        return np.arange(*np.searchsorted(self.keys, [_TOTALS_KEY, _TOTALS_KEY + MOST_DAYS]))

    def totals(self, statistic: Statistic) -> NDArray[np.int32]:
        """Return a statistic of all items, by lag."""
        return self.statistics[:, statistic][self.totals_rows]

    @cached_property
    def line_rows(self) -> Integers:
        """These rows count whole sentences."""
        return np.flatnonzero(self.terms.astype("U1") == LINE)

    @cached_property
    def items(self) -> int:
        """This many items are counted."""
        return int(self.totals(Statistic.items).sum())

    @property
    def cell_rows(self) -> Integers:
        """These are the rows of the cells of `by_country`."""
        return np.repeat(np.arange(len(self.keys)), np.diff(self.by_country.indptr))

    def without_zeros(self) -> Self:
        """Return the table without the rows that count nothing."""
        is_used = self.statistics.any(axis=1) | (np.diff(self.by_country.indptr) > 0)
        return self if is_used.all() else self.take(np.flatnonzero(is_used))


def _cells(sizes: NDArray[Any], columns: NDArray[Any], counts: NDArray[Any], width: int) -> csr_array:
    """Returns a matrix from the number of cells in each row, and each cell's column and count."""
    starts = np.zeros(len(sizes) + 1, np.int32)
    np.cumsum(sizes, out=starts[1:])
    return csr_array((counts, columns, starts), (len(sizes), width))
