"""Finds the standing lines of a stream, and takes back what their words have taught."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from newsglobe.newsmap.learning.arrays import Integers, distinct, keys_of, objects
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
    line, rows = _terms_within(table, lines)
    size = len(table.keys)
    line_rows = table.find(lines.keys, lines.lag)[0][line]
    # A term that a line has twice is taken out once.
    rows, line_rows = np.divmod(distinct(rows * size + line_rows), size)
    holds = csr_array((np.ones(len(rows), np.int32), (rows, line_rows)), (size, size))
    statistics = table.statistics.copy()
    counts = statistics[:, _ITEM_COUNTS]
    # A word that an item has twice, inside a line and outside it, is taken out too often.
    statistics[:, _ITEM_COUNTS] = np.maximum(counts - holds @ counts, 0)
    rest = replace(table, statistics=statistics, by_country=table.by_country - holds @ table.by_country)
    cells = rest.by_country.data
    np.minimum(cells, statistics[rest.cell_rows, Statistic.placed], out=cells)
    return rest.with_cells(np.flatnonzero(cells > 0))


def _terms_within(table: TermTable, lines: StandingLines) -> tuple[Integers, Integers]:
    """Each word and sequence of words in a line that the table has, as the line and the term's row."""
    texts = [line.removeprefix(LINE).split(" ") for line in lines.terms]
    words, line = objects(list(chain(*texts))), np.repeat(np.arange(len(texts)), list(map(len, texts)))
    terms, last, found = words, np.arange(len(words)), []
    goes_on = np.append(line[1:] == line[:-1], False)
    for length in range(1, LONGEST_NAME + 1):
        rows, is_known = table.find(keys_of(terms.tolist()), lines.lag[line[last]])
        found.append((line[last[is_known]], rows[is_known]))
        if length == 1:
            # Only a word that has been capitalised before another can go on in a name.
            goes_on &= is_known & (table.statistics[rows, Statistic.followed] > 0)
        longer = is_known & goes_on[last]
        last = last[longer] + 1
        terms = terms[longer] + " " + words[last]
    of_line, rows = map(np.concatenate, zip(*found, strict=True))
    return of_line, rows
