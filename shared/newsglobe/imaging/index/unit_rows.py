"""The rows of a matrix: items, paragraphs or sentences, each a stretch of the index's tokens."""

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.messages.items import Unit
from newsglobe.newsmap.learning.arrays import span_positions


class UnitRows:
    """Row `r` covers the tokens from `starts[r]` to `starts[r + 1]`; together the rows cover them all."""

    def __init__(self, store: ArrayStore, name: str) -> None:
        self.starts: GrowingArray[Ints] = store.growing(f"{name}_starts", np.int64, [0])
        self.first_sentences: GrowingArray[Ints] = store.growing(f"{name}_first_sentences", np.int32, [0])
        """Like `starts`, it has one more entry than there are rows."""
        self.items: GrowingArray[Ints] = store.growing(f"{name}_items", np.int32)
        self.is_headline: GrowingArray[Flags] = store.growing(f"{name}_is_headline", np.bool_)
        self.row_of_sentence: GrowingArray[Ints] = store.growing(f"{name}_of_sentence", np.int32)

    def __len__(self) -> int:
        return len(self.items.values)

    def add(self, opens_row: Flags, lengths: Ints, items: Ints, is_headline: Flags) -> None:
        """Take further sentences; each argument has one entry a sentence."""
        ends = self.starts.values[-1] + np.cumsum(lengths)
        is_last = np.roll(opens_row, -1)
        self.first_sentences.extend(len(self.row_of_sentence.values) + 1 + np.flatnonzero(is_last))
        self.row_of_sentence.extend(len(self) - 1 + np.cumsum(opens_row))
        self.starts.extend(ends[is_last])
        self.items.extend(items[opens_row])
        self.is_headline.extend(is_headline[opens_row])

    def sentences_of(self, rows: Ints) -> Ints:
        """Return the sentences of these rows."""
        firsts = self.first_sentences.values.take(rows)
        return span_positions(firsts, self.first_sentences.values.take(rows + 1) - firsts)

    def of_unit(self, unit: Unit, first_row: int = 0) -> Flags:
        """Return which rows are of this unit, since headlines and paragraphs share their rows."""
        is_headline = self.is_headline.values[first_row:]
        if unit in ("item", "sentence"):
            return np.ones_like(is_headline)
        return is_headline if unit == "headline" else ~is_headline
