"""Turns an item into one string: its language, its seed matches and its words.

The string depends on the item alone. Its words keep their case and order, which is what the capitalisation
and joining statistics need.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.matcher import Matcher
from newsglobe.newsmap.seeds.mentions import mentions_text
from newsglobe.text.language import ENGLISH, language_of
from newsglobe.text.spacing import END, PROSE, STYLED
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

MAX_CHARACTERS = 20_000

# Title Case leaves only short words and a few prepositions in lower case.
_PROSE_WORD = re.compile(r" (?!(?:with|from|into|over|amid|than) )[a-zß-ÿά-ώа-џ]{4}")
_DATELINE = re.compile(r"[^\W\da-z][^(–—]{1,40}?(?:\([\w /-]+\) ?[-–—:]|[–—]| --? )")
_PUBLISHER = re.compile(
    r" [-–—|] (?:[A-Z][\w.']* |of ){0,4}(?:Times|Post|News|Herald|Daily|Journal|Tribune|Globe|Today|"
    r"Telegraph|Observer|Gazette|Star|Standard|Chronicle|Mail|Independent|Express|Review|Radio|TV|Online|"
    r"Insider)(?: [A-Z][\w.']*| of){0,3}$"
)

_matcher_for = lru_cache(maxsize=2)(Matcher)


class Tokenizer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._matcher = _matcher_for(lexicon)
        self._space = self._matcher.spacer.space

    def tokenize(self, items: Sequence[Item]) -> list[str]:
        return [self._tokenize(item) for item in items]

    def _tokenize(self, item: Item) -> str:
        language = language_of(item)
        headline, paragraphs = _PUBLISHER.sub("", headline_of(item)[:MAX_CHARACTERS]), paragraphs_of(item)
        dateline = self._dateline_length(paragraphs[0]) if paragraphs else 0
        has_headline = bool(headline)
        if paragraphs and not has_headline:
            lead = paragraphs[0][:MAX_CHARACTERS]
            headline = sentences_of(lead)[0]
            paragraphs[0] = lead[len(headline) :].lstrip()
        text = self._marked(headline)
        headline_end = text.count(" ") + 1
        room = MAX_CHARACTERS - len(headline)
        for paragraph in paragraphs:
            if room > 0 and paragraph:
                text += f" {self._marked(paragraph[:room])}"
                room -= len(paragraph)
        text += f" {END}"
        words = text.split(" ")
        matches = self._matcher.find(words, language == ENGLISH)
        if not matches:
            return f"{language}\n\n{text}"
        lead_start = headline_end * has_headline
        mentions = mentions_text(words, matches, headline_end, range(lead_start, lead_start + dateline))
        return f"{language}\n{mentions}\n{text}"

    def _marked(self, text: str) -> str:
        if not text:
            return PROSE
        # A few characters unfold into whole phrases, and the tokens must still fit a message.
        spaced = f"{PROSE} {self._space(text)[: 2 * len(text)]}".rstrip()
        return spaced if _PROSE_WORD.search(spaced) else STYLED + spaced[1:]

    def _dateline_length(self, lead: str) -> int:
        """The number of words and marks in an opening such as "GENEVA (Reuters) -"."""
        dateline = _DATELINE.match(lead)
        if not dateline or _PROSE_WORD.search(dateline[0]):
            return 0
        return self._marked(dateline[0]).count(" ") + 1
