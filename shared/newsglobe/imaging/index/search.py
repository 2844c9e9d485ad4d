"""Finds words and phrases in an index."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.scans import count_phrase, find_sought, match_terms
from newsglobe.query.terms import MAX_PHRASE_TERMS


def find_terms(index: Index, paper: bool, slots: Sequence[Sequence[int]]) -> Ints:
    """Return the sentences, in order and perhaps repeated, that have one term of each slot in a row."""
    slots = slots[:MAX_PHRASE_TERMS]
    method = index.vocabulary.preprocessing(paper)
    terms, term_starts = method.terms.values, method.term_starts.values
    slots_of_term, is_sought = np.zeros(len(index.vocabulary), np.int64), np.zeros(len(term_starts), np.bool_)
    for place, slot in enumerate(slots):
        slots_of_term[list(slot)] |= 1 << place
        is_sought[list(slot)] = True
    places = _places_of(terms, is_sought)
    owners = term_starts.searchsorted(places.astype(np.int32), "right") - 1
    spellings = [
        distinct(owners[slots_of_term[terms[places]] >> place & 1 > 0]) for place in range(len(slots))
    ]
    sentences = index.postings.sentences_of_rarest(spellings)
    if len(slots) == 1:
        return sentences
    sentences = distinct(sentences)
    found, starts = np.zeros(len(sentences), np.bool_), index.rows("sentence").starts.values
    match_terms(index.tokens.values, starts, sentences, term_starts, terms, slots_of_term, len(slots), found)
    return sentences[found]


def find_phrases(
    index: Index, words: Ints, phrases: Sequence[Sequence[int]], part: IndexPart | None = None
) -> list[Ints]:
    """Return the sentence of each occurrence, in order, for each word or run of words with no mark between.

    `words` gives the word of each spelling. With a `part`, only its sentences are found.
    """
    if not phrases:
        return []
    sought = np.array(list({word for phrase in phrases for word in phrase}), np.int32)
    is_sought = np.zeros(len(words), np.bool_)
    is_sought[sought] = True
    spellings = _places_of(words, is_sought)
    spellings = spellings[np.argsort(words[spellings])]
    starts, ends = words[spellings].searchsorted(sought), words[spellings].searchsorted(sought, "right")
    spellings_of: dict[int, Ints] = {
        word: spellings[start:end]
        for word, start, end in zip(sought.tolist(), starts.tolist(), ends.tolist(), strict=True)
    }
    return [_find(index, words, phrase, spellings_of, part) for phrase in phrases]


def _places_of(values: Ints, is_sought: Flags) -> Ints:
    found = np.empty(len(values), np.int64)
    return found[: find_sought(values, is_sought, found)]


def _find(
    index: Index, words: Ints, phrase: Sequence[int], spellings: dict[int, Ints], part: IndexPart | None
) -> Ints:
    groups = [spellings[word] for word in phrase]
    sentences = (part or index.postings).sentences_of_rarest(groups)
    if len(phrase) == 1:
        return sentences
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
