"""Finds the gazetteer's names among a batch's words, in all the forms that their language gives them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import IntFlag
from functools import lru_cache
from itertools import compress, repeat
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, Integers
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.lexicon import Kind, Lexicon, Seed, SeedList
from newsglobe.newsmap.seeds.analysis import END, PROSE, STYLED
from newsglobe.newsmap.seeds.morphology import Morphology
from newsglobe.places.gazetteer import gazetteer, name_key, spelled_out
from newsglobe.text.languages import language_rules, stop_words
from newsglobe.text.memo import Memo
from newsglobe.text.words import HYPHEN, PAUSE, POSSESSIVE, STOP, fold, is_unspaced

_NO_NAME, _NO_PLACE = -1, -2
_MOST_WORDS = 6
_REMEMBERED = 100_000
# A name as it is written beats one that needs an ending, unless that one's place is this much bigger.
_EXACT_ADVANTAGE = 10
_MOST_REGION_PER_CITY = 100


class WordKind(IntFlag):
    """What a word or mark is to the names beside it."""

    LOCATIVE = 1
    LOCATIVE_AFTER = 2
    BEFORE_PLACE = 4
    BEFORE_TOWN = 8
    AFTER_TOWN = 16
    BESIDE_PERSON = 32
    JOINER = 64
    FUNCTION = 128
    COMMA = 256
    DASH = 512
    DOT = 1024
    OWNER = 2048
    OPENS_PARAGRAPH = 4096
    INSIDE_NAME = 8192
    """A mark that a name's key leaves out."""
    SHORT = 16384
    ALL_CAPITALS = 32768
    SAYS_IN = 65536
    """It is a name with a joined particle that means "in"."""
    OPENS_NAME = 131072
    STRIKES = 262144


class Known(IntFlag):
    """What the lexicon says of a name."""

    LOCAL = 1
    """It is the seed of a town or region."""
    AMBIGUOUS = 2
    CAPITAL = 4
    OTHER = 8
    """It is a country, a people, an institution, a hint, a month or a trap."""


class NameSpans(NamedTuple):
    """The runs of a batch's words that are names in the gazetteer, in the order of the text."""

    start: Integers
    end: Integers
    name: Integers


_FLAG_BITS = len(WordKind)
_SHORT, _ALL_CAPITALS, _FUNCTION, _INSIDE_NAME, _SAYS_IN, _OPENS_NAME = map(
    int,
    (
        WordKind.SHORT,
        WordKind.ALL_CAPITALS,
        WordKind.FUNCTION,
        WordKind.INSIDE_NAME,
        WordKind.SAYS_IN,
        WordKind.OPENS_NAME,
    ),
)
_MARKS = {
    PAUSE: WordKind.COMMA,
    STOP: WordKind.DOT,
    HYPHEN: WordKind.DASH | WordKind.INSIDE_NAME,
    POSSESSIVE: WordKind.OWNER | WordKind.INSIDE_NAME,
    PROSE: WordKind.OPENS_PARAGRAPH,
    STYLED: WordKind.OPENS_PARAGRAPH,
    END: 0,
}
_Openings = tuple[str, ...]


