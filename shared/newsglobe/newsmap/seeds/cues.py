"""Reads the surroundings of a text's matches, and turns them into mentions."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.seeds.analysis import END, PROSE, STYLED, WORLD, Cue, Mention
from newsglobe.newsmap.seeds.matcher import Match
from newsglobe.newsmap.seeds.terms import Term
from newsglobe.text.languages import LanguageRules
from newsglobe.text.words import HYPHEN, PAUSE, POSSESSIVE, STOP

MAX_MATCHES = 60

# Plain numbers, since arithmetic on flags is slow.
_HEADLINE, _LOCATIVE, _OWNER, _MODIFIER, _IN_NAME, _DOUBTFUL, _SHARED, _DATELINE = map(int, list(Cue)[:8])
_TRAVELLER, _PARTNER, _UNVETTED, _TAUGHT = map(int, (Cue.TRAVELLER, Cue.PARTNER, Cue.UNVETTED, Cue.TAUGHT))
_BACKGROUND, _ORIGIN, _TARGET, _PAST = map(int, (Cue.BACKGROUND, Cue.ORIGIN, Cue.TARGET, Cue.PAST))
_PAST_REACH = 9
_NEW_SENTENCE = (STOP, PROSE)
_TOWN_KINDS = frozenset((Kind.capital, Kind.cities))


class CueReader:
    """Knows one language's cue words."""

    def __init__(self, rules: LanguageRules) -> None:
        cues = rules.cues
        self._capitals_show_names = rules.capitals_show_names
        self._locatives = _in_any_case(cues.locative)
        self._locatives_after = _in_any_case(cues.locative_after) | {f"'{end}" for end in cues.locative_after}
        elided = [f"{word}'" for word in cues.before_place]
        self._before_place = _in_any_case([*cues.before_place, *elided, HYPHEN]) - self._locatives
        self._travellers = _in_any_case(cues.travellers)
        self._joiners = _in_any_case(cues.joiners)
        self._before_partner = self._joiners | _in_any_case(cues.partner)
        self._background = _in_any_case(cues.background + cues.past)
        self._past = _in_any_case(cues.past)
        self._roles = dict.fromkeys(_in_any_case(cues.origin), _ORIGIN)
        self._roles |= dict.fromkeys(_in_any_case(cues.target), _TARGET)

    def mentions(
        self, words: list[str], matches: list[Match], headline_end: int, dateline: range
    ) -> list[Mention]:
        """Return a mention for each match and each place that it may stand for."""
        mentions = []
        matches = _with_addresses_read(words, matches[:MAX_MATCHES]) if len(matches) > 1 else matches
        for match in matches:
            start, end, term, _ = match
            cues = self._cues(words, match, 0 if start < headline_end else start)
            cues |= _DATELINE * (start in dateline) | _UNVETTED * term.is_unvetted | _TAUGHT * term.is_taught
            if start < headline_end:
                cues |= _HEADLINE | _BACKGROUND * (not self._background.isdisjoint(words[2:start]))
            if not self._past.isdisjoint(nearby := words[max(start - _PAST_REACH, 0) : start]):
                cues |= _PAST * (not self._past.isdisjoint(takewhile(_is_in_clause, reversed(nearby))))
            places, senses = term.places, term.other_sense_words
            if term.is_ambiguous or senses or len(places) > 1:
                confirmed = _confirmed(term, matches)
                if senses and not (confirmed or cues & _LOCATIVE or senses.isdisjoint(map(str.lower, words))):
                    continue
                places = confirmed or places
                cues |= _SHARED * (len(places) > 1) | _DOUBTFUL * (term.is_ambiguous and not confirmed)
            for place, kind in places.items():
                mentions.append(Mention(place, start, end - start, kind, cues))
        return mentions

    def _cues(self, words: list[str], match: Match, opening: int) -> int:
        """`opening` is where to start looking back for the mark that opens the match's paragraph."""
        start, end, _, is_locative = match
        before, after = start - 1, words[end]
        while words[before] in self._before_place:
            before -= 1
        is_locative = is_locative or words[before] in self._locatives or after in self._locatives_after
        cues = _LOCATIVE * is_locative | self._roles.get(words[before], 0)
        if after in self._joiners or words[before] in self._before_partner:
            cues |= _PARTNER
        if after in self._travellers or words[before] in self._travellers:
            cues = _TRAVELLER
        elif after == POSSESSIVE:
            cues |= _OWNER
        elif after == HYPHEN and not words[end + 1].istitle():
            cues |= _MODIFIER
        follows_name = (
            before == start - 1 and words[before].istitle() and words[before - 1] not in _NEW_SENTENCE
        )
        if not (self._capitals_show_names and (follows_name or after.istitle())) or words[start].islower():
            return cues
        while words[opening] not in (PROSE, STYLED):
            opening -= 1
        return cues | _IN_NAME * (words[opening] == PROSE)


def _is_in_clause(word: object) -> bool:
    return word not in (STOP, PAUSE, PROSE, STYLED)


def _in_any_case(words: Iterable[str]) -> frozenset[str]:
    return frozenset(form for word in words for form in (word, word.capitalize(), word.upper()))


def _with_addresses_read(words: list[str], matches: list[Match]) -> list[Match]:
    """A region settles the city before it. "Paris, Texas" is not France, and "Savannah, Georgia" is sure."""
    read = matches[:1]
    for region in matches[1:]:
        city = read[-1]
        if (
            region.start == city.end + 1
            and words[city.end] == PAUSE
            and Kind.regions in region.term.places.values()
            and (_TOWN_KINDS.issuperset(city.term.places.values()) or _is_namesake(words, city, region))
        ):
            read.pop()
            if shared := city.term.places.keys() & region.term.places.keys():
                read.append(_settled(city, shared))
                region = _settled(region, shared)
        read.append(region)
    return read


def _is_namesake(words: list[str], name: Match, region: Match) -> bool:
    """Whether a country's name is a town's here, as in "Lebanon, Ohio, votes", and not one of a list."""
    if region.term.is_abbreviation:
        return True
    if len(region.term.places) > 1 or WORLD in name.term.places or words[name.start - 1] == PAUSE:
        return False
    after = words[region.end]
    is_closed = after in (STOP, END, PROSE, STYLED) or (after == PAUSE and words[region.end + 1].islower())
    return is_closed and name.term.places.keys().isdisjoint(region.term.places)


def _settled(match: Match, places: set[str]) -> Match:
    kept = {place: kind for place, kind in match.term.places.items() if place in places}
    return match._replace(term=replace(match.term, places=kept, is_ambiguous=False))


def _confirmed(term: Term, matches: list[Match]) -> dict[str, Kind]:
    """Return the term's places for which the item also has a seed that is beyond doubt."""
    is_a_country = Kind.names in term.places.values()
    return {
        place: term.places[place]
        for _, _, other, _ in matches
        if other is not term and len(other.places) == 1 and not other.is_ambiguous
        for place, kind in other.places.items()
        if place in term.places
        # "US" and "Washington" are in news of the country Georgia too.
        and not (is_a_country and term.places[place] == Kind.regions and kind <= Kind.capital)
    }
