"""Finds one language's terms among the words of a text, longest first."""

from collections import defaultdict
from fnmatch import fnmatchcase
from itertools import compress, count
from typing import NamedTuple

from newsglobe.newsmap.lexicon import Kind, SeedList
from newsglobe.newsmap.seeds.morphology import Core, Morphology
from newsglobe.newsmap.seeds.terms import WILDCARD, Term, terms_of
from newsglobe.newsmap.seeds.unspaced import CharacterName, TermCutter
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import language_rules, stop_words
from newsglobe.text.memo import Memo
from newsglobe.text.words import HYPHEN, PAUSE, STOP, is_unspaced, is_word, split_text

_REMEMBERED_WORDS = 150_000


class Match(NamedTuple):
    """A match is a term that stands from `start` up to `end` in a text's words."""

    start: int
    end: int
    term: Term
    is_locative: bool
    """A particle that means "in" is joined to it."""


class _Opening(NamedTuple):
    """The terms that a word may start, the best first, each with whether the word says "in"."""

    longer: list[tuple[Term, bool]]
    second_keys: set[str] | None
    """The forms of the longer terms' second words; None stands for anything."""
    single: tuple[Term, bool] | None


class Matcher:
    """Splits a language's text into words, and finds a seed list's terms there in all their forms."""

    def __init__(self, seed_list: SeedList, language: str) -> None:
        rules = language_rules(language)
        self._morphology, self._is_english = Morphology(rules), language == ENGLISH
        self._stop_words = stop_words(language)
        terms = terms_of(seed_list, self._morphology)
        self._by_first_form: dict[str, list[Term]] = defaultdict(list)
        self._by_first_letters: dict[str, list[Term]] = defaultdict(list)
        for term in terms:
            for form in term.forms[0]:
                if WILDCARD.search(form):
                    self._by_first_letters[WILDCARD.split(form)[0][:2]].append(term)
                else:
                    self._by_first_form[form].append(term)
        whole = {word for term in terms if not term.is_character for word in term.words if is_unspaced(word)}
        characters = [term.words[0] for term in terms if term.is_character]
        self.split = TermCutter(whole, characters, rules).split if whole or characters else split_text
        """Returns a text's words and marks."""
        self._openings = Memo(self._opened_by, _REMEMBERED_WORDS)
        self._readings = Memo(self._read, _REMEMBERED_WORDS)
        seconds = {form for term in terms if len(term.words) > 1 for form in term.forms[1]}
        self._second_keys = Memo[str, tuple[str, ...]](
            lambda word: tuple(seconds.intersection(self._read(word))), _REMEMBERED_WORDS
        )

    def find(self, words: list[str]) -> list[Match]:
        """Return the matches in order. The last of `words` must be a mark, which ends every term."""
        openings, matches, covered = self._openings, [], 0
        for start in compress(count(), map(openings.__getitem__, words)):
            if start < covered or not (opening := openings[words[start]]):
                continue
            match = opening.longer and self._longer_match(opening, words, start)
            if not match and opening.single:
                match = Match(start, start + 1, *opening.single)
            if match and _fits_its_context(match, words):
                covered = match.end
                matches.append(match)
        return matches

    def find_without_capitals(self, words: list[str]) -> list[Match]:
        """Return the matches in a text that is all in lower case, but for those that only a capital shows."""
        matches = self.find([word if word in self._stop_words else word.upper() for word in words])
        return [
            match
            for match in matches
            if not (match.term.is_ambiguous and match.term.needs_capital)
            and (not match.term.is_initials or Kind.names in match.term.places.values())
        ]

    def _longer_match(self, opening: _Opening, words: list[str], start: int) -> Match | None:
        second_keys = self._second_keys[words[start + 1 + (words[start + 1] in (HYPHEN, STOP))]]
        if opening.second_keys and opening.second_keys.isdisjoint(second_keys):
            return None
        for term, is_locative in opening.longer:
            if term.forms[1].isdisjoint(second_keys) and not term.has_wildcard:
                continue
            end, core = start + 1, None
            for position in range(1, len(term.words)):
                # A dot may only follow initials, or a term would run on into the next sentence.
                end += words[end] == HYPHEN or (
                    words[end] == STOP and (term.has_stop or _is_short(term.words[position - 1]))
                )
                if not (core := self._core_of(term, position, words[end])):
                    break
                end += 1
            if core and not _is_plain_phrase(opening, term, words[end - 1]):
                return Match(start, end, term, is_locative or core.is_locative)
        return None

    def _read(self, word: str) -> dict[str, Core]:
        # The second half of "EE.UU." comes with its dot.
        key = self._morphology.key(word.removeprefix(STOP) or word)
        return {key: Core(key)} | {core.key: core for core in self._morphology.cores(key)}

    def _core_of(self, term: Term, position: int, word: str) -> Core | None:
        """Return the reading by which a word is the term's word at this position, if there is one."""
        if term.is_initials and not (word.isupper() or word.startswith(term.words[position])):
            return None
        forms = term.forms[position]
        for key, core in self._readings[word].items():
            if key in forms or (term.has_wildcard and is_word(word) and fnmatchcase(key, *forms)):
                return core
        return None

    def _opened_by(self, word: str) -> _Opening | None:
        own_key = self._morphology.key(word)
        terms = self._terms_under(own_key)
        for joined in self._morphology.cores(own_key):
            terms = terms + self._terms_under(joined.key)
        if not terms:
            return None
        found = [
            (term, core)
            for term in terms
            if (core := self._core_of(term, 0, word)) and self._has_its_capital(term, word, core)
        ]
        found.sort(key=lambda pair: self._rank(pair[0], pair[1].key != own_key, word))
        longer = [(term, core.is_locative) for term, core in found if len(term.words) > 1]
        single = next(((term, core.is_locative) for term, core in found if len(term.words) == 1), None)
        if any(term.has_wildcard for term, _ in longer):
            return _Opening(longer, None, single)
        second_keys = {form for term, _ in longer for form in term.forms[1]}
        return _Opening(longer, second_keys, single) if found else None

    def _terms_under(self, key: str) -> list[Term]:
        terms = self._by_first_form.get(key, [])
        if self._by_first_letters:
            prefixes = dict.fromkeys((key[:2], key[:1], ""))
            terms = terms + [term for prefix in prefixes for term in self._by_first_letters.get(prefix, ())]
        return terms

    def _has_its_capital(self, term: Term, word: str, core: Core) -> bool:
        if core.has_lost_capital:
            return not term.is_ambiguous
        # Other languages write adjectives in lower case: `Français*` has to match "français".
        is_waived = term.has_wildcard and not self._is_english
        return is_waived or not term.needs_capital or not word[0].islower()

    def _rank(self, term: Term, is_joined: bool, word: str) -> tuple[int, ...]:
        """The longest term comes first, and then the one that is nearest to the word as it is written."""
        first, morphology = term.words[0], self._morphology
        return (
            -len(term.words),
            term.has_wildcard,
            is_joined,
            morphology.key(first) != morphology.key(word),
            first[0].isupper() != word[0].isupper(),
            -len(first),
        )


def _is_plain_phrase(opening: _Opening, term: Term, last_word: str) -> bool:
    """Whether a demonym and a word in lower case only look like a town, as "Spanish town" does."""
    if not (opening.single and last_word.islower() and Kind.cities in term.places.values()):
        return False
    return term.words[-1].istitle() and Kind.demonyms in opening.single[0].places.values()


def _fits_its_context(match: Match, words: list[str]) -> bool:
    start, end, term, _ = match
    if term.is_abbreviation:
        # "Tupelo, Miss." or a senator's "R-Miss.". Initials have lost their dots.
        before = words[start - 2]
        follows_town = words[start - 1] == PAUSE and before[0].isupper()
        follows_party = words[start - 1] == HYPHEN and len(before) == 1 and before.isupper()
        return (follows_town or follows_party) and (term.is_initials or words[end] == STOP)
    return not term.is_character or isinstance(words[start], CharacterName)


def _is_short(word: str) -> bool:
    return word.isupper() or len(word) <= 3
