"""Finds the standing lines of a stream, and takes back what their words have taught."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from newsglobe.newsmap.learning.arrays import Integers, distinct, keys_of
from newsglobe.newsmap.learning.batch import LINE, LONGEST_NAME
from newsglobe.newsmap.learning.memory import SourceTables
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.text.standing_lines import is_standing

_ITEM_COUNTS = [Statistic.items, Statistic.placed, Statistic.peopled]


def standing_lines(sources: SourceTables) -> list[str]:
    """Return the terms of the sentences that the window or the memory shows to be standing lines."""
    found: set[str] = set()
    if window := sources.window:
        keys = np.concatenate([table.keys[table.line_rows] for table in window])
        stories = np.concatenate([table.statistics[table.line_rows, Statistic.items] for table in window])
        line = np.unique(keys, return_inverse=True)[1]
        is_found = is_standing(np.bincount(line, stories), np.bincount(line, stories > 0))[line]
        ends = np.cumsum([len(table.line_rows) for table in window])
        for table, flags in zip(window, np.split(is_found, ends[:-1]), strict=True):
            found.update(table.terms[table.line_rows[flags]].tolist())
    if memory := sources.memory:
        # The memory's sums do not tell their days apart.
        is_frequent = is_standing(memory.statistics[:, Statistic.items], days=2)
        # Reading every term of a large memory is slow, and no line is counted as capitalised.
        terms = memory.terms[is_frequent & (memory.statistics[:, Statistic.capitalised] == 0)]
        found.update(terms[terms.astype("U1") == LINE].tolist())
    return sorted(found)


def without_lines(table: TermTable, lines: list[str]) -> TermTable:
    """Return the table, which has a row for each line, with the lines' counts taken from their words'."""
    if not lines:
        return table
    parts = list(map(_keys_within, lines))
    rows, is_known = table.find(np.concatenate(parts))
    line_rows = np.repeat(table.find(keys_of(lines))[0], list(map(len, parts)))
    size = len(table.keys)
    holds = csr_array(
        (np.ones(is_known.sum(), np.int32), (rows[is_known], line_rows[is_known])), (size, size)
    )
    statistics = table.statistics.copy()
    counts = statistics[:, _ITEM_COUNTS]
    # A word that an item has twice, inside a line and outside it, is taken out too often.
    statistics[:, _ITEM_COUNTS] = np.maximum(counts - holds @ counts, 0)
    rest = replace(table, statistics=statistics, by_country=table.by_country - holds @ table.by_country)
    cells = rest.by_country.data
    np.minimum(cells, statistics[rest.cell_rows, Statistic.placed], out=cells)
    return rest.with_cells(np.flatnonzero(cells > 0))


@lru_cache(maxsize=10_000)
def _keys_within(line: str) -> Integers:
    """The keys of a line's words, and of each sequence of them that could be a name."""
    words = line.removeprefix(LINE).split(" ")
    lengths = range(1, LONGEST_NAME + 1)
    return distinct(
        keys_of([" ".join(words[at : at + size]) for at in range(len(words)) for size in lengths])
    )
