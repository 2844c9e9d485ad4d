"""The language of an item, under which its words are counted."""

import re
from functools import lru_cache

import pycld2

from newsglobe.messages.items import Item

ENGLISH = "en"
_SAMPLE_CHARACTERS = 600
_PRIMARY_SUBTAG = re.compile(r"\s*([a-z]{2,3})(?![a-z])")
# The detector's own codes, and the three-letter codes that archives commonly carry.
_ALIASES = {
    "iw": "he", "eng": "en", "fra": "fr", "fre": "fr", "deu": "de", "ger": "de", "spa": "es", "por": "pt",
    "ita": "it", "rus": "ru", "jpn": "ja", "zho": "zh", "chi": "zh", "ara": "ar",
}  # fmt: skip
_UNDETERMINED = {"un", "und", "mul", "zxx", "xx"}


def language_of(item: Item) -> str:
    """The item's own language without its region, else the one detected, else English."""
    if item.lang and (declared := primary_language(item.lang)):
        return declared
    sample = f"{item.title or ''} {item.summary or item.body or ''}"[:_SAMPLE_CHARACTERS]
    if not sample.isprintable():  # The detector refuses control characters.
        sample = "".join(character if character.isprintable() else " " for character in sample)
    is_reliable, _, ((_, detected, _, _), *_) = pycld2.detect(sample, isPlainText=True)
    return (is_reliable and primary_language(detected)) or ENGLISH


@lru_cache(maxsize=1024)
def primary_language(tag: str) -> str | None:
    """`pt` for `pt-BR`; None for a tag that names no language."""
    match = _PRIMARY_SUBTAG.match(tag.lower())
    if not match or match[1] in _UNDETERMINED:
        return None
    return _ALIASES.get(match[1], match[1])
