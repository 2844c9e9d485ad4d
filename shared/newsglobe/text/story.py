"""Which items are copies of one story.

Publishers rewrite a wire story's headline and dateline but keep its lead, so the lead is the key. A lead that
could stand over any story, such as a newsletter's, is no key: then the headline and the day count too.
"""

import re
import string
from hashlib import blake2b
from unicodedata import normalize

from newsglobe.messages.items import Item

# Publishers cut a lead at different lengths, seldom before this.
_LEAD_WORDS = 25
_LEAD_CHARACTERS = 260
_SHORTEST_LEAD = 7
_FULL_SENTENCE = 12
_SHORTEST_HEADLINE = 4

_DATELINE = re.compile(
    r"(?:[^()]{0,50}\((?i:AP|AFP|Reuters|dpa|ANSA|EFE|PTI|IANS|ANI|UPI|CNN|TASS|AAP|CP|Xinhua|Kyodo|Yonhap|"
    r"Bloomberg)\) ?[-–—:]* ?"
    r"|[^\sa-z,]{3,}(?: [^\sa-z,]+){0,3}(?:, [\w. ]{2,24}?){0,2}(?: ?[–—]| --?|:) ?"
    r"|(?:[A-Z][\w.]+,? ){1,3}(?:[–—]|--?) (?=[A-Z]))"
)
_PUBLISHER_SUFFIX = re.compile(r"(.+) [-–—|] ((?:[^\sa-z]\S*|\S+\.\w+)(?: \S+){0,3})")
_TYPOGRAPHY = re.compile(r"[\xa0«»\u2010-\u202f]")
_PUNCTUATION_TO_SPACE = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))


def _word_set(text: str) -> frozenset[bytes]:
    return frozenset(text.encode().split())


_ENGLISH = _word_set("the of to and said has with for")
_SPEAKS_TO_THE_READER = _word_set(
    "you your our subscribe newsletter newsletters click podcast readers headlines roundup "
    "updates vous votre vos retrouvez suivez découvrez abonnez abonnieren suscríbete assine"
)
_DESCRIBES_A_FEED = _word_set(
    "news latest coverage stories selection read follow watch listen here daily weekly every briefing "
    "edition editors photographs subscribers subscription copyright reserved cookies javascript article "
    "analysis actualité rédaction émission chaque nachrichten noticias notícias"
)
_NOT_SPECIFIC = _DESCRIBES_A_FEED | _word_set(
    "with from that this after over what will have their about into more world week today morning evening "
    "dans pour avec sans tous plus eine einer nach para como"
)


def story_of(item: Item) -> str:
    """The item's own `story`, else a key that depends on its text and day alone."""
    if item.story:
        return item.story
    text = _opening(item.summary or item.body or "")
    words = _words(text)
    key = words[:_LEAD_WORDS]
    # A lead that ends in a colon only introduces a table.
    if text.endswith(":") or not _tells_one_story(key, item):
        day = item.published.toordinal() if item.published else 0
        body = _words(_opening(item.body)) if item.summary and item.body else []
        key = [b"%d" % day, *headline_words(item), b"/", *words, *body]
    return blake2b(b" ".join(key), digest_size=8).hexdigest()


def _opening(text: str) -> str:
    start = dateline.end() if (dateline := _DATELINE.match(text)) else 0
    return text[start : start + _LEAD_CHARACTERS]


def _words(text: str) -> list[bytes]:
    # Bytes, because they translate and split several times faster than text.
    if not text.isascii():
        text = _TYPOGRAPHY.sub(" ", normalize("NFC", text))
    return text.lower().encode(errors="ignore").translate(_PUNCTUATION_TO_SPACE).split()


def _tells_one_story(lead: list[bytes], item: Item) -> bool:
    if len(lead) < _SHORTEST_LEAD or not _SPEAKS_TO_THE_READER.isdisjoint(lead):
        return False
    # The word lists know English best; in other languages the headline has to vouch for the lead.
    is_english = not _ENGLISH.isdisjoint(lead)
    doubts = len(_DESCRIBES_A_FEED.intersection(lead))
    if is_english and not doubts and len(lead) >= _FULL_SENTENCE:
        return True
    shared = set(_words(item.title or "")).intersection(lead) - _NOT_SPECIFIC
    return doubts < 2 and sum(len(word) > 3 for word in shared) > (doubts or not is_english)


def headline_words(item: Item) -> list[bytes]:
    """Return the headline's words in lower case, without the publisher's name at its end."""
    title = (item.title or "")[:_LEAD_CHARACTERS]
    suffixed = _PUBLISHER_SUFFIX.fullmatch(title)
    if suffixed and (suffixed[2] == item.source or suffixed[1].count(" ") >= _SHORTEST_HEADLINE):
        title = suffixed[1]
    return _words(title)