class NameFinder:
    """Knows one language's cue words and endings, and what its lexicon says of each name and entry."""

    def __init__(self, seed_list: SeedList, language: str) -> None:
        self.rules = rules = language_rules(language)
        self._places, self._morphology = gazetteer(), Morphology(rules)
        self._inflects = any((rules.endings, rules.beginnings, rules.particles, rules.compound_heads))
        self._function_words = stop_words(language)
        self._cues = _cue_flags(language)
        self.known = np.zeros(len(self._places.first_entry), np.int8)
        """The `Known` flags, by a name's number."""
        self.is_seed = np.zeros(len(self._places.entry_row), bool)
        """For each entry, whether it is the place that a seed means."""
        self._others = self._read_lexicon(seed_list)
        self._others_by_opening = defaultdict(list)
        for key in self._others:
            for cut in range(1, len(key)):
                if key[cut - 1] == " " or is_unspaced(key):
                    self._others_by_opening[key[:cut]].append(key)
        self._codes = Memo(self._code_of, _REMEMBERED)
        self._keys = Memo(self._keys_of, _REMEMBERED)
        self._heads = Memo[str, tuple[str, ...]](lambda word: _heads(self._keys[word]), _REMEMBERED)
        self._followers = Memo(self._followers_of, _REMEMBERED)
        self._openings = Memo[str, _Openings](lambda word: self._read(("",), word)[1], _REMEMBERED)
        self._continued = Memo[tuple[_Openings, str], tuple[int, _Openings]](
            lambda pair: self._read(*pair), _REMEMBERED
        )

    def find(self, batch: AnalysisBatch) -> tuple[NameSpans, Integers]:
        """Return the longest names that do not overlap, and the `Word` flags of each word and mark."""
        codes = self._codes_of(batch)
        names, flags = codes >> _FLAG_BITS, codes & (1 << _FLAG_BITS) - 1
        start = np.flatnonzero(((names != _NO_NAME) | (flags & _OPENS_NAME > 0))[batch.spelling])
        name, end, flags = names[batch.spelling[start]], start + 1, flags[batch.spelling]
        self._lengthen(batch, flags, NameSpans(start, end, name))
        found = np.flatnonzero(name != _NO_NAME)
        reached = np.maximum.accumulate(np.append(0, end[found]))[:-1]
        kept = found[(start[found] >= reached) & (name[found] != _NO_PLACE)]
        return NameSpans(start[kept], end[kept], name[kept]), flags

    def _codes_of(self, batch: AnalysisBatch) -> Integers:
        """Return the code of each spelling. A word in lower case can only be a cue, which is found fast."""
        is_lower = np.zeros(len(batch.written), bool)
        is_lower[batch.spelling[batch.is_lower]] = True
        codes = np.full(len(is_lower), _NO_NAME << _FLAG_BITS)
        codes[is_lower] |= np.fromiter(
            map(self._cues.get, batch.written[is_lower].tolist(), repeat(0)), np.int64
        )
        codes[~is_lower] = np.fromiter(
            map(self._codes.__getitem__, batch.written[~is_lower].tolist()), np.int64
        )
        return codes

    def _lengthen(self, batch: AnalysisBatch, flags: Integers, spans: NameSpans) -> None:
        """Change each span of one word to the longest name that starts there."""
        growing = np.flatnonzero(flags[spans.start] & _OPENS_NAME)
        last = spans.start[growing]
        openings = list(map(self._openings.__getitem__, batch.written[batch.spelling[last]].tolist()))
        for _ in range(1, _MOST_WORDS):
            last, may_go_on = _next_words(batch, flags, last)
            words = batch.written[batch.spelling[last[may_go_on]]].tolist()
            pairs = list(zip(compress(openings, may_go_on.tolist()), words, strict=True))
            fits = [not self._followers[starts].isdisjoint(self._heads[word]) for starts, word in pairs]
            if not any(fits):
                return
            chosen = np.flatnonzero(may_go_on)[fits]
            growing, last = growing[chosen], last[chosen]
            numbers, further = zip(*map(self._continued.__getitem__, compress(pairs, fits)), strict=True)
            name = np.array(numbers)
            is_name = (name != _NO_NAME) & ~batch.is_lower[last] | (name == _NO_PLACE)
            spans.name[growing[is_name]], spans.end[growing[is_name]] = name[is_name], last[is_name] + 1
            is_open = np.fromiter(map(bool, further), bool)
            growing, last, openings = growing[is_open], last[is_open], list(filter(None, further))

    def _code_of(self, word: str) -> int:
        """Return the word's flags, and above them the number of the name that it is alone."""
        if word in _MARKS:
            return _NO_NAME << _FLAG_BITS | int(_MARKS[word])
        flags = self._cues.get(word.lower(), 0) | _INSIDE_NAME * (word[-1] == "'")
        if word[0].islower() or not word[0].isalpha():
            return _NO_NAME << _FLAG_BITS | flags
        name, openings = self._read(("",), word)
        flags |= _SHORT * (len(word) <= 3) | _ALL_CAPITALS * word.isupper() | _OPENS_NAME * bool(openings)
        if self._inflects and (name != _NO_NAME or openings) and self._places.number(fold(word)) != name:
            cores = self._morphology.cores(self._morphology.key(word))
            flags |= _SAYS_IN * any(core.is_locative for core in cores)
        return name << _FLAG_BITS | flags

    def _read(self, openings: _Openings, word: str) -> tuple[int, _Openings]:
        """Return the name that this word completes, and the starts of the longer names that it continues."""
        readings = self._keys[word]
        gap = "" if not word.isascii() and is_unspaced(word) else " "
        keys = [opening + key for key in readings for opening in openings]
        further = tuple([key + gap for key in keys if self._opens_name(key + gap)])
        if len(keys) > 1:
            keys = [max(keys, key=lambda key: self._likelihood(key, key.endswith(readings[0])))]
        return self._number(keys[0]), further

    def _opens_name(self, start: str) -> bool:
        return start in self._others_by_opening or self._places.opens_name(start)

    def _followers_of(self, openings: _Openings) -> set[str]:
        """Return the `_heads` of what follows these starts in any name."""
        rests = (
            key[len(start) :]
            for start in openings
            for key in self._places.keys_starting(start) + self._others_by_opening.get(start, [])
        )
        return set(_heads(rests))

    def _keys_of(self, word: str) -> tuple[str, ...]:
        """Return the word's own key, and then those of the names that it could be a form of."""
        own, morphology = spelled_out(fold(word)), self._morphology
        if not self._inflects or own in self._function_words:
            return (own,)
        forms = [key := morphology.key(word), *(core.key for core in morphology.cores(key))]
        bases = [base for form in forms for base in morphology.bases(form)]
        return tuple(dict.fromkeys([own, *map(fold, forms[1:] + bases)]))

    def _number(self, key: str) -> int:
        number = self._places.number(key)
        return number if number is not None else _NO_PLACE if key in self._others else _NO_NAME

    def _likelihood(self, key: str, is_exact: bool) -> tuple[int, int]:
        """Order the readings of a word: first those that the lexicon knows, and then by population."""
        if (number := self._number(key)) == _NO_NAME:
            return -1, 0
        if number == _NO_PLACE or self.known[number]:
            return 1 + is_exact, 0
        population = self._places.population[self._places.entry_row[self._places.first_entry[number]]]
        return 0, (int(population) + 1) * (_EXACT_ADVANTAGE if is_exact else 1)

    def _read_lexicon(self, seed_list: SeedList) -> set[str]:
        """Mark the seeds' names and entries. Return the keys of the terms that stand for no place here."""
        others = {*seed_list.not_places, *seed_list.world, *self.rules.calendar}
        others.update(hint.term for hint in seed_list.hints)
        for seed in seed_list.seeds:
            is_ambiguous, is_local = (
                seed.term in seed_list.ambiguous,
                Kind.capital <= seed.kind <= Kind.regions,
            )
            number = self._places.number(name_key(seed.term)) if is_local else None
            if number is not None and (entry := self._entry_of(seed, number)) is not None:
                self.is_seed[entry] = True
                is_capital = seed.kind == Kind.capital
                self.known[number] |= (
                    Known.LOCAL | Known.AMBIGUOUS * is_ambiguous | Known.CAPITAL * is_capital
                )
            elif number is not None and is_ambiguous:
                self.known[number] |= Known.AMBIGUOUS
            else:
                others.add(seed.term)
        keys = {name_key(term) for term in others} | self._function_words
        self.known[[number for number in map(self._places.number, keys) if number is not None]] |= Known.OTHER
        return keys

    def _entry_of(self, seed: Seed, number: int) -> int | None:
        """Return the entry for the biggest place of a seed's name and country, and if possible its kind."""
        places, entries = self._places, self._places.entries(number)
        rows = dict(enumerate(places.entry_row[entries].tolist(), entries.start))
        rows = {entry: row for entry, row in rows.items() if places.country[row] == seed.country}
        sizes = {entry: places.population[row] for entry, row in rows.items()}
        if seed.kind == Kind.regions:
            # The region Long Island is not the town Long Island City.
            fitting = [
                entry
                for entry, row in rows.items()
                if places.is_region[row]
                or not seed.term.isascii()
                or name_key(places.name(row)) == name_key(seed.term)
            ]
        else:
            # Where GeoNames lacks a language's name for a city, a small namesake must not take its place.
            least = max(sizes.values(), default=0) / _MOST_REGION_PER_CITY
            towns = [entry for entry, row in rows.items() if not places.is_region[row]]
            fitting = [entry for entry in towns if sizes[entry] >= least] if towns else list(rows)
        return min(
            fitting, key=lambda entry: (not places.is_region[rows[entry]], -sizes[entry]), default=None
        )


