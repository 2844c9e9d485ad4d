"""The words that only repeat a query: its plurals and compounds, and a country's names or seed words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fnmatch import filter as matching
from functools import lru_cache

import numpy as np

from newsglobe.imaging.index.search import find_phrases
from newsglobe.imaging.selection.query import Query, phrase_of
from newsglobe.imaging.solver.problem import INSIDE, Problem
from newsglobe.newsmap.lexicon import Kind, Lexicon

Phrase = tuple[str, ...]

_PLURAL_ENDINGS = (("", "s"), ("y", "ies"), ("s", "ses"), ("x", "xes"), ("h", "hes"), ("man", "men"))


class Seeds:
    """A lexicon's terms as the index spells them."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.of_country: dict[str, set[Phrase]] = defaultdict(set)
        self.patterns_of_country: dict[str, list[str]] = defaultdict(list)
        self.synonyms: dict[Phrase, set[Phrase]] = defaultdict(set)
        """For a country's name or demonym, all its names and demonyms."""
        names = defaultdict(set)
        for term, country, kind in lexicon.seeds:
            if "*" in term and " " not in term:
                self.patterns_of_country[country.upper()].append(term.lower())
            elif phrase := phrase_of(term, paper=False):
                self.of_country[country.upper()].add(phrase)
                if kind <= Kind.demonyms:
                    names[country].add(phrase)
        for phrases in names.values():
            for phrase in phrases:
                self.synonyms[phrase] |= phrases


seeds_of = lru_cache(maxsize=4)(Seeds)


def own_terms(problem: Problem, query: Query, lexicon: Lexicon) -> list[int]:
    seeds, vocabulary = seeds_of(lexicon), problem.index.vocabulary
    words = {word for phrase in query.phrases for word in phrase}
    names = {name for phrase in query.phrases for name in seeds.synonyms.get(phrase, ())}
    for country in query.countries:
        names.update(seeds.of_country.get(country, ()))
        if patterns := seeds.patterns_of_country.get(country):
            present = np.flatnonzero(problem.inside_counts)
            strings = [vocabulary.strings[term] for term in present.tolist()]
            words.update(word for pattern in patterns for word in matching(strings, pattern))
    words |= {name[0] for name in names if len(name) == 1}
    words |= {form for word in words for form in _numbers_of(word)}
    compounds: list[int] = problem.words[vocabulary.holding(words)].tolist()
    return vocabulary.find(words) + compounds + _mostly_in(problem, (name for name in names if name[1:]))


def _numbers_of(word: str) -> Iterable[str]:
    """What the plural or the singular may be."""
    for singular, plural in _PLURAL_ENDINGS:
        for ending, other in ((singular, plural), (plural, singular)):
            if word.endswith(ending) and len(word) > len(ending) + 2 and word not in ("new", "news"):
                yield word.removesuffix(ending) + other


def _mostly_in(problem: Problem, names: Iterable[Phrase]) -> list[int]:
    """The words that stand in the matching text largely as part of these names, as `zealand` does."""
    phrases = [
        terms
        for name in names
        if len(terms := problem.index.vocabulary.find(name)) == len(name)
        and problem.inside_counts[terms].all()
    ]
    counts: Counter[int] = Counter()
    for phrase, sentences in zip(phrases, find_phrases(problem.index, problem.words, phrases), strict=True):
        counts.update(dict.fromkeys(phrase, int(np.count_nonzero(problem.marks_of(sentences) == INSIDE))))
    return [term for term, count in counts.items() if 3 * count > problem.inside_occurrences[term]]
