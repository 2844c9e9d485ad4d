"""The words of one image, with their counts, stability and examples."""

from itertools import compress
from math import sqrt
from typing import NamedTuple

import numpy as np

from newsglobe.imaging.arrays import Ints, compiled
from newsglobe.imaging.examples import examples_of
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.selection.columns.word_forms import lemma_of
from newsglobe.imaging.selection.comparison import Comparison
from newsglobe.imaging.selection.languages import inside_languages
from newsglobe.imaging.selection.schemes import choose_in_turns
from newsglobe.imaging.solver.problem import INSIDE, Problem
from newsglobe.imaging.solver.refit import Fit
from newsglobe.imaging.written import written_forms
from newsglobe.messages.images import Word
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.terms import phrase_of
from newsglobe.query.tree import Slot, all_of, any_of

_STANDARD_ERRORS = 1.96


class FoundWord(NamedTuple):
    """A word of an image comes with the sentences that its examples are taken from."""

    word: Word
    sentences: Ints
    lemma: str = ""
    """It is the same in another image that has another form of the word."""


def find_words(comparison: Comparison, lexicon: Lexicon) -> tuple[list[FoundWord], float | None]:
    """Return the words of one image in order, and the penalty that left them. Raises `NoImageError`."""
    problem = comparison.problem(lexicon)
    fits, penalty = choose_in_turns(problem, comparison.request.scheme, comparison.request.k)
    chosen = [(fit, place, column) for fit in fits for place, column in enumerate(fit.columns.tolist())]
    if fits[1:]:
        chosen = list(compress(chosen, ~problem.rejects(np.array([column for *_, column in chosen]))))
    # It refers to the problem, and that cycle would keep large arrays until a full garbage collection.
    del problem.rejects
    found, language = [], "" if problem.paper else next(iter(inside_languages(problem)))
    for fit, place, column in chosen:
        [everywhere] = problem.sentences([column])
        marks = problem.marks_of(everywhere)
        # A word of negative weight may be in no matching row.
        sentences = everywhere[marks == INSIDE if problem.inside_counts[column] else marks > 0]
        forms, weight = written_forms(problem, column, sentences), float(fit.weights[place])
        word = Word(
            word=forms[0],
            forms=forms,
            weight=round(weight, 6),
            stability=_stability(problem, fit, place),
            inside=fit.inside[place],
            outside=fit.outside[place],
        )
        if not problem.paper:
            # A search also finds a word behind a particle, or within a longer one in a script without spaces.
            as_searched = [phrase_of(form).slots for form in forms]
            if comparison.sample.is_cut or as_searched != [
                (Slot(keys),) for keys in problem.forms_of(column)
            ]:
                everywhere = sentences_with_forms(comparison, forms)
            sentences = count_as_search_does(comparison, word, everywhere)
        keys = problem.word(column).split()
        found.append(
            FoundWord(word, sentences, " ".join(lemma_of(key, language) for key in keys if language))
        )
    return ranked(found, problem.paper), penalty


def ranked(found: list[FoundWord], paper: bool) -> list[FoundWord]:
    """Return words in order of the weight that can be relied on or, as the paper has it, of all of it."""

    def rank(each: FoundWord) -> tuple[float, int, str]:
        word = each.word
        return -abs(word.weight) * (paper or word.stability), 0 if paper else -word.inside, word.word

    return sorted(found, key=rank)


def sentences_with_forms(comparison: Comparison, forms: list[str]) -> Ints:
    """Return the sentences that a search for any of these forms finds, in order and perhaps repeated."""
    return merged(list(map(comparison.sentences_with, forms)))


def count_as_search_does(comparison: Comparison, word: Word, sentences: Ints) -> Ints:
    """Set a word's counts to the rows of each side that have one of these sentences, wire copies too.

    Return the first such sentence of each inside row that is no copy.
    """
    rows = comparison.index.rows(comparison.unit).holding(sentences)
    found, kinds = np.empty_like(sentences), comparison.row_kinds
    word.outside, word.inside, size = _tally_rows(sentences, rows, kinds, found)
    return found[:size].copy()


@compiled("UniTuple(i8, 3)(i4[], i4[], u1[], i4[])")
def _tally_rows(sentences: Ints, rows: Ints, kinds: Ints, found: Ints) -> tuple[int, int, int]:
    """Count these sorted sentences' rows that are outside, inside and original, and list the originals'."""
    for at, row in enumerate(rows):
        found[at] = kinds[np.uint32(row)]
    outside = inside = size = 0
    last = -1
    for at, row in enumerate(rows):
        kind, last = found[at] * (row != last), row
        found[np.uint64(size)] = sentences[at]
        outside, inside, size = outside + (kind == 1), inside + (kind > 1), size + (kind == 3)
    return outside, inside, size


def with_evidence(comparison: Comparison, found: list[FoundWord]) -> list[Word]:
    """Return the words, each with its examples and the search for its items."""
    for word, sentences, _ in found:
        word.search = str(all_of(comparison.searches[0], any_of(*map(phrase_of, word.forms))))
        if count := comparison.request.examples:
            word.examples = examples_of(comparison.index, word.forms, sentences, count)
    return [each.word for each in found]


def _stability(problem: Problem, fit: Fit, place: int) -> float:
    """Return the share left at the low end of a 95% interval: of the weight or of its items, the lesser."""
    weight = float(fit.weights[place])
    own, other, odds = (
        int(problem.inside_items[fit.columns[place]]),
        fit.outside[place],
        problem.outside / problem.inside,
    )
    if weight < 0:
        own, other, odds = other, own, 1 / odds
    # A word that one side lacks has only the prior's error. Its evidence is the rows expected there.
    error = fit.errors[place] / max(abs(weight), 1e-9) if other else 1 / sqrt(max(own * odds, 1))
    return round(max(0.0, 1 - _STANDARD_ERRORS * max(float(error), 1 / sqrt(max(own, 1)))), 3)
