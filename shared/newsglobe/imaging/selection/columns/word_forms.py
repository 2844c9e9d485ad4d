"""The forms of one word: its inflections and spellings, and a country's names and demonyms."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from math import ceil
from weakref import WeakKeyDictionary

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints, is_among
from newsglobe.imaging.index.vocabulary import Vocabulary
from newsglobe.imaging.solver.problem import Problem
from newsglobe.query.terms import bare_forms
from newsglobe.text.language import ENGLISH
from newsglobe.text.stems import stemmer_for

Keys = tuple[str, ...]
"""The keys of a phrase's words."""
Synonyms = dict[Keys, list[set[Keys]]]
"""For a name or demonym, all the names and demonyms of each country that has it."""

# In a shorter stem, one letter makes another word.
_SHORTEST_RESPELT = 6
_RESPELT = re.compile("i[iyj]+|y[iyj]*|our$|c(?<=enc)$|z(?<=[iy]z)$")
_RESPELLING_OF_LETTER = {"i": "i", "y": "i", "o": "or", "c": "s", "z": "s"}
_SHORTEST_STUB = 4
# Words are of one root if they start with so many same letters, which are most of the shorter word.
_SHORTEST_ROOT, _LEAST_SHARE_OF_ROOT = 6, 0.7
_SHORTEST_STEM = 5
# A longer prefix makes another word: `paramilitary`.
_LONGEST_PREFIX, _SHORTEST_AFTER_A_PREFIX = 3, 7
_ARTICLE = "ال"
_IRREGULAR_FORMS = """men:man women:woman children:child gunmen:gunman wives:wife tonnes:ton tonne:ton won:win
shot:shoot died:die dying:die fought:fight paid:pay sold:sell fell:fall met:meet sent:send held:hold fled:flee
struck:strike stolen:steal stole:steal built:build"""
_IRREGULAR = dict(pair.split(":") for pair in _IRREGULAR_FORMS.split())
_OF_A_PLACE = re.compile("(?:(?<=....a)n|(?<=....e)an)s?$")
_ENGLISH_ENDING = re.compile("(?:i?es|i?ed|ings?|(?<!s)s|[ey])$")
_REMEMBERED = 10_000
_LEMMA_HASHES: WeakKeyDictionary[Vocabulary, dict[str, GrowingArray[Ints]]] = WeakKeyDictionary()


@cache
def root_finder(language: str) -> Callable[[str], str]:
    """Return the function that gives what related words share: a stem, with its spelling evened out."""
    stem = stemmer_for(language)
    return lambda key: _respelt(stem(key))


@lru_cache(maxsize=_REMEMBERED)
def lemma_of(key: str, language: str) -> str:
    """Return what the forms of one word share. An English stem would also join `office` and `officer`."""
    if language == ENGLISH:
        key = _IRREGULAR.get(key, key)
        key = _OF_A_PLACE.sub("", key) if key.endswith(("an", "ans")) else key
    stem = stemmer_for(language)(key)
    if language == ENGLISH and len(key) > len(stem) + 1:
        uninflected = _ENGLISH_ENDING.sub("", key)
        if len(uninflected) > len(stem) + 1:
            stem = uninflected
    return _respelt(stem)


@lru_cache(maxsize=_REMEMBERED)
def are_related(one: str, other: str, language: str) -> bool:
    """Return whether two words have one root: `medics` and `medical`, `migration` and `immigration`."""
    short, long = sorted((one, other), key=len)
    prefix = long.removesuffix("s").removesuffix(short.removesuffix("s"))
    if len(short) >= _SHORTEST_AFTER_A_PREFIX and len(prefix) <= _LONGEST_PREFIX:
        return True
    if short[:3] != long[:3]:
        return False
    root = max(_SHORTEST_ROOT, ceil(_LEAST_SHARE_OF_ROOT * len(short)))
    if len(short) >= root and short[:root] == long[:root]:
        return True
    stem_of = stemmer_for(language)
    for word, longer in ((one, other), (other, one)):
        stem = stem_of(word)
        is_verb = language == ENGLISH and word in (stem + "ed", stem + "ing")
        # Without its last vowel, `police` would be the root of `policy`.
        if len(stem) + is_verb >= _SHORTEST_STEM and longer.startswith(word if word == stem + "e" else stem):
            return True
        if language == ENGLISH and stem_of(longer) in (stem + "er", stem + "r", stem + stem[-1] + "er"):
            return True
    return False


def _respelt(stem: str) -> str:
    if len(stem) >= _SHORTEST_RESPELT and stem.isascii():
        return _RESPELT.sub(lambda found: _RESPELLING_OF_LETTER[found[0][0]], stem)
    return stem


def group_forms(
    problem: Problem, words: Ints, eligible: Flags, language: str, synonyms: Synonyms
) -> list[list[int]]:
    """Return each of these words with its `eligible` forms, the commonest in the matching text first."""
    vocabulary, totals = problem.vocabulary, problem.total_counts
    eligible = eligible.copy()
    eligible[words] = True
    candidates = np.flatnonzero(eligible)
    lemmas = np.zeros(len(vocabulary), np.int64)
    lemmas[candidates] = _lemma_hashes(
        problem.index.vocabulary, language, vocabulary.in_whole.take(candidates)
    )
    for word in problem.best(words, totals[words].astype(float), len(words)).tolist()[::-1]:
        key = problem.word(word)
        if bare := [n for n in vocabulary.find(bare_forms(key)) if eligible[n] and totals[n] > totals[word]]:
            lemmas[word] = lemmas[bare[0]]
        elif len(countries := synonyms.get((key,), [])) == 1:
            # Wales is among the names of Britain, but no form of it.
            alike = (name for name in map(" ".join, countries[0]) if name[:2] == key[:2])
            lemmas[vocabulary.find(alike)] = lemmas[word]
    if language != ENGLISH:
        for word, other in _near_forms({problem.word(word): word for word in words.tolist()}):
            lemmas[lemmas == lemmas[word]] = lemmas[other]
    members = candidates[is_among(lemmas.take(candidates), lemmas.take(words))]
    groups = defaultdict(list)
    for word in problem.best(members, problem.inside_counts[members].astype(float), len(members)).tolist():
        groups[lemmas[word]].append(word)
    return list(groups.values())


def _near_forms(words: dict[str, int]) -> Iterator[tuple[int, int]]:
    """Yield the pairs that differ only in an article or a short ending, which stemmers often miss."""
    first_with: dict[str, int] = {}
    for key in sorted(words, key=lambda key: (len(key.removeprefix(_ARTICLE)), key)):
        bare = key.removeprefix(_ARTICLE)
        stubs = [stub for stub in (bare, bare[:-1], bare[:-2]) if len(stub) >= _SHORTEST_STUB]
        yield from ((words[key], first_with[stub]) for stub in stubs if stub in first_with)
        first_with.update(dict.fromkeys(stubs[: 1 + (len(bare) > _SHORTEST_STUB + 1)], words[key]))


def _lemma_hashes(vocabulary: Vocabulary, language: str, needed: Ints) -> Ints:
    """Return a hash of each of these words' lemmas. They are kept for next time."""
    known = _LEMMA_HASHES.setdefault(vocabulary, {}).setdefault(language, GrowingArray(np.int64))
    known.pad(len(vocabulary))
    new = needed[known.values.take(needed) == 0]
    known.values[new] = [hash(lemma_of(key, language)) for key in vocabulary.strings.take(new)]
    return known.values.take(needed)
