"""The rows of a matrix: items, paragraphs or sentences, each a stretch of the index's tokens."""

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints, compiled, count_bits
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
        self._openings: GrowingArray[Ints] = GrowingArray(np.int64)
        """For each 32 sentences, the first one's row in the high bits, and a bit for each that opens another.

        Unlike a row for each sentence, it is small enough to stay in the processor's cache.
        """
        self._noted_rows = 0

    def __len__(self) -> int:
        return len(self.items.values)

    def add(self, opens_row: Flags, lengths: Ints, items: Ints, is_headline: Flags) -> None:
        """Take further sentences; each argument has one entry a sentence."""
        ends = self.starts.values[-1] + np.cumsum(lengths)
        is_last = np.roll(opens_row, -1)
        self.first_sentences.extend(self.first_sentences.values[-1] + 1 + np.flatnonzero(is_last))
        self.starts.extend(ends[is_last])
        self.items.extend(items[opens_row])
        self.is_headline.extend(is_headline[opens_row])

    def holding(self, sentences: Ints) -> Ints:
        """Return the row that holds each of these sentences."""
        if self._noted_rows < len(self):
            self._openings.pad(self.first_sentences.values[-1] // 32 + 1)
            _note_openings(self.first_sentences.values, self._noted_rows, self._openings.values)
            self._noted_rows = len(self)
        rows = np.empty(len(sentences), np.int32)
        _find_rows(sentences, self._openings.values, rows)
        return rows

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


@compiled("void(i4[], i8, i8[])")
def _note_openings(first_sentences: Ints, first_row: int, openings: Ints) -> None:
    for row in range(first_row, len(first_sentences) - 1):
        first = first_sentences[row]
        openings[first >> 5] |= 1 << (first & 31)
        for block in range((first + 31) >> 5, (first_sentences[row + 1] + 31) >> 5):
            openings[block] = row << 32


@compiled("void(i4[], i8[], i4[])", "void(i8[], i8[], i4[])")
def _find_rows(sentences: Ints, openings: Ints, rows: Ints) -> None:
    for at, sentence in enumerate(sentences):
        block = openings[np.uint32(sentence >> 5)]
        rows[at] = (block >> 32) + count_bits(block & ((2 << (sentence & 31)) - 1))
