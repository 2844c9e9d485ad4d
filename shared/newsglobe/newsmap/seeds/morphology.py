"""The forms that a language makes of a term: case endings, joined particles and articles, and compounds."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from newsglobe.text.languages import LanguageRules
from newsglobe.text.words import is_word, plain

# What is left of a word must be this long, or short seeds would be found in all sorts of words.
_SHORTEST_CORE, _SHORTEST_IN_COMPOUND = 2, 3
_LINKING_LETTERS = ("", "s")


class Core(NamedTuple):
    """A core is what is left of a word's key without something that is joined to it."""

    key: str
    is_locative: bool = False
    """What was taken off means "in"."""
    has_lost_capital: bool = False
    """It ended a compound, as "italien" does in "Norditalien"."""


class Morphology:
    """Applies one language's rules. Endings are added to terms; joined words are taken off the text's."""

    def __init__(self, rules: LanguageRules) -> None:
        self._rules = rules
        cues, key = rules.cues, self.key
        self._beginnings = [
            (key(joined), key(bare), joined in cues.locative_beginnings)
            for bare, forms in rules.beginnings.items()
            for joined in forms
        ]
        self._particles = [(key(particle), particle in cues.locative_after) for particle in rules.particles]
        self._compound_starts = tuple(map(key, rules.compound_starts))
        self._compound_heads = tuple(
            link + key(head) for head in rules.compound_heads for link in _LINKING_LETTERS
        )
        self._openings = (*(joined for joined, _, _ in self._beginnings), *self._compound_starts)
        self._uninflected: dict[str, list[str]] = {}
        for plain_ending, endings in rules.endings.items():
            for ending in endings:
                self._uninflected.setdefault(key(ending), []).append(key(plain_ending))
        self._longest_ending = max(map(len, self._uninflected), default=-1)
        self._closings = (*(particle for particle, _ in self._particles), *self._compound_heads)

    def spelling(self, word: str) -> str:
        """Return a word in its own letter case, without the accents that make no difference."""
        # Egyptian papers leave the dots off a final yeh.
        return word if self._rules.accents_count else plain(word).replace("ى", "ي")

    def key(self, word: str) -> str:
        """Return what a word and a term are compared by."""
        return word.lower() if word.isascii() else self.spelling(word.casefold())

    def forms(self, word: str, is_demonym: bool) -> set[str]:
        """Return the keys of a term's word in its dictionary form, and with each ending that it may take."""
        endings = self._rules.demonym_endings if is_demonym or word[0].islower() else self._rules.endings
        if not endings or word.isupper() or not is_word(word):
            return {self.key(word)}
        return set(map(self.key, (word, *_inflected(word, endings))))

    def bases(self, key: str) -> list[str]:
        """Return the keys of the names that would have this key with an ending, whether or not they exist."""
        cuts = range(max(len(key) - self._longest_ending, _SHORTEST_CORE), len(key) + 1)
        return [key[:cut] + ending for cut in cuts for ending in self._uninflected.get(key[cut:], ())]

    def cores(self, key: str) -> list[Core]:
        """Return each way to read a word's key as a term's form with something joined to it."""
        if not (key.startswith(self._openings) or key.endswith(self._closings)):
            return []
        cores = [
            Core(bare + key[len(joined) :], is_locative)
            for joined, bare, is_locative in self._beginnings
            if key.startswith(joined)
        ]
        cores += [
            Core(key.removesuffix(particle), is_locative)
            for particle, is_locative in self._particles
            if key.endswith(particle)
        ]
        compounds = [Core(key.removesuffix(head)) for head in self._compound_heads if key.endswith(head)]
        compounds += [
            Core(key.removeprefix(start), has_lost_capital=True)
            for start in self._compound_starts
            if key.startswith(start)
        ]
        return [core for core in cores if len(core.key) >= _SHORTEST_CORE] + [
            core for core in compounds if len(core.key) >= _SHORTEST_IN_COMPOUND
        ]


def _inflected(word: str, endings: Mapping[str, list[str]]) -> Iterator[str]:
    for cut in range(len(word) + 1):
        if (others := endings.get(word[cut:])) is not None:
            return (word[:cut] + ending for ending in others)
    return iter(())
