"""The counts of one language: a row for each term."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsglobe.newsmap.learning.arrays import Flags, Integers, columns_in, keys_of, span_positions
from newsglobe.newsmap.learning.batch import EVERY_ITEM, LINE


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


@dataclass(frozen=True, eq=False)
class TermTable:
    """Has a row for each term, by `keys`. `by_country` counts the items with it and a country's seed."""

    keys: Integers
    terms: NDArray[np.object_]
    statistics: NDArray[np.int32]
    countries: list[str]
    by_country: csr_array

    @classmethod
    def of(
        cls,
        terms: Sequence[str],
        statistics: NDArray[Any],
        countries: list[str],
        by_country: csr_array,
        keys: Integers | None = None,
    ) -> Self:
        """Return a table from rows in any order."""
        keys = keys_of(terms) if keys is None else keys
        unsorted = cls(keys, _objects(terms), statistics.astype(np.int32), countries, by_country)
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
        summing = _summing(order, firsts)
        if weights:
            summing.data *= np.repeat(np.array(weights, np.int32), [len(table.keys) for table in tables])[
                order
            ]
        countries = sorted({country for table in tables for country in table.countries})
        return cls(
            ordered[firsts],
            np.concatenate([table.terms for table in tables])[order[firsts]],
            summing @ np.concatenate([table.statistics for table in tables]),
            countries,
            summing @ _stacked(tables, countries),
        )

    @classmethod
    def total_for(cls, terms: Sequence[str], keys: Integers, weighted: Sequence[tuple[Self, int]]) -> Self:
        """Return the weighted sum of tables, for these terms alone."""
        order = np.argsort(keys)
        keys = keys[order]
        statistics = np.zeros((len(keys), len(Statistic)), np.int32)
        countries = sorted({country for table, _ in weighted for country in table.countries})
        sizes, counts, columns = [np.zeros(1, np.int64)], [], []
        for table, weight in weighted:
            rows, is_known = table.find(keys)
            statistics += table.statistics.take(rows, axis=0) * (is_known * np.int32(weight))[:, None]
            row_sizes, cell = table.cells_of(rows, is_known)
            sizes.append(row_sizes)
            counts.append(table.by_country.data.take(cell) * weight)
            columns.append(columns_in(table.countries, countries).take(table.by_country.indices.take(cell)))
        stacked = csr_array(
            (np.concatenate(counts), np.concatenate(columns), np.cumsum(np.concatenate(sizes))),
            (len(weighted) * len(keys), len(countries)),
        )
        by_term = np.arange(stacked.shape[0]).reshape(len(weighted), -1).T.ravel()
        by_country = _summing(by_term, np.arange(len(keys)) * len(weighted)) @ stacked
        return cls(keys, _objects(terms)[order], statistics, countries, by_country)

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

    def find(self, keys: Integers) -> tuple[Integers, Flags]:
        """Return the row of each key, and whether the table has it at all."""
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
        fewer = csr_array(
            (cells.data[kept], cells.indices[kept], np.searchsorted(kept, cells.indptr)), cells.shape
        )
        return type(self)(self.keys, self.terms, self.statistics, self.countries, fewer)

    @cached_property
    def totals_row(self) -> int:
        """This is the row of EVERY_ITEM."""
        return int(np.searchsorted(self.keys, hash(EVERY_ITEM)))

    @cached_property
    def line_rows(self) -> Integers:
        """These rows count whole sentences."""
        return np.flatnonzero(self.terms.astype("U1") == LINE)

    @cached_property
    def items(self) -> int:
        """This many items are counted."""
        return int(self.statistics[self.totals_row, Statistic.items])

    @property
    def cell_rows(self) -> Integers:
        """These are the rows of the cells of `by_country`."""
        return np.repeat(np.arange(len(self.keys)), np.diff(self.by_country.indptr))

    def without_zeros(self) -> Self:
        """Return the table without the rows that count nothing."""
        return self.take(np.flatnonzero(self.statistics.any(axis=1) | (np.diff(self.by_country.indptr) > 0)))

    def alphabetical_rows(self) -> Integers:
        """Return an order of the rows that is the same in every process, for writing out."""
        terms = self.terms.tolist()
        return np.array(sorted(range(len(terms)), key=terms.__getitem__), np.int64)


def _objects(terms: Sequence[str]) -> NDArray[np.object_]:
    return np.fromiter(terms, object, len(terms))


def _summing(rows: Integers, firsts: Integers) -> csr_array:
    """Adds up runs of `rows` that start at `firsts`. A product with it is faster than sorting the cells."""
    return csr_array(
        (np.ones(len(rows), np.int32), rows, np.append(firsts, len(rows))), (len(firsts), len(rows))
    )


def _stacked(tables: Sequence[TermTable], countries: list[str]) -> csr_array:
    lengths = np.concatenate([[0], *(np.diff(table.by_country.indptr) for table in tables)])
    columns = [columns_in(table.countries, countries)[table.by_country.indices] for table in tables]
    cells = np.concatenate([table.by_country.data for table in tables])
    return csr_array((cells, np.concatenate(columns), np.cumsum(lengths)), (len(lengths) - 1, len(countries)))
