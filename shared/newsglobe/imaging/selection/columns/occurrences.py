"""Where some words stand in the matching text."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.scans import find_positions
from newsglobe.imaging.solver.problem import Problem

# Of more matching rows than this, a sample tells the shares as well.
_ROWS_READ = 4000


class Occurrences:
    """Lists each occurrence of some `words` in the matching `rows`, or in a sample of many.

    An occurrence has a position among the index's tokens, a sentence, an item, and a slot, which is its
    word's place in `words`.
    """

    def __init__(self, problem: Problem, words: Ints) -> None:
        self.problem, self.words, self.rows = problem, words, problem.inside_rows
        if len(self.rows) > _ROWS_READ:
            keys = problem.index.column("key").take(problem.unit_rows.items.values.take(self.rows))
            self.rows = self.rows[keys % len(self.rows) < _ROWS_READ]
        sentences, most = problem.unit_rows.sentences_of(self.rows), problem.inside_occurrences[words].sum()
        self.positions, self.slots, self.sentences = locate(problem, words, sentences, most)
        self.items: Ints = problem.index.rows("item").holding(self.sentences)
        self.counts: Ints = np.bincount(self.slots, minlength=len(words))
        self._beside: dict[int, Ints] = {}

    def beside(self, step: int) -> Ints:
        """Return the word that stands this many places after each occurrence."""
        if step not in self._beside:
            tokens: Ints = self.problem.index.tokens.values.take(self.positions + step, mode="clip")
            self._beside[step] = self.problem.words.take(tokens)
        return self._beside[step]

    def count(self, chosen: Flags) -> Ints:
        """Return how many of each word's occurrences are among the chosen ones."""
        return np.bincount(self.slots[chosen], minlength=len(self.words))


def locate(problem: Problem, words: Ints, sentences: Ints, most: int) -> Ints:
    """Return the position, slot and sentence of each occurrence in these sentences, of at `most` so many."""
    slots, found = np.full(len(problem.vocabulary), -1, np.int32), np.empty((3, most + 1), np.int64)
    slots[words] = np.arange(len(words))
    tokens, starts = problem.index.tokens.values, problem.index.rows("sentence").starts.values
    return found[:, : find_positions(tokens, problem.words, slots, starts, sentences, found)]
