"""Finds words and phrases in an index."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.scans import count_phrase, find_sought, match_terms
from newsglobe.query.terms import MAX_PHRASE_TERMS


def find_terms(index: Index, paper: bool, slots: Sequence[Sequence[int]]) -> Ints:
    """Return the sentences, in order and perhaps repeated, that have one term of each slot in a row."""
    slots = slots[:MAX_PHRASE_TERMS]
    method = index.vocabulary.preprocessing(paper)
    terms, term_starts = method.terms.values, method.term_starts.values
    spellings = [
        distinct(term_starts.searchsorted(_places_of(terms, slot).astype(np.int32), "right") - 1)
        for slot in slots
    ]
    sentences = index.postings.sentences(
        min(spellings, key=lambda some: index.postings.lengths.values[some].sum())
    )
    if len(slots) == 1:
        return sentences
    slots_of_term = np.zeros(len(index.vocabulary), np.int64)
    for place, slot in enumerate(slots):
        slots_of_term[list(slot)] |= 1 << place
    sentences = distinct(sentences)
    found, starts = np.zeros(len(sentences), np.bool_), index.rows("sentence").starts.values
    match_terms(index.tokens.values, starts, sentences, term_starts, terms, slots_of_term, len(slots), found)
    return sentences[found]


def sentences_of_words(
    index: Index, paper: bool, groups: Sequence[list[int]], part: IndexPart | None = None
) -> list[Ints]:
    """Return, for each group of words, the sentence of each occurrence in order: in a `part`, or in all."""
    if not groups:
        return []
    if part:
        return part.sentences(groups)
    words, spellings = index.vocabulary.words(paper), defaultdict(list)
    places = _places_of(words, [word for group in groups for word in group])
    for word, spelling in zip(words.take(places).tolist(), places.tolist(), strict=True):
        spellings[word].append(spelling)
    return [
        index.postings.sentences(np.array([each for word in group for each in spellings[word]], np.int64))
        for group in groups
    ]


def sentences_of_run(index: Index, words: Ints, phrase: Sequence[int], sentences: Ints) -> Ints:
    """Return each of these sorted sentences as often as it has a run of words, given each spelling's word."""
    sentences = distinct(sentences)
    counts = np.zeros(len(sentences), np.int64)
    starts = index.rows("sentence").starts.values
    count_phrase(index.tokens.values, words, starts, sentences, np.array(phrase, np.int32), counts)
    return np.repeat(sentences, counts)


def _places_of(values: Ints, sought: Sequence[int]) -> Ints:
    """Return where the values, which are a vocabulary's numbers, are among these."""
    if len(sought) == 1:
        return np.flatnonzero(values == sought[0])
    is_sought, found = np.zeros(values.max() + 1, np.bool_), np.empty(len(values), np.int64)
    is_sought[[number for number in sought if number < len(is_sought)]] = True
    return found[: find_sought(values, is_sought, found)]


def distinct(ordered: Ints) -> Ints:
    """Return sorted numbers without their repeats."""
    is_first = np.empty(len(ordered), np.bool_)
    is_first[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=is_first[1:])
    return ordered[is_first]
