"""Analyses items: finds each one's language, its words and its seeds."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.analysis import END, PROSE, STYLED, Analysis, encode
from newsglobe.newsmap.seeds.cues import CueReader
from newsglobe.newsmap.seeds.matcher import Matcher
from newsglobe.text.language import language_of
from newsglobe.text.languages import language_rules
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

MAX_CHARACTERS = 20_000

# Title Case leaves only short words and a few prepositions in lower case.
_LOWER_CASE = "a-zß-ÿąćđęğıłńőşśźżơưạ-ỹά-ώа-џґ"
_PROSE_WORD = re.compile(rf"(?<![\w./])(?!(?:with|from|into|over|amid|than)\b)[{_LOWER_CASE}]{{4}}")
_DATELINE = re.compile(r"[^\W\da-z][^(–—]{1,40}?(?:\([\w /-]+\)\.? ?[-–—:]|[–—]| --? |\.- )")
_PUBLISHER = re.compile(
    r" [-–—|] (?:[A-Z][\w.']* |of ){0,4}(?:Times|Post|News|Herald|Daily|Journal|Tribune|Globe|Today|"
    r"Telegraph|Observer|Gazette|Star|Standard|Chronicle|Mail|Independent|Express|Review|Radio|TV|Online|"
    r"Insider)(?: [A-Z][\w.']*| of){0,3}$"
)


class Tokenizer:
    """Reads each item with the seeds of its own language, which are loaded when it first turns up."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._readers = _readers_of(lexicon)

    def tokenize(self, items: Sequence[Item]) -> list[str]:
        """Return the token string of each item, which is its encoded analysis."""
        return [encode(self.analyse(item)) for item in items]

    def analyse(self, item: Item) -> Analysis:
        """Return the language, words and mentions of an item's first `MAX_CHARACTERS` characters."""
        language = language_of(item)
        matcher, cue_reader = self._readers(language)
        headline, paragraphs = _PUBLISHER.sub("", headline_of(item)[:MAX_CHARACTERS]), paragraphs_of(item)
        dateline = _dateline_length(paragraphs[0], matcher) if paragraphs else 0
        has_headline = bool(headline)
        if paragraphs and not has_headline:
            lead = paragraphs[0][:MAX_CHARACTERS]
            headline = sentences_of(lead)[0]
            paragraphs[0] = lead[len(headline) :].lstrip()
        words = _paragraph(headline, matcher)
        headline_end, room = len(words), MAX_CHARACTERS - len(headline)
        for paragraph in paragraphs:
            if room > 0 and paragraph:
                words += _paragraph(paragraph[:room], matcher)
                room -= len(paragraph)
        words.append(END)
        is_lower_case = headline.islower() and headline[0].islower() and all(map(str.islower, paragraphs))
        if not (matches := (matcher.find_without_capitals if is_lower_case else matcher.find)(words)):
            return Analysis(language, words, [])
        lead_start = headline_end * has_headline
        in_dateline = range(lead_start, lead_start + dateline)
        return Analysis(language, words, cue_reader.mentions(words, matches, headline_end, in_dateline))


# Few are kept, since each taught name makes a new lexicon.
@lru_cache(maxsize=4)
def _readers_of(lexicon: Lexicon) -> Callable[[str], tuple[Matcher, CueReader]]:
    return lru_cache(maxsize=128)(partial(_readers, lexicon))


def _readers(lexicon: Lexicon, language: str) -> tuple[Matcher, CueReader]:
    return Matcher(lexicon.of_language(language), language), CueReader(language_rules(language))


def _paragraph(text: str, matcher: Matcher) -> list[str]:
    # A few characters unfold into whole phrases, and the tokens must still fit a message.
    return [PROSE if _PROSE_WORD.search(text) else STYLED, *matcher.split(text)[: len(text)]]


def _dateline_length(lead: str, matcher: Matcher) -> int:
    """Return the number of words and marks in an opening such as "GENEVA (Reuters) -"."""
    dateline = _DATELINE.match(lead)
    return len(_paragraph(dateline[0], matcher)) if dateline and not _PROSE_WORD.search(dateline[0]) else 0