def name_finder(lexicon: Lexicon, language: str) -> NameFinder:
    """Return the finder for a language. The shipped seeds guide it, whatever lexicon gives the labels."""
    return _finders_of(lexicon)(language)


# Few are kept, since each taught name makes a new lexicon.
@lru_cache(maxsize=3)
def _finders_of(lexicon: Lexicon) -> Callable[[str], NameFinder]:
    guide = replace(lexicon, has_shipped_seeds=True)
    return lru_cache(maxsize=32)(lambda language: NameFinder(guide.of_language(language), language))


def has(flags: Integers, wanted: IntFlag) -> Flags:
    """Return where any of the wanted flags is set."""
    return np.asarray(flags & wanted.value > 0)


def _cue_flags(language: str) -> dict[str, int]:
    cues = language_rules(language).cues
    lists = {
        WordKind.LOCATIVE: cues.locative,
        WordKind.LOCATIVE_AFTER: cues.locative_after + [f"'{ending}" for ending in cues.locative_after],
        WordKind.BEFORE_PLACE: cues.before_place + [f"{word}'" for word in cues.before_place],
        WordKind.BEFORE_TOWN: cues.before_town,
        WordKind.AFTER_TOWN: cues.after_town,
        WordKind.BESIDE_PERSON: cues.beside_person,
        WordKind.STRIKES: cues.strikes,
        WordKind.JOINER: cues.joiners,
        WordKind.FUNCTION: list(stop_words(language)),
    }
    flags: dict[str, int] = {}
    for flag, words in lists.items():
        flags |= {word: flags.get(word, 0) | flag.value for word in words}
    return flags


def _heads(keys: Iterable[str]) -> tuple[str, ...]:
    """Return the first word of each key, or its first character in a script without spaces."""
    return tuple([key[0] if is_unspaced(key[:1]) else key.partition(" ")[0] for key in keys])


def _next_words(batch: AnalysisBatch, flags: Integers, last: Integers) -> tuple[Integers, Flags]:
    """Return where the word after each of these stands, and whether it could belong to the same name."""
    following = last + 1 + (has(flags[last + 1], WordKind.DOT) & has(flags[last], WordKind.SHORT))
    for _ in range(2):  # As in "Villeneuve-d'Ascq".
        following += has(flags[following], WordKind.INSIDE_NAME)
    # A word in lower case only links two others, as in "Rio de Janeiro" and "Aix-en-Provence".
    links = ~batch.is_lower.take(following + 1, mode="clip") | (following > last + 1)
    return following, (batch.term[following] > 0) & (~batch.is_lower[following] | links)
