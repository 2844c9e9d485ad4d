"""The one way to tell an item's language."""

import re
from functools import lru_cache
from operator import ge
from typing import Protocol

import eldc
from babel.core import get_global

ENGLISH = "en"
UNKNOWN = "und"
"""A language that the detector does not know."""

_SAMPLE_CHARACTERS = 300
_PRIMARY_SUBTAG = re.compile(r"\s*([a-z]{2,3})(?![a-z])")
_NO_LANGUAGE = {"un", "und", "mul", "zxx", "xx"}
_KANA = re.compile("[\u3041-\u30fa]")
_HAN = re.compile("[\u3400-\u9fff]")
_FOREIGN_LETTER = re.compile("[^\\W\\d\0-\u024f\u1e00-\u1eff]")
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-z]")
# The detector's scores lie between 0 and 1. Headlines made of names score alike in many languages, and most
# of them are English, so another language needs a score, a lead over English, and some lower-case words.
_ENOUGH_EVIDENCE = [(0.7, 0.1, 0), (0.58, 0.15, 2)]
# A sentence scores less than this only in a language that the detector does not know.
_FOREIGN_SCORE, _SENTENCE_WORDS = 0.42, 4

eldc.init()
_detector = eldc.instance()
_detector.set_scores(5)


class Text(Protocol):
    """The fields of an item that its language depends on."""

    lang: str | None
    title: str | None
    summary: str | None
    body: str | None


def language_of(item: Text) -> str:
    """Return the item's own language without its region or, if it names none, the one detected."""
    if item.lang and (declared := primary_language(item.lang)):
        return declared
    return detect_language(f"{item.title or ''} {(item.summary or item.body or '')[:_SAMPLE_CHARACTERS]}")


def detect_language(text: str) -> str:
    """Return the language of a headline or more: UNKNOWN for a strange one, and English if nothing tells."""
    text = text[:_SAMPLE_CHARACTERS]
    found = _detector.detect_details(text.encode(errors="ignore").decode())
    language: str = found.language
    score = found.scores.get(language, 0)
    if language in ("zh", "ja"):
        return "ja" if _is_japanese(text) else language
    if language == ENGLISH and score >= _FOREIGN_SCORE:
        return ENGLISH
    lead, words = score - found.scores.get(ENGLISH, 0), len(_LOWER_CASE_WORD.findall(text))
    if any(all(map(ge, (score, lead, words), least)) for least in _ENOUGH_EVIDENCE):
        # The detector has one model for Malay and Indonesian, and they share their place names.
        return "id" if language == "ms" else language
    is_foreign = words >= _SENTENCE_WORDS and (score < _FOREIGN_SCORE or ENGLISH not in found.scores)
    return UNKNOWN if is_foreign or _FOREIGN_LETTER.search(text) else ENGLISH


@lru_cache(maxsize=1024)
def primary_language(tag: str) -> str | None:
    """Return `pt` for `pt-BR` or `por`, and None for a tag that names no language."""
    match = _PRIMARY_SUBTAG.match(tag.lower())
    if not match or match[1] in _NO_LANGUAGE:
        return None
    return str(get_global("language_aliases").get(match[1], match[1])).partition("_")[0]


def _is_japanese(text: str) -> bool:
    """The detector takes a headline that is mostly kanji for Chinese, but some characters settle it."""
    if _KANA.search(text):
        return True
    han = "".join(_HAN.findall(text))
    japanese, *chinese = (len(han.encode(name, "replace")) for name in ("shift_jis", "gb2312", "big5"))
    # A character that a national character set lacks takes one byte, and any other two.
    return japanese > max(chinese)
