"""Turns an item into one string: its language, its seed matches and its words.

The string depends on the item alone. Its words keep their case and order, which is what the capitalisation and
joining statistics need.
"""

import re
from collections.abc import Sequence
from enum import IntFlag

from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.matcher import Matcher, Term
from newsglobe.text.language import ENGLISH, language_of
from newsglobe.text.spacing import HYPHEN, POSSESSIVE, STOP
from newsglobe.text.units import headline_of, paragraphs_of

# One of these marks opens each headline and paragraph.
PROSE = "_"
STYLED = "^"  # Title Case or ALL CAPS, where a capital says nothing.
END = "~"
MAX_CHARACTERS = 20_000
MAX_MENTIONS = 60


class Cue(IntFlag):
    """What a seed match's surroundings say about it."""

    HEADLINE = 1
    LOCATIVE = 2  # "in Prague"
    OWNER = 4  # "Iraq's"
    MODIFIER = 8  # "US-backed"
    IN_NAME = 16  # "Michael Jordan", "Air Canada"
    DOUBTFUL = 32  # Also a common word or a personal name.
    SHARED = 64  # Another country has the same term, and the item does not settle which is meant.
    CREDIT = 128  # A dateline, or a publisher's name after the headline.
    TARGET = 256  # "against Russia"
    GOAL = 512  # "to Ukraine"
    ORIGIN = 1024  # "from Niger"


# Plain numbers, since arithmetic on flags is slow.
_HEADLINE, _LOCATIVE, _OWNER, _MODIFIER, _IN_NAME, _DOUBTFUL, _SHARED, _CREDIT, _TARGET, _GOAL, _ORIGIN = map(
    int, Cue
)
UNSURE = _DOUBTFUL | _SHARED | _CREDIT

_PREPOSITIONS = {
    **dict.fromkeys(["in", "at", "near", "across", "off", "outside", "inside", "throughout"], _LOCATIVE),
    **dict.fromkeys(["with", "against", "by", "on", "over", "for", "and"], _TARGET),
    **dict.fromkeys(["to", "into"], _GOAL),
    "from": _ORIGIN,
}
_BEFORE_PLACE = frozenset(
    ["the", "north", "south", "east", "west", "northern", "southern", "eastern", "western", "central", "occupied", "rural", "remote", "northeast", "northwest", "southeast", "southwest", "northeastern", "northwestern", "southeastern", "southwestern", "-"]
)
# Title Case leaves only short words and a few prepositions in lower case.
_PROSE_WORD = re.compile(
    r" (?!(?:with|from|into|over|amid|than) )(?:[a-z]{4}|[^\W\dA-Z_](?<![a-z])(?<=[ß-ÿа-џά-ώ]))"
)
_DATELINE = re.compile(r"[A-Z][\w .,'/-]{1,40}?(?:\([\w /-]+\) ?[-–—:]|(?<=[A-Z]{2}) ?[–—]| --? | [–—] )")
_PUBLISHER = re.compile(r" [-–—|] (?:[A-Z][\w.']* )(?:(?:[A-Z][\w.']*|of) ){0,3}[A-Z][\w.']*$")


class Tokenizer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._matcher = Matcher(lexicon)
        self._space = self._matcher.spacer.space

    def tokenize(self, items: Sequence[Item]) -> list[str]:
        return [self._tokenize(item) for item in items]

    def _tokenize(self, item: Item) -> str:
        language = language_of(item)
        headline, paragraphs = headline_of(item)[:MAX_CHARACTERS], paragraphs_of(item)
        parts = [self._marked(headline)]
        room = MAX_CHARACTERS - len(headline)
        for paragraph in paragraphs:
            if room > 0:
                parts.append(self._marked(paragraph[:room]))
                room -= len(paragraph)
        text = f"{' '.join(parts)} {END}"
        words = text.split(" ")
        matches = list(self._matcher.find(words, language == ENGLISH))
        if not matches:
            return f"{language}\n\n{text}"
        headline_end = parts[0].count(" ") + 1
        credit = self._credit(headline, paragraphs[0] if paragraphs else "", headline_end)
        return f"{language}\n{_mentions(words, matches[:MAX_MENTIONS], headline_end, credit)}\n{text}"

    def _marked(self, text: str) -> str:
        if not text:
            return PROSE
        spaced = f"{PROSE} {self._space(text)}"
        return spaced if _PROSE_WORD.search(spaced) else STYLED + spaced[1:]

    def _credit(self, headline: str, lead: str, headline_end: int) -> range:
        """The positions of a publisher's name that closes the headline and a dateline that opens the text."""
        start = end = headline_end
        if publisher := _PUBLISHER.search(headline):
            start -= self._space(publisher[0]).count(" ") + 1
        if dateline := _DATELINE.match(lead):
            spaced = self._space(dateline[0])
            if not _PROSE_WORD.search(spaced):
                end += spaced.count(" ") + 2
        return range(start, end)


def _mentions(
    words: list[str], matches: list[tuple[int, int, Term]], headline_end: int, credit: range
) -> str:
    """Each match as its country, then its start, end, kind and cues as one number, all joined by tabs."""
    mentions = []
    for start, end, term in matches:
        cues = _cues(words, start, end) | (start < headline_end) | _CREDIT * (start in credit)
        countries = term.countries
        if term.is_ambiguous or len(countries) > 1:
            confirmed = {
                country: kind
                for country, kind in countries.items()
                for _, _, other in matches
                if country in other.countries and len(other.countries) == 1 and not other.is_ambiguous
            }
            countries = confirmed or countries
            cues |= _SHARED * (len(countries) > 1) | _DOUBTFUL * (term.is_ambiguous and not confirmed)
        for country, kind in countries.items():
            mentions.append(f"{country}\t{((start * 16 + min(end - start, 15)) * 8 + kind) * 2048 + cues}")
    return "\t".join(mentions)


def _cues(words: list[str], start: int, end: int) -> int:
    before, after = start - 1, words[end]
    while words[before].lower() in _BEFORE_PLACE:
        before -= 1
    cues = _PREPOSITIONS.get(words[before].lower(), 0)
    if after == POSSESSIVE:
        cues |= _OWNER
    elif after == HYPHEN:
        cues |= _MODIFIER
    follows_name = before == start - 1 and words[before].istitle() and words[before - 1] not in (STOP, PROSE)
    if (follows_name or after.istitle()) and not _is_styled(words, start):
        cues |= _IN_NAME
    return cues


def _is_styled(words: list[str], position: int) -> bool:
    while words[position] not in (PROSE, STYLED):
        position -= 1
    return words[position] == STYLED
