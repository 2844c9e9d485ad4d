"""The languages of the matching text, and their function words."""

from functools import cache

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.solver.problem import Problem
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import language_rules, shipped_languages, stop_words
from newsglobe.text.words import words_of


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
    lists = [problem.vocabulary.find(_stop_words(language)) for language in languages]
    words = np.array(list({word for listed in lists for word in listed}), np.int64)
    if len(languages) == 1:
        return words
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
