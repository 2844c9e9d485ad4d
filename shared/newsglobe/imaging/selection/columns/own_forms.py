"""The words that only repeat a query: its inflections and compounds, and a country's names or seed words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from fnmatch import filter as matching
from functools import lru_cache

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.selection.columns.word_forms import Keys, Synonyms, root_finder
from newsglobe.imaging.selection.matches import slot_terms
from newsglobe.imaging.solver.problem import INSIDE, Problem
from newsglobe.newsmap.lexicon import Kind, Lexicon
from newsglobe.newsmap.seeds.morphology import Morphology
from newsglobe.query.terms import forms_of
from newsglobe.query.tree import FieldValue, Phrase, Query, leaves_of
from newsglobe.text.languages import language_rules, shipped_languages
from newsglobe.text.words import fold, is_unspaced, words_of

_LEAST_LANGUAGE_SHARE = 0.03
_SHORTEST_IN_A_COMPOUND = 4
_COUNTRY_FIELDS = ("country", "mentions")


class CountryWords:
    """Holds a lexicon's terms in one language, as keys."""

    def __init__(self, lexicon: Lexicon, language: str) -> None:
        self.seeds: dict[str, set[Keys]] = defaultdict(set)
        self.patterns: dict[str, list[str]] = defaultdict(list)
        """Each country's seeds that have wildcards."""
        self.synonyms: Synonyms = defaultdict(list)
        names: dict[str, set[Keys]] = defaultdict(set)
        morphology = Morphology(language_rules(language)) if language in shipped_languages() else None
        for term, country, kind in lexicon.of_language(language).seeds:
            if "*" in term and " " not in term:
                self.patterns[country.casefold()].append(term.lower())
            elif keys := tuple(words_of(term)):
                forms = {keys}
                if kind <= Kind.demonyms:
                    if morphology and not keys[1:]:
                        forms.update((fold(form),) for form in morphology.forms(term, kind == Kind.demonyms))
                    names[country] |= forms
                self.seeds[country.casefold()] |= forms
        for synonyms in names.values():
            for keys in synonyms:
                self.synonyms[keys].append(synonyms)


country_words = lru_cache(maxsize=64)(CountryWords)


def own_words(
    problem: Problem, words: Ints, query: Query, lexicon: Lexicon, languages: dict[str, Ints]
) -> list[int]:
    """Return those of these words that repeat the query in one of the matching rows' languages."""
    vocabulary, leaves = problem.vocabulary, [leaf for leaf, _ in leaves_of(query)]
    phrases = [leaf for leaf in leaves if isinstance(leaf, Phrase)]
    sought = {tuple(words_of(phrase.text)) for phrase in phrases}
    countries = [
        leaf.value for leaf in leaves if isinstance(leaf, FieldValue) and leaf.name in _COUNTRY_FIELDS
    ]

    def strings(numbers: Ints = words) -> list[str]:
        return vocabulary.strings(numbers)

    common = [name for name, rows in languages.items() if len(rows) >= _LEAST_LANGUAGE_SHARE * problem.inside]
    names: set[Keys] = set()
    own: set[str] = set()
    for known in (country_words(lexicon, language) for language in common):
        names.update(*(synonyms for keys in sought for synonyms in known.synonyms.get(keys, ())))
        for country in countries:
            names.update(known.seeds.get(country, ()))
            own.update(*(matching(strings(), pattern) for pattern in known.patterns.get(country, ())))
    # In a script without spaces, the segmenter may have cut a name anywhere.
    if runs := [run for keys in sought | names if is_unspaced(run := "".join(keys)) and run[1:]]:
        holds_run, all_runs = re.compile("|".join(map(re.escape, runs))).search, " ".join(runs)
        own.update(word for word in strings() if is_unspaced(word) and (holds_run(word) or word in all_runs))
    keys = {key for keys in sought for key in keys} | {name[0] for name in names if not name[1:]}
    keys |= _mostly_in(problem, (name for name in names if name[1:]))
    forms = {form for key in keys for form in forms_of(key)}
    for language in common:
        stem = root_finder(language)
        stems = set(map(stem, forms))
        own.update(word for word in strings(vocabulary.starting_like(forms, words)) if stem(word) in stems)
        if language in shipped_languages() and language_rules(language).compound_heads:
            parts = tuple(key for key in keys if len(key) >= _SHORTEST_IN_A_COMPOUND)
            own.update(word for word in strings() if word.startswith(parts) or word.endswith(parts))
    terms = [
        term for phrase in phrases for terms in slot_terms(problem.index, phrase, False) for term in terms
    ]
    return vocabulary.find(own | forms) + vocabulary.renumber(terms)


def _mostly_in(problem: Problem, names: Iterable[Keys]) -> set[str]:
    """Return the words that stand in the matching text largely as part of these names, as `zealand` does."""
    vocabulary = problem.vocabulary
    phrases = [
        words
        for name in names
        if len(words := vocabulary.find(name)) == len(name) and problem.inside_counts[words].all()
    ]
    counts: Counter[int] = Counter()
    for phrase, sentences in zip(phrases, problem.find(phrases), strict=True):
        counts.update(dict.fromkeys(phrase, int(np.count_nonzero(problem.marks_of(sentences) == INSIDE))))
    return {
        vocabulary[word] for word, count in counts.items() if 3 * count > problem.inside_occurrences[word]
    }
