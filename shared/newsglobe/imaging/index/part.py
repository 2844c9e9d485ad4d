"""Postings and totals for a small part of an index, so that an image of it need not read all the rest."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from newsglobe.imaging.arrays import Ints, compiled, prefetch
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.index.scans import bounds_of
from newsglobe.messages.items import Unit

# Listing more rows than this takes longer than it saves, or too much memory.
_LARGEST_SHARE, _MOST_TOKENS = 1 / 4, 16_000_000
_OCCURRENCES, _ROWS, _LAST = range(3)
_TOKENS_AHEAD = 32


class IndexPart:
    """Lists the sentences of some `rows`, which are in order, by word. It holds until the index changes."""

    def __init__(self, index: Index, unit: Unit, paper: bool, rows: Ints) -> None:
        self.rows, words = rows, index.vocabulary.words(paper)
        sentences, starts = index.rows(unit).sentences_of(rows), index.rows("sentence").starts.values
        row_starts = index.rows(unit).starts.values
        ends = np.cumsum(row_starts.take(rows + 1) - row_starts.take(rows))
        self._counts = np.zeros((len(words), 3), np.int32)
        self._chains = np.empty((1 + ends[-1:].sum(), 2), np.int32)
        _list_words(index.tokens.values, words, starts, sentences, self._chains)
        _link(self._chains, ends, self._counts)
        self.totals: Ints = self._counts[:, _OCCURRENCES if paper else _ROWS]
        """Each word's column sum."""
        self._lists: dict[int, Ints] = {}

    @classmethod
    def if_small(cls, index: Index, unit: Unit, paper: bool, rows: Ints) -> "IndexPart | None":
        """Return the part that has these rows, unless they are too many for one to pay."""
        share = len(rows) / max(len(index.rows(unit)), 1)
        is_small = share <= _LARGEST_SHARE and share * len(index.tokens.values) <= _MOST_TOKENS
        return cls(index, unit, paper, rows) if is_small else None

    def sentences(self, groups: Sequence[list[int]]) -> list[Ints]:
        """Return, for each group of words, the part's sentence of each occurrence, in order."""
        if new := list({word for group in groups for word in group if word not in self._lists}):
            ends = np.cumsum(self._counts[new, _OCCURRENCES])
            found = np.empty(ends[-1], np.int32)
            self._lists.update(zip(new, (found[a:b] for a, b in pairwise([0, *ends.tolist()])), strict=True))
            _follow(self._chains, self._counts[new, _LAST], ends, found)
        return [merged([self._lists[word] for word in group]) for group in groups]


@compiled("void(i4[], i4[], i8[], i8[], i4[:, ::1])")
def _list_words(tokens: Ints, words: Ints, starts: Ints, sentences: Ints, chains: Ints) -> None:
    """Give each occurrence in these sentences, numbered from 1, its sentence and its word."""
    size = 0
    for place, sentence in enumerate(sentences):
        for position in range(*bounds_of(tokens, starts, sentences, place)):
            size += 1
            chains[np.uint64(size), 0], chains[np.uint64(size), 1] = (
                sentence,
                words[np.uint32(tokens[position])],
            )


@compiled("void(i4[:, ::1], i8[], i4[:, ::1])")
def _link(chains: Ints, row_ends: Ints, counts: Ints) -> None:
    """Count each word, and put in its place the number of its occurrence before.

    That is faster than sorting the occurrences by word, since few words are asked for.
    """
    before_row = 0
    for end in row_ends:
        for at in range(before_row + 1, end + 1):
            prefetch(counts, 3 * chains[np.uint64(min(at + _TOKENS_AHEAD, len(chains) - 1)), 1])
            word = np.uint32(chains[np.uint64(at), 1])
            last = chains[np.uint64(at), 1] = counts[word, _LAST]
            counts[word, _OCCURRENCES] += 1
            counts[word, _ROWS] += last <= before_row
            counts[word, _LAST] = at
        before_row = end


@compiled("void(i4[:, ::1], i4[], i8[], i4[])")
def _follow(chains: Ints, lasts: Ints, ends: Ints, found: Ints) -> None:
    """Write each chain backwards from its end. They take turns, so that their waits for memory overlap."""
    going, size = np.arange(len(lasts)), len(lasts)
    while size:
        waiting = size
        size = 0
        for place in range(waiting):
            chain = going[place]
            last = lasts[chain]
            if last:
                ends[chain] -= 1
                found[ends[chain]] = chains[last, 0]
                lasts[chain] = chains[last, 1]
                prefetch(chains, 2 * lasts[chain])
                going[size] = chain
                size += 1
