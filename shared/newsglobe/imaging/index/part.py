"""Postings and totals for a small part of an index, so that an image of it need not read all the rest."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.index.scans import count_words
from newsglobe.messages.items import Unit

# Listing more rows than this takes longer than it saves, or too much memory.
_LARGEST_SHARE, _MOST_TOKENS = 1 / 8, 16_000_000


class IndexPart:
    """Lists the sentences of some `rows` by word. It holds until the index next changes."""

    def __init__(self, index: Index, unit: Unit, paper: bool, rows: Flags) -> None:
        self.rows, words = rows, index.vocabulary.words(paper)
        numbers, sentences = np.flatnonzero(rows), index.rows("sentence").starts.values
        starts, owners = index.rows(unit).starts.values, index.rows(unit).row_of_sentence.values
        self._words = words
        text = index.tokens.values, words, starts, numbers
        counts = np.zeros((len(words), 4), np.int32)
        count_words(*text, index.rows(unit).items.values, counts)
        self.lengths: Ints = counts[:, 0].copy()
        """Each word's occurrences."""
        self.totals: Ints = counts[:, 0 if paper else 1].astype(np.int64)
        """Each word's column sum."""
        self._ends = np.cumsum(self.lengths, dtype=np.int32)
        self._entries = np.empty(self._ends[-1], np.int32)
        self._ends -= self.lengths
        _fill(*text, owners.searchsorted(numbers.astype(np.int32)), sentences, self._ends, self._entries)

    @classmethod
    def if_small(cls, index: Index, unit: Unit, paper: bool, rows: Flags) -> "IndexPart | None":
        """Return the part that has these rows, unless they are too many for one to pay."""
        share = np.count_nonzero(rows) / max(len(rows), 1)
        is_small = share <= _LARGEST_SHARE and share * len(index.tokens.values) <= _MOST_TOKENS
        return cls(index, unit, paper, rows) if is_small else None

    def sentences_of_rarest(self, groups: list[Ints]) -> Ints:
        """Return the part's sentences, in order, for the group of spellings whose words have the fewest."""
        words = min(
            (list(set(self._words[spellings].tolist())) for spellings in groups),
            key=lambda words: self.lengths[words].sum(),
        )
        bounds = zip(self._ends[words].tolist(), self.lengths[words].tolist(), strict=True)
        lists = [self._entries[end - length : end] for end, length in bounds]
        return merged(np.concatenate([self._entries[:0], *lists]), len(lists))


@compiled("void(i4[], i4[], i8[], i8[], i8[], i8[], i4[], i4[])")
def _fill(
    tokens: Ints, words: Ints, starts: Ints, rows: Ints, firsts: Ints, bounds: Ints, ends: Ints, entries: Ints
) -> None:
    """`firsts` has each row's first sentence, and `bounds` the position where each sentence starts."""
    for place in range(len(rows)):
        sentence = firsts[place]
        while bounds[sentence] < starts[rows[place] + 1]:
            for position in range(np.uint64(bounds[sentence]), np.uint64(bounds[sentence + 1])):
                word = np.uint32(words[np.uint32(tokens[position])])
                entries[np.uint32(ends[word])] = sentence
                ends[word] += 1
            sentence += 1
