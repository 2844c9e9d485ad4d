"""Keeps an image from describing the language of the matching text in place of its subject."""

from functools import cache

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.items import Unit
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import language_rules, shipped_languages, stop_words
from newsglobe.text.words import words_of

# A language with less than this share of the rows cannot tell the two classes apart.
_LEAST_SHARE = 0.03
# Balancing leaves at least this many other rows for each matching one, if the main language has them.
_LEAST_ODDS = 5
_LEAST_OTHER_ROWS = 20
# Other digits of an item's key choose the resamples.
_SAMPLE_SHIFT, _SAMPLE_STEPS = 40, 2**23


def balance_languages(index: Index, unit: Unit, inside: Flags, outside: Flags) -> tuple[Flags, Flags]:
    """Return a sample of the rows in which each language has the same share inside as outside.

    A hash of an item's id says whether the sample has it. All rows stay if they are of one language, or if
    the matching rows have too few others of their language to be set against.
    """
    items = index.rows(unit).items.values
    own = np.bincount(index.column("lang").take(items[inside]), minlength=len(index.values))
    main = max(np.flatnonzero(own).tolist(), key=lambda number: (own[number], index.values.strings[number]))
    is_main = index.column("lang") == main
    others = np.count_nonzero(outside & (is_main if unit == "item" else is_main.take(items)))
    share = min(own[main] / own.sum(), others / np.count_nonzero(outside))
    if share > 1 - _LEAST_SHARE or others < _LEAST_OTHER_ROWS:
        return inside, outside
    languages = index.column("lang").take(items)
    odds = np.bincount(languages[outside], minlength=len(own)).clip(0.5) / own.clip(1e-9)
    target = min(odds[main], max(odds[own >= _LEAST_SHARE * own.sum()].min(initial=np.inf), _LEAST_ODDS))
    draws = ((index.column("key") >> _SAMPLE_SHIFT) / _SAMPLE_STEPS).take(items)
    return inside & (draws < (odds / target).take(languages)), outside & (
        draws < (target / odds).take(languages)
    )


def inside_languages(problem: Problem) -> dict[str, Ints]:
    """Return the matching rows of each language, the commonest language first."""
    index, rows = problem.index, problem.inside_rows
    numbers = index.column("lang").take(problem.unit_rows.items.values.take(rows))
    groups = {index.values.strings[n]: rows[numbers == n] for n in np.flatnonzero(np.bincount(numbers))}
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def function_words(problem: Problem, languages: dict[str, Ints]) -> Ints:
    """Return the words that are stop words in the language of most of their matching occurrences.

    All lists at once would take `war` and `car` from English. A language with no list gets the English one.
    """
    find = problem.index.vocabulary.find
    lists = [find(_stop_words(language)) for language in languages]
    words = np.unique(np.concatenate(lists).astype(np.int64))
    total = problem.inside_occurrences.take(words)
    minor = [problem.count_words(rows)[words, 0] for rows in list(languages.values())[1:]]
    counts = [total - sum(minor), *minor]
    stopped = sum(count * np.isin(words, listed) for count, listed in zip(counts, lists, strict=True))
    return words[2 * stopped >= total]


@cache
def _stop_words(language: str) -> frozenset[str]:
    if language == ENGLISH or language not in shipped_languages():
        return stop_words(ENGLISH)
    # A day's name only says when a lead was written. English keeps its own, for the sake of "march".
    return stop_words(language).union(words_of(" ".join(language_rules(language).calendar)))
