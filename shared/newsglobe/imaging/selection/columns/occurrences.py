"""Where some words stand in the matching text."""

from functools import cached_property

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.scans import find_positions
from newsglobe.imaging.solver.problem import Problem

# Of more matching rows than this, a sample tells the shares as well.
_ROWS_READ = 4000


class Occurrences:
    """Lists each occurrence of some `words` in the matching `rows`, or in a sample of many.

    An occurrence has a position among the index's tokens, and a slot, which is its word's place in `words`.
    """

    def __init__(self, problem: Problem, words: Ints) -> None:
        self.problem, self.words, self.rows = problem, words, problem.inside_rows
        if len(self.rows) > _ROWS_READ:
            keys = problem.index.column("key").take(problem.unit_rows.items.values.take(self.rows))
            self.rows = self.rows[keys % len(self.rows) < _ROWS_READ]
        slots = np.full(len(problem.words), -1, np.int32)
        slots[words] = np.arange(len(words))
        tokens, starts = problem.index.tokens.values, problem.unit_rows.starts.values
        found = np.empty((2, problem.inside_occurrences[words].sum() + 1), np.int64)
        size = find_positions(tokens, problem.words, slots, starts, self.rows, found)
        self.positions, self.slots = found[:, :size]
        self.counts: Ints = np.bincount(self.slots, minlength=len(words))
        self._beside: dict[int, Ints] = {}

    @cached_property
    def items(self) -> Ints:
        """The item of each occurrence."""
        rows = self.problem.unit_rows
        firsts = self.positions.searchsorted(rows.starts.values.take(self.rows))
        return np.repeat(rows.items.values.take(self.rows), np.diff(firsts, append=len(self.positions)))

    def beside(self, step: int) -> Ints:
        """Return the word that stands this many places after each occurrence."""
        if step not in self._beside:
            tokens: Ints = self.problem.index.tokens.values.take(self.positions + step, mode="clip")
            self._beside[step] = self.problem.words.take(tokens)
        return self._beside[step]

    def count(self, chosen: Flags) -> Ints:
        """Return how many of each word's occurrences are among the chosen ones."""
        return np.bincount(self.slots[chosen], minlength=len(self.words))
