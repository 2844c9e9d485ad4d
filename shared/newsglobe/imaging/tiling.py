"""The rows of a matrix: items, paragraphs or sentences, each a stretch of the index's tokens."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Growing, Ints
from newsglobe.imaging.scans import sum_by_word


class Tiling:
    """Row `r` covers the tokens from `starts[r]` to `starts[r + 1]`; together the rows cover them all."""

    def __init__(self) -> None:
        self.starts: Growing[Ints] = Growing(np.int64, [0])
        self.items: Growing[Ints] = Growing(np.int32)
        self.is_headline: Growing[Flags] = Growing(np.bool_)
        self.row_of_sentence: Growing[Ints] = Growing(np.int32)
        self.rows_with_word: Growing[Ints] = Growing(np.int64)

    def __len__(self) -> int:
        return len(self.items.values)

    def add(self, opens_row: Flags, lengths: Ints, items: Ints, is_headline: Flags) -> None:
        """Takes further sentences; each argument has one entry a sentence."""
        ends = self.starts.values[-1] + np.cumsum(lengths)
        self.row_of_sentence.extend(len(self) - 1 + np.cumsum(opens_row))
        self.starts.extend(ends[np.roll(opens_row, -1)])
        self.items.extend(items[opens_row])
        self.is_headline.extend(is_headline[opens_row])

    def count_rows(self, first_row: int, tokens: Ints, words: Ints) -> None:
        """Brings `rows_with_word` up to date, for the default's words."""
        self.rows_with_word.pad(len(words))
        groups, one = np.zeros(len(self) - first_row, np.int32), np.ones(1, np.int64)
        last, sums = np.zeros(len(words), np.int32), self.rows_with_word.values
        sum_by_word(tokens, words, self.starts.values[first_row:], groups, one, True, last, sums)
