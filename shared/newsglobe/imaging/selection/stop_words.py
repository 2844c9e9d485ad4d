"""The shipped stop lists."""

from functools import cache
from pathlib import Path

from newsglobe.imaging.selection.query import phrase_of
from newsglobe.imaging.solver.problem import Problem

_LISTS = Path(__file__).with_name("stopwords")


@cache
def stop_lists(paper: bool) -> dict[str, set[str]]:
    """By language, without the words of the English list. The paper's method has that list alone."""
    lists = {
        file.stem: set(phrase_of(file.read_text(encoding="utf-8"), paper))
        for file in sorted(_LISTS.glob("en.txt" if paper else "*.txt"))
    }
    return {language: words - lists["en"] for language, words in lists.items()} | {"en": lists["en"]}


def stop_terms(problem: Problem) -> list[int]:
    """The English list, and that of each language in which a good part of the matching text is written.

    All lists at once would take `war` and `car` from English; language tags are too often missing or wrong.
    """
    find, occurrences = problem.index.vocabulary.find, problem.inside_occurrences
    terms, least = [], max(occurrences.sum() / 20, 1)
    for language, words in stop_lists(problem.paper).items():
        found = find(words)
        counts = occurrences.take(found)
        # One frequent word is a subject, as `war` is; many are a language.
        if language == "en" or (counts.sum() >= least and counts.max() < counts.sum() / 3):
            terms += found
    return terms
