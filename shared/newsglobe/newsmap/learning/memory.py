"""Which days a dictionary learns from: the window, and a slower memory behind it.

The calendar is cut into blocks as long as the window, and the memory is the last few whole blocks. So it
changes only once a block, and its sums can be kept.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, Integers
from newsglobe.newsmap.learning.counts import Counts
from newsglobe.newsmap.learning.scores import ITEM_WEIGHT, MEMORY_WEIGHT
from newsglobe.newsmap.learning.table import TermTable

_MOST_BLOCKS = 24
_MOST_DAYS = 192
# A thin stream needs months to teach a name; a dense one has enough, and costs more, within weeks.
_ENOUGH_ITEMS = 30_000


class SourceTables(NamedTuple):
    """Holds the counts of one language that the dictionaries of some days of one block are learned from."""

    window: list[TermTable]
    """Each day of their windows has a table."""
    is_in_window: Flags
    """Says which dictionaries read those tables, by table and lag."""
    memory: TermTable | None
    """The memory's days are summed. Those that are in the window too count in both."""

    @property
    def weighted(self) -> list[tuple[TermTable, Integers]]:
        """These are all the tables, each with the weight of its items by lag."""
        window = list(zip(self.window, ITEM_WEIGHT * self.is_in_window, strict=True))
        return [
            *window,
            (self.memory or TermTable.empty(), np.full(self.is_in_window.shape[1], MEMORY_WEIGHT)),
        ]


def history_days(window_days: int) -> int:
    """Return how many days of counts a dictionary can read, the day itself included."""
    return window_days * (_most_blocks(window_days) + 1)


def remembered(days: Mapping[date, Counts], day: date, window_days: int) -> dict[date, Counts]:
    """Return the days without the counts that neither this day's dictionary nor a later one reads."""
    return recalled(days, lambda other, full: days[other].without(full), day, window_days)


def recalled(
    days: Iterable[date], counts_of: Callable[[date, set[str]], Counts], day: date, window_days: int
) -> dict[date, Counts]:
    """Return what `remembered` would. `counts_of` gives a day's counts, but for those of some languages."""
    kept = {}
    items: Counter[str] = Counter()
    for age, block in groupby(sorted(days, reverse=True), lambda other: _age(other, day, window_days)):
        # A window of more than half a year has no memory, but still reaches into the last block.
        if age > max(_most_blocks(window_days), 1):
            break
        full = {language for language, total in items.items() if total >= _ENOUGH_ITEMS}
        for other in block:
            kept[other] = counts = counts_of(other, full)
            # The newest block can still be edited, and what is dropped must never be wanted again.
            if age > 1:
                for language, table in counts.tables.items():
                    items[language] += table.items
    return kept


def source_tables(
    days: Mapping[date, Counts], day: date, window_days: int, language: str, lags: int = 1
) -> SourceTables:
    """Return the tables for the dictionaries of `day` and the days before it, `lags` in all.

    `days` are those that `remembered` has kept.
    """
    tables = {other: counts.tables[language] for other, counts in days.items() if language in counts.tables}
    window = [other for other in tables if 0 <= (day - other).days < window_days + lags - 1]
    ages = np.subtract.outer([(day - other).days for other in window], np.arange(lags))
    blocks = _most_blocks(window_days)
    memory = frozenset(
        table for other, table in tables.items() if 0 < _age(other, day, window_days) <= blocks
    )
    return SourceTables(
        [tables[other] for other in window],
        (ages >= 0) & (ages < window_days),
        _running_sum(language).of(memory) if memory else None,
    )


def share_memory(earlier: date, day: date, window_days: int) -> bool:
    """Return whether two days' dictionaries have the same memory, so that they can be learned together."""
    return _age(earlier, day, window_days) == 0


def _most_blocks(window_days: int) -> int:
    return min(_MOST_BLOCKS, _MOST_DAYS // window_days)


def _age(other: date, day: date, window_days: int) -> int:
    """In blocks."""
    return day.toordinal() // window_days - other.toordinal() // window_days


class _RunningSum:
    """The sum of a set of tables that differs little from the last."""

    def __init__(self) -> None:
        self._last: tuple[frozenset[TermTable], TermTable] = frozenset(), TermTable.empty()

    def of(self, tables: frozenset[TermTable]) -> TermTable:
        before, total = self._last
        if len(tables ^ before) >= len(tables):
            total = TermTable.total(list(tables))
        elif tables != before:
            kept, gone = [total, *(tables - before)], before - tables
            total = TermTable.total([*kept, *gone], [1] * len(kept) + [-1] * len(gone)).without_zeros()
            total = total if len(total.keys) else TermTable.empty()
        self._last = tables, total
        return total


@lru_cache(maxsize=64)
def _running_sum(language: str) -> _RunningSum:
    return _RunningSum()
