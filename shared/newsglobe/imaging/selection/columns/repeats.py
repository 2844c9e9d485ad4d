"""Columns that say again what the query, or another column, says."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.selection.columns.own_names import is_capitalised
from newsglobe.imaging.selection.columns.word_forms import Keys, Synonyms, are_related, lemma_of
from newsglobe.imaging.solver.problem import Problem

_LETTERS_OF_A_NICKNAME = 3
# A word of so many letters may be short for one that starts with it: `tech` for `technology`.
_SHORTEST_CLIPPED = 4
_LEAST_SHARE_OF_WORD = 1 / 3


def parts_of_phrases(problem: Problem, phrases: Sequence[int]) -> Iterator[int]:
    """Yield the words and shorter phrases whose matches are mostly those of a phrase that holds them."""
    column_of, counts = {problem.words_of(phrase): phrase for phrase in phrases}, problem.inside_counts
    for words, phrase in column_of.items():
        parts = [*words, *(column_of[part] for part in (words[1:], words[:-1]) if part in column_of)]
        yield from (part for part in parts if 2 * counts[phrase] > counts[part])


def repeated_columns(
    problem: Problem, chosen: Sequence[int], sought: Sequence[Keys], language: str, synonyms: Synonyms
) -> Iterator[int]:
    """Yield the chosen columns that an image is better without, given the phrases that its query seeks."""
    keys = {column: tuple(problem.word(column).split()) for column in chosen}
    names = {column: _names(problem.forms_of(column), language, synonyms) for column in chosen}
    own = {name for phrase in sought for name in _names([phrase], language, synonyms)}
    for column in chosen:
        word, *rest = keys[column]
        is_related = not rest and any(are_related(word, key, language) for phrase in sought for key in phrase)
        if is_related or names[column] & own:
            yield column
    counts = problem.inside_counts
    alike = defaultdict(list)
    for column in sorted(chosen, key=lambda column: (-counts[column], keys[column])):
        for mark in names[column] | _likenesses(keys[column]):
            alike[mark].append(column)
    for first, second in {pair for columns in alike.values() for pair in combinations(columns, 2)}:
        if (
            names[first] & names[second]
            or _share_a_root(keys[first], keys[second], language)
            or _abbreviates(keys[first], keys[second])
        ):
            yield second
        elif set(problem.words_of(first)) < set(problem.words_of(second)):
            # `house` adds little to `white house`, and `king charles iii` nothing to `king charles`.
            if keys[first][1:]:
                yield second
            elif counts[second] >= _LEAST_SHARE_OF_WORD * counts[first]:
                yield first
            elif keys[second][1:] == keys[first]:
                # Nor does an occasional `donald trump` add to `trump`.
                yield second


def short_names(problem: Problem, chosen: Sequence[int], names: Sequence[Keys]) -> Iterator[int]:
    """Yield the chosen columns that are the initials or the first letters of one of these names."""
    for column in chosen:
        keys = tuple(problem.word(column).split())
        if any(_abbreviates(keys, name) or _clips(keys, name) for name in names):
            yield column


def abbreviated(problem: Problem, chosen: Sequence[int], dotted: Mapping[int, Ints]) -> Iterator[int]:
    """Yield each abbreviation that another column spells out or, beside `florida gov`, that other column.

    An abbreviation is a `dotted` word that its items capitalise.
    """
    for column in chosen:
        for word in dotted.keys() & problem.words_of(column):
            key = problem.word(word)
            longer = [each for each in chosen if re.search(rf"\b{re.escape(key)}\w\w", problem.word(each))]
            if longer and is_capitalised(problem.index, dotted[word], {key}):
                yield from [column] if column == word else longer


def _likenesses(keys: Keys) -> set[str]:
    """Return the beginnings, ends and initials of some words. Columns with none in common are unrelated."""
    ends = {key.removesuffix("s")[-5:] for key in keys}
    return {key[:3] for key in keys} | ends | {"".join(key[0] for key in keys[:3])}


def _names(forms: Sequence[Keys], language: str, synonyms: Synonyms) -> set[str]:
    """Return what a column may also be called: its lemma, and one name for each country that it names."""
    names = {" ".join(lemma_of(key, language) for key in forms[0])}
    for keys in forms:
        if len(countries := synonyms.get(keys, [])) == 1:
            names.add(" ".join(min(countries[0])))
    return names


def _abbreviates(first: Keys, second: Keys) -> bool:
    """Return whether either is the other's initials or first letters, as `ai` and `fed` are."""
    short, phrase = sorted((first, second), key=len)
    if short[1:] or not phrase[1:] or not phrase[0].isascii():
        return False
    word = "".join(short)
    is_nickname = word == phrase[0][:_LETTERS_OF_A_NICKNAME] != phrase[0]
    return is_nickname or word == "".join(key[0] for key in phrase)


def _clips(short: Keys, long: Keys) -> bool:
    return not short[1:] and len(short[0]) >= _SHORTEST_CLIPPED and any(key.startswith(short) for key in long)


def _share_a_root(first: Keys, second: Keys, language: str) -> bool:
    """Return whether one has a word that is related to, but not the same as, a word of the other."""
    return any(
        are_related(one, other, language) or _clips((one,), (other,)) or _clips((other,), (one,))
        for one in first
        for other in second
        if one not in second and other not in first
    )
