"""Which words and phrases an image may hold."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.selection.own_forms import own_terms
from newsglobe.imaging.selection.phrases import phrases_round
from newsglobe.imaging.selection.query import Query, phrase_of
from newsglobe.imaging.selection.stop_words import stop_terms
from newsglobe.imaging.solver.problem import Problem
from newsglobe.newsmap.lexicon import Lexicon

# What one item says is no image of the press.
_LEAST_ITEMS = 2
_LEAST_ITEMS_FOR_A_PHRASE = 3


def paper_columns(problem: Problem, queries: Sequence[Query], stop_words: Sequence[str]) -> Ints:
    """Every word but the stop words and the query's."""
    allowed = problem.total_counts > 0
    query_words = [word for query in queries for phrase in query.phrases for word in phrase]
    allowed[
        [0, *stop_terms(problem), *problem.index.vocabulary.find(query_words), *_users(problem, stop_words)]
    ] = False
    return np.flatnonzero(allowed)


def reader_columns(
    problem: Problem, queries: Sequence[Query], stop_words: Sequence[str], lexicon: Lexicon, k: int
) -> Ints:
    """The words that tell a reader something, with phrases in place of the words that mostly stand in one."""
    inner = np.ones(len(problem.words), np.bool_)
    inner[[0, *_users(problem, stop_words)]] = False
    for query in queries:
        inner[own_terms(problem, query, lexicon)] = False
    edge = inner & problem.index.vocabulary.readable.values
    edge[stop_terms(problem)] = False
    words = np.flatnonzero(edge & (problem.inside_items >= _LEAST_ITEMS))
    return _with_phrases(problem, words, inner, edge, k)


def _with_phrases(problem: Problem, words: Ints, inner: Flags, edge: Flags, k: int) -> Ints:
    """Only the words most above their expected count are examined, as no other comes near an image."""
    common = words[problem.inside_items.take(words) >= _LEAST_ITEMS_FOR_A_PHRASE]
    share = problem.inside / (problem.inside + problem.outside)
    excess = problem.inside_counts.take(common) - share * problem.total_counts.take(common)
    phrases = phrases_round(problem, problem.best(common, excess, 4 * k + 20), inner, edge)
    columns = problem.add_phrases(sorted(set(phrases.values())))
    left = np.delete(words, words.searchsorted(list(phrases)))
    return np.concatenate([left, columns])


def _users(problem: Problem, stop_words: Sequence[str]) -> list[int]:
    return problem.index.vocabulary.find(
        [word for text in stop_words for word in phrase_of(text, problem.paper) if word]
    )
