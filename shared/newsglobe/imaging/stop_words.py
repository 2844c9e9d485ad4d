"""The shipped stop lists."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from newsglobe.imaging.problem import Problem
from newsglobe.imaging.query import phrase_of

_LISTS = Path(__file__).with_name("stopwords")


@cache
def stop_lists(paper: bool) -> dict[str, set[str]]:
    """By language. The paper's method has the English list alone."""
    return {
        file.stem: set(phrase_of(file.read_text(encoding="utf-8"), paper))
        for file in _LISTS.glob("en.txt" if paper else "*.txt")
    }


def stop_terms(problem: Problem) -> list[int]:
    """The English list, and that of each language in which a good part of the matching text is written.

    All lists at once would take `war` and `car` from English; language tags are too often missing or wrong.
    """
    lists = {language: terms_of(problem, words) for language, words in stop_lists(problem.paper).items()}
    english = set(lists["en"])
    least = max(problem.inside_occurrences.sum() / 20, 1)
    for terms in lists.values():
        own = [term for term in terms if term not in english]
        counts = problem.inside_occurrences[own]
        # One frequent word is a subject, as `war` is; many are a language.
        if counts.sum() >= least and counts.max() < counts.sum() / 3:
            lists["en"] = lists["en"] + own
    return lists["en"]


def terms_of(problem: Problem, words: Iterable[str]) -> list[int]:
    """Of those words that the index knows."""
    return [term for term in map(problem.index.vocabulary.find, words) if term is not None]
