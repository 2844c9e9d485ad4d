"""Finds words and phrases in an index."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.scans import count_phrase


def find_phrases(index: Index, words: Ints, phrases: Sequence[Sequence[int]]) -> list[Ints]:
    """For each phrase or single word, the sentence of each occurrence, in order.

    `words` gives the word of each spelling.
    """
    if not phrases:
        return []
    terms = np.array(list({term for phrase in phrases for term in phrase}), np.int32)
    wanted = np.zeros(max(len(words), terms.max() + 1), np.bool_)
    wanted[terms] = True
    spellings = np.flatnonzero(wanted.take(words))
    spellings = spellings[np.argsort(words[spellings])]
    starts, ends = words[spellings].searchsorted(terms), words[spellings].searchsorted(terms, "right")
    spellings_of: dict[int, Ints] = {
        term: spellings[start:end]
        for term, start, end in zip(terms.tolist(), starts.tolist(), ends.tolist(), strict=True)
    }
    return [_find(index, words, phrase, spellings_of) for phrase in phrases]


def _find(index: Index, words: Ints, phrase: Sequence[int], spellings: dict[int, Ints]) -> Ints:
    if len(phrase) == 1:
        return index.postings.sentences(spellings[phrase[0]])
    lengths = index.postings.lengths.values
    rarest = min(phrase, key=lambda term: lengths[spellings[term]].sum())
    sentences = distinct(index.postings.sentences(spellings[rarest]))
    counts = np.zeros(len(sentences), np.int64)
    starts = index.tiling("sentence").starts.values
    count_phrase(index.tokens.values, words, starts, sentences, np.array(phrase, np.int32), counts)
    return np.repeat(sentences, counts)


def distinct(ordered: Ints) -> Ints:
    """Sorted numbers without their repeats."""
    is_first = np.empty(len(ordered), np.bool_)
    is_first[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=is_first[1:])
    return ordered[is_first]
