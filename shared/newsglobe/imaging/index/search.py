"""Finds words and phrases in an index."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.scans import count_phrase, match_terms
from newsglobe.newsmap.learning.arrays import is_among
from newsglobe.query.terms import MAX_PHRASE_TERMS

# Reading a sentence takes as long as listing about so many.
_ENTRIES_FOR_A_SENTENCE = 20


def find_terms(index: Index, paper: bool, slots: Sequence[Sequence[int]]) -> Ints:
    """Return the sentences, in order and perhaps repeated, that have one term of each slot in a row."""
    slots = slots[:MAX_PHRASE_TERMS]
    method = index.vocabulary.preprocessing(paper)
    rarest, *others = sorted(map(method.spellings_with_terms, slots), key=index.postings.count)
    sentences = index.postings.sentences(rarest)
    if not others:
        return sentences
    if index.postings.count(others[0]) < _ENTRIES_FOR_A_SENTENCE * len(sentences):
        sentences = sentences[is_among(sentences, index.postings.sentences(others[0]))]
    slots_of_term = np.zeros(len(index.vocabulary), np.int64)
    for place, slot in enumerate(slots):
        slots_of_term[list(slot)] |= 1 << place
    sentences = distinct(sentences)
    found, starts = np.zeros(len(sentences), np.bool_), index.rows("sentence").starts.values
    terms, term_starts = method.terms.values, method.term_starts.values
    match_terms(index.tokens.values, starts, sentences, term_starts, terms, slots_of_term, len(slots), found)
    return sentences[found]


def sentences_of_words(
    index: Index, paper: bool, groups: Sequence[list[int]], part: IndexPart | None = None
) -> list[Ints]:
    """Return, for each group of words, the sentence of each occurrence in order: in a `part`, or in all."""
    if part:
        return part.sentences(groups)
    spellings = map(index.vocabulary.preprocessing(paper).spellings_of_words, groups)
    return list(map(index.postings.sentences, spellings))


def sentences_of_run(index: Index, words: Ints, phrase: Sequence[int], sentences: Ints) -> Ints:
    """Return each of these sorted sentences as often as it has a run of words, given each spelling's word."""
    sentences = distinct(sentences)
    counts = np.zeros(len(sentences), np.int64)
    starts = index.rows("sentence").starts.values
    count_phrase(index.tokens.values, words, starts, sentences, np.array(phrase, np.int32), counts)
    return np.repeat(sentences, counts)


def distinct(ordered: Ints) -> Ints:
    """Return sorted numbers without their repeats."""
    is_first = np.empty(len(ordered), np.bool_)
    is_first[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=is_first[1:])
    return ordered[is_first]
