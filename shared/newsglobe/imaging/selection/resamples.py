"""Counts in the ten 90% samples over which the four simple schemes sum their scores."""

import numpy as np

from newsglobe.imaging.arrays import Floats, Ints, gather
from newsglobe.imaging.index.scans import RESAMPLES, count_resampled
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.solver.problem import INSIDE, OUTSIDE, Problem

# Bit `r` of a mask says whether resample `r` keeps an item.
KEPT = np.arange(2**RESAMPLES)[:, None] >> np.arange(RESAMPLES) & 1

_MASK_OF_DIGITS = sum((np.arange(10**5) // 10**digit % 10 != 0) << digit for digit in range(5))


def masks_of(keys: Ints) -> Ints:
    """Return each item's mask. It sits out resample `r` if digit `r` of its key, a hash of its id, is 0."""
    high, low = np.divmod(keys % 10**10, 10**5)
    return np.asarray(np.take(_MASK_OF_DIGITS, low) | np.take(_MASK_OF_DIGITS, high) << 5, np.int32)


class Resamples:
    """Counts come as one row for each column of the problem, and one entry for each resample."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._masks = masks_of(problem.index.column("key").take(problem.items))
        self._groups = self._masks + np.where(problem.labels, INSIDE, OUTSIDE) * len(KEPT)
        self.inside_rows, self.outside_rows = (
            np.maximum(self._tally(self._groups, mark), 1) for mark in (INSIDE, OUTSIDE)
        )

    def inside(self, columns: Ints, once: bool) -> Floats:
        """Return each column's sum in matching rows or, with `once`, the number of those rows with it."""
        problem = self._problem
        slots = np.full(len(problem.total_counts), -1, np.int32)
        slots[columns] = np.arange(len(columns))
        counts, last = np.zeros((len(columns), RESAMPLES), np.int32), np.full(len(columns), -1)
        tokens, starts, rows = (
            problem.index.tokens.values,
            problem.unit_rows.starts.values,
            problem.inside_rows,
        )
        kept = KEPT.astype(np.uint8)[self._masks[problem.labels]]
        once = once or not problem.paper
        count_resampled(tokens, gather(slots, problem.words), starts, rows, kept, once, last, counts)
        phrases = columns >= len(problem.vocabulary)
        counts[phrases] = self._holding(columns[phrases], INSIDE)
        return counts.astype(float)

    def outside(self, columns: Ints) -> Floats:
        """Return how many other rows hold each column. It reads all their entries, so ask for few."""
        return self._holding(columns, OUTSIDE)

    def _holding(self, columns: Ints, mark: int) -> Floats:
        entries = self._problem.entries(columns)
        rows = map(distinct, entries) if self._problem.paper else entries
        return np.reshape([self._tally(self._groups.take(some), mark) for some in rows], (-1, RESAMPLES))

    @staticmethod
    def _tally(groups: Ints, mark: int) -> Floats:
        by_mask = np.bincount(groups, minlength=(INSIDE + 1) * len(KEPT)).reshape(-1, len(KEPT))
        return np.asarray(by_mask[mark] @ KEPT, float)
