"""Reads the surroundings of seed matches, and writes the matches as text."""

from enum import IntFlag

import numpy as np
from numpy.typing import NDArray

from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.seeds.matcher import Match, Term
from newsglobe.text.spacing import HYPHEN, PAUSE, POSSESSIVE, PROSE, STOP, STYLED

MAX_MATCHES = 60


class Cue(IntFlag):
    """What a seed match's surroundings say about it."""

    HEADLINE = 1
    LOCATIVE = 2  # "in Prague"
    OWNER = 4  # "Iraq's"
    MODIFIER = 8  # "US-backed"
    IN_NAME = 16  # "Michael Jordan", "Air Canada"
    DOUBTFUL = 32  # Also a common word or a personal name, and no other seed confirms it.
    SHARED = 64  # Another country has the same term, and no other seed settles which is meant.
    DATELINE = 128
    TRAVELLER = 256  # "British tourist", "Palestinian embassy": from the country, and likely outside it.
    PARTNER = 512  # "talks with Peru", "Peru and Chile"


# Plain numbers, since arithmetic on flags is slow.
_HEADLINE, _LOCATIVE, _OWNER, _MODIFIER, _IN_NAME, _DOUBTFUL, _SHARED, _DATELINE, _TRAVELLER, _PARTNER = map(
    int, Cue
)
# Nothing is learned from a match with one of these cues.
UNSURE = _DOUBTFUL | _SHARED | _DATELINE
_CUE_BITS, _KIND_BITS, _LENGTH_BITS = len(Cue), 3, 4


def _word_set(words: str) -> frozenset[str]:
    return frozenset(form for word in words.split() for form in (word, word.title(), word.upper()))


_LOCATIVES = _word_set("in at near across off outside inside throughout")
_BEFORE_PLACE = _word_set(
    "the north south east west northern southern eastern western central occupied rural remote northeast "
    "northwest southeast southwest northeastern northwestern southeastern southwestern -"
)
_TRAVELLERS = _word_set(
    "embassy consulate ambassador envoy diplomat diplomats citizen citizens national nationals tourist "
    "tourists backpacker man men woman women teen teenager couple family student journalist actor actress "
    "singer star model author writer director artist born"
)
_JOINERS = _word_set("and or v vs versus")
_BEFORE_PARTNER = _JOINERS | _word_set("with between")
_NEW_SENTENCE = (STOP, PROSE)


def mentions_text(words: list[str], matches: list[Match], headline_end: int, dateline: range) -> str:
    """For each match and country: the country, then the start, length, kind and cues as one number."""
    mentions = []
    matches = _with_addresses_read(words, matches[:MAX_MATCHES]) if len(matches) > 1 else matches
    for start, end, term in matches:
        cues = _cues(words, start, end, 0 if start < headline_end else start)
        cues |= _HEADLINE * (start < headline_end) | _DATELINE * (start in dateline)
        countries = term.countries
        if term.is_ambiguous or len(countries) > 1:
            confirmed = _confirmed(term, matches)
            countries = confirmed or countries
            cues |= _SHARED * (len(countries) > 1) | _DOUBTFUL * (term.is_ambiguous and not confirmed)
        span = (start << _LENGTH_BITS | min(end - start, 15)) << _KIND_BITS
        for country, kind in countries.items():
            mentions.append(f"{country}\t{(span | kind) << _CUE_BITS | cues}")
    return "\t".join(mentions)


def unpacked(numbers: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """The starts, lengths, kinds and cues in the numbers of `mentions_text`."""
    fields = []
    for bits in (_CUE_BITS, _KIND_BITS, _LENGTH_BITS):
        fields.append(numbers & (1 << bits) - 1)
        numbers = numbers >> bits
    return [numbers, *reversed(fields)]


def _with_addresses_read(words: list[str], matches: list[Match]) -> list[Match]:
    """A region settles the city before it. "Paris, Texas" is not France, and "Savannah, Georgia" is sure."""
    read = matches[:1]
    for start, end, region in matches[1:]:
        city_start, city_end, city = read[-1]
        term = region
        if (
            start == city_end + 1
            and words[city_end] == PAUSE
            and Kind.regions in region.countries.values()
            and {Kind.capital, Kind.cities}.issuperset(city.countries.values())
        ):
            read.pop()
            if shared := city.countries.keys() & region.countries.keys():
                read.append((city_start, city_end, _settled(city, shared)))
                term = _settled(region, shared)
        read.append((start, end, term))
    return read


def _settled(term: Term, countries: set[str]) -> Term:
    return Term(
        term.words, {country: kind for country, kind in term.countries.items() if country in countries}
    )


def _confirmed(term: Term, matches: list[Match]) -> dict[str, Kind]:
    """The term's countries for which the item also has a seed that is beyond doubt."""
    return {
        country: term.countries[country]
        for _, _, other in matches
        if len(other.countries) == 1 and not other.is_ambiguous
        for country in other.countries
        if country in term.countries
    }


def _cues(words: list[str], start: int, end: int, opening: int) -> int:
    """`opening` is where to start looking back for the mark that opens the match's paragraph."""
    before, after = start - 1, words[end]
    while words[before] in _BEFORE_PLACE:
        before -= 1
    cues = _LOCATIVE * (words[before] in _LOCATIVES)
    if after in _JOINERS or words[before] in _BEFORE_PARTNER:
        cues |= _PARTNER
    if after in _TRAVELLERS:
        cues = _TRAVELLER
    elif after == POSSESSIVE:
        cues |= _OWNER
    elif after == HYPHEN and not words[end + 1].istitle():
        cues |= _MODIFIER
    while words[opening] not in (PROSE, STYLED):
        opening -= 1
    if words[opening] == STYLED:
        return cues
    follows_name = before == start - 1 and words[before].istitle() and words[before - 1] not in _NEW_SENTENCE
    return cues | _IN_NAME * (follows_name or after.istitle())
