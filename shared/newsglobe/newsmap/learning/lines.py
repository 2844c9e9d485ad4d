"""Finds the standing lines of a stream, and takes back what their words have taught."""

from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from newsglobe.newsmap.learning.arrays import Integers, keys_of
from newsglobe.newsmap.learning.batch import LINE, LONGEST_NAME
from newsglobe.newsmap.learning.memory import SourceTables
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.text.standing_lines import is_standing

_ITEM_COUNTS = [Statistic.items, Statistic.placed, Statistic.peopled]


class StandingLines(NamedTuple):
    """Lists each standing line once for each day on which it is one."""

    terms: list[str]
    keys: Integers
    lag: Integers


def standing_lines(sources: SourceTables) -> StandingLines:
    """Return the sentences that a day's window or the memory shows to be standing lines."""
    found: set[tuple[str, int]] = set()
    days = sources.is_in_window.shape[1]
    if window := sources.window:
        keys = np.concatenate([table.keys[table.line_rows] for table in window])
        stories = np.concatenate([table.statistics[table.line_rows, Statistic.items] for table in window])
        is_read = np.repeat(sources.is_in_window, [len(table.line_rows) for table in window], axis=0)
        row, lag = np.nonzero(is_read)
        line, stories = np.unique(keys, return_inverse=True)[1][row] * days + lag, stories[row]
        is_found = is_standing(np.bincount(line, stories), np.bincount(line, stories > 0))[line]
        terms = np.concatenate([table.terms[table.line_rows] for table in window])
        found.update(zip(terms[row[is_found]].tolist(), lag[is_found].tolist(), strict=True))
    if sources.memory:
        found.update(product(_remembered_lines(sources.memory), range(days)))
    lines = [line for line, _ in found]
    return StandingLines(lines, keys_of(lines), np.array([lag for _, lag in found], np.int64))


@lru_cache(maxsize=1)
def _remembered_lines(memory: TermTable) -> list[str]:
    # The memory's sums do not tell their days apart.
    is_frequent = is_standing(memory.statistics[:, Statistic.items], days=2)
    # Reading every term of a large memory is slow, and no line is counted as capitalised.
    terms = memory.terms[is_frequent & (memory.statistics[:, Statistic.capitalised] == 0)]
    return list(terms[terms.astype("U1") == LINE])


def without_lines(table: TermTable, lines: StandingLines) -> TermTable:
    """Return the table, which has a row for each line, with the lines' counts taken from their words'."""
    if not lines.terms:
        return table
    parts = list(map(_keys_within, lines.terms))
    line = np.repeat(np.arange(len(parts)), list(map(len, parts)))
    rows, is_known = table.find(np.concatenate(parts), lines.lag[line])
    line_rows = table.find(lines.keys, lines.lag)[0][line]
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
    return keys_of(list({" ".join(words[at : at + size]) for at in range(len(words)) for size in lengths}))
