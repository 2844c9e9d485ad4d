"""Which words and phrases an image may hold."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.paper_words import BREAK, paper_stop_words, paper_words
from newsglobe.imaging.index.spelling import PADDING
from newsglobe.imaging.selection.languages import function_words, inside_languages
from newsglobe.imaging.selection.matches import slot_terms
from newsglobe.imaging.selection.own_forms import own_words
from newsglobe.imaging.selection.phrases import phrases_round
from newsglobe.imaging.solver.problem import Problem
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.terms import bare_forms
from newsglobe.query.tree import Phrase, Query, leaves_of
from newsglobe.text.stems import stemmer_for
from newsglobe.text.words import words_of

# What one item says is no image of the press.
_LEAST_ITEMS = 2
_LEAST_ITEMS_FOR_A_PHRASE = 3


def paper_columns(problem: Problem, query: Query, stop_words: Sequence[str]) -> Ints:
    """Return every word but the stop words and the query's."""
    index, allowed = problem.index, problem.total_counts > 0
    unwanted = [BREAK, PADDING, *paper_stop_words(), *paper_words(" ".join(stop_words))]
    allowed[index.vocabulary.find(unwanted)] = False
    for leaf, _ in leaves_of(query):
        for terms in slot_terms(index, leaf, paper=True) if isinstance(leaf, Phrase) else ():
            allowed[terms] = False
    return np.flatnonzero(allowed)


def default_columns(
    problem: Problem, query: Query, stop_words: Sequence[str], lexicon: Lexicon, k: int
) -> Ints:
    """Return the words that tell a reader something, with a phrase in place of a word that keeps to one."""
    vocabulary, languages = problem.index.vocabulary, inside_languages(problem)
    words = np.flatnonzero(problem.inside_items >= _LEAST_ITEMS)
    inner = np.ones(len(vocabulary), np.bool_)
    inner[vocabulary.find([BREAK, *words_of(" ".join(stop_words))])] = False
    inner[own_words(problem, words, query, lexicon, languages)] = False
    is_content = inner.copy()
    is_content[function_words(problem, languages)] = False
    edge = is_content & vocabulary.is_readable.values
    return _with_phrases(problem, words[is_content.take(words)], inner, edge, k, next(iter(languages)))


def _with_phrases(problem: Problem, words: Ints, inner: Flags, edge: Flags, k: int, language: str) -> Ints:
    """Only the words most above their expected count are examined, as no other comes near an image."""
    common = words[problem.inside_items.take(words) >= _LEAST_ITEMS_FOR_A_PHRASE]
    share = problem.inside / (problem.inside + problem.outside)
    excess = problem.inside_counts.take(common) - share * problem.total_counts.take(common)
    examined = problem.best(common, excess, 4 * k + 20)
    phrases = phrases_round(problem, examined, inner, edge)
    columns = problem.add_phrases(sorted(set(phrases.values()) - {()}))
    is_left = edge & ~problem.index.vocabulary.is_character.values
    is_left[list(phrases)] = False
    is_left[_other_forms(problem, examined[is_left.take(examined)], language)] = False
    return np.concatenate([words[is_left.take(words)], columns])


def _other_forms(problem: Problem, words: Ints, language: str) -> list[int]:
    """Return those of these words that are a commoner word behind a particle, or share a commoner's stem."""
    vocabulary, totals, stem = problem.index.vocabulary, problem.total_counts, stemmer_for(language)
    stems, others = set(), []
    for word in problem.best(words, problem.inside_counts[words].astype(float), len(words)).tolist():
        key = problem.word(word)
        if stem(key) in stems or any(
            totals[bare] > totals[word] for bare in vocabulary.find(bare_forms(key))
        ):
            others.append(word)
        else:
            stems.add(stem(key))
    return others
