"""Postings and totals for a small part of an index, so that an image of it need not read all the rest."""

import numpy as np

from newsglobe.imaging.arrays import Ints, compiled
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.index.scans import bounds_of
from newsglobe.messages.items import Unit

# Listing more rows than this takes longer than it saves, or too much memory.
_LARGEST_SHARE, _MOST_TOKENS = 1 / 4, 16_000_000


class IndexPart:
    """Lists the sentences of some `rows`, which are in order, by word. It holds until the index changes."""

    def __init__(self, index: Index, unit: Unit, paper: bool, rows: Ints) -> None:
        self.rows, words = rows, index.vocabulary.words(paper)
        sentences, starts = index.rows(unit).sentences_of(rows), index.rows("sentence").starts.values
        # Each pass is simple, so that the processor can wait for many reads at once.
        bounds = np.append(0, np.cumsum(starts.take(sentences + 1) - starts.take(sentences)))
        text = np.empty(bounds[-1], np.int32)
        _copy_words(index.tokens.values, words, starts, sentences, text)
        counts = np.zeros((len(words), 3), np.int32)
        _count(text, bounds, index.rows(unit).row_of_sentence.values.take(sentences), counts)
        self.totals: Ints = counts[:, 0 if paper else 1]
        """Each word's column sum."""
        self._lengths, self._ends, self._entries = counts[:, 0], counts[:, 2], np.empty_like(text)
        _fill(text, bounds, sentences, counts, self._entries)

    @classmethod
    def if_small(cls, index: Index, unit: Unit, paper: bool, rows: Ints) -> "IndexPart | None":
        """Return the part that has these rows, unless they are too many for one to pay."""
        share = len(rows) / max(len(index.rows(unit)), 1)
        is_small = share <= _LARGEST_SHARE and share * len(index.tokens.values) <= _MOST_TOKENS
        return cls(index, unit, paper, rows) if is_small else None

    def sentences(self, words: list[int]) -> Ints:
        """Return the part's sentence of each occurrence of these words, in order."""
        lists = [self._entries[(end := self._ends[word]) - self._lengths[word] : end] for word in words]
        return merged(np.concatenate(lists), len(lists)) if lists[1:] else lists[0]


@compiled("void(i4[], i4[], i8[], i8[], i4[])")
def _copy_words(tokens: Ints, words: Ints, starts: Ints, sentences: Ints, text: Ints) -> None:
    size = 0
    for place in range(len(sentences)):
        for position in range(*bounds_of(tokens, starts, sentences, place)):
            text[np.uint64(size)] = words[np.uint32(tokens[position])]
            size += 1


@compiled("void(i4[], i8[], i4[], i4[:, ::1])")
def _count(text: Ints, bounds: Ints, rows: Ints, counts: Ints) -> None:
    """Count each word's occurrences and rows, given each sentence's row. Column 2 is scratch."""
    for place, row in enumerate(rows):
        for position in range(np.uint64(bounds[place]), np.uint64(bounds[place + 1])):
            word = np.uint32(text[position])
            counts[word, 0] += 1
            counts[word, 1] += counts[word, 2] <= row
            counts[word, 2] = row + 1


@compiled("void(i4[], i8[], i8[], i4[:, ::1], i4[])")
def _fill(text: Ints, bounds: Ints, sentences: Ints, counts: Ints, entries: Ints) -> None:
    """Write each word's list, and leave its end in column 2 of the counts."""
    size = 0
    for word in range(len(counts)):
        counts[word, 2] = size
        size += counts[word, 0]
    for place, sentence in enumerate(sentences):
        for position in range(np.uint64(bounds[place]), np.uint64(bounds[place + 1])):
            at = counts[np.uint32(text[position]), 2]
            counts[np.uint32(text[position]), 2] = at + 1
            entries[np.uint32(at)] = sentence
