"""Cuts an item into headline, paragraphs and sentences."""

import re

from newsglobe.messages.items import Item, Unit

_BLANK_LINE = re.compile(r"\n\s*\n")
_CUT_MARK = re.compile(r"\s*[\[(]?(?:\.{3}|…)[\])]?$")
_SENTENCE_END = re.compile(r"""[.!?。！？।۔؟](?:(?<=[。！？])[」』）]*\s*|["'”’»)]*\s+)(?=\S)""")
_ABBREVIATION = re.compile(
    r"(?:\w\.)*[^\W\d]|mrs?|ms|dr|prof|st|mt|ft|gen|col|lt|sgt|capt|sen|rep|gov|rev|jr|sr|vs|no|mme"
    r"|jan|feb|aug|sept?|oct|nov|dec",
    re.IGNORECASE,
)


def full_text(item: Item) -> str:
    """The headline, summary and body, with a blank line between paragraphs."""
    return "\n\n".join(filter(None, [headline_of(item), *paragraphs_of(item)]))


def split_units(item: Item, unit: Unit) -> list[str]:
    """The item's texts of one kind. A headline is also a sentence, but no paragraph."""
    if unit == "item":
        return [full_text(item)]
    if unit == "paragraph":
        return paragraphs_of(item)
    headline = headline_of(item)
    units = [headline] if headline else []
    if unit == "sentence":
        for paragraph in paragraphs_of(item):
            units += sentences_of(paragraph)
    return units


def headline_of(item: Item) -> str:
    """Return the title without white space around it, which is empty if there is none."""
    return (item.title or "").strip()


def paragraphs_of(item: Item) -> list[str]:
    """The paragraphs of the summary and body. A summary that repeats the body's opening counts once."""
    summary, body = item.summary or "", item.body or ""
    if summary and body:
        text = body if _opens(body, summary) else f"{summary}\n\n{body}"
    else:
        text = summary or body
    return list(filter(None, map(str.strip, _BLANK_LINE.split(text))))


def sentences_of(paragraph: str) -> list[str]:
    """Return the sentences of a paragraph."""
    sentences, start = [], 0
    for end in _SENTENCE_END.finditer(paragraph):
        if paragraph[end.end()].islower() or _closes_abbreviation(paragraph, end.start()):
            continue
        sentences.append(paragraph[start : end.end()].rstrip())
        start = end.end()
    sentences.append(paragraph[start:])
    return sentences


def _opens(body: str, summary: str) -> bool:
    if body.startswith(summary):
        return True
    opening = _CUT_MARK.sub("", " ".join(summary.split()))
    return bool(opening) and " ".join(body.split()).startswith(opening)


def _closes_abbreviation(text: str, stop: int) -> bool:
    words = text[max(0, stop - 12) : stop].split()
    return text[stop] == "." and bool(words and _ABBREVIATION.fullmatch(words[-1].lstrip("\"'“‘(")))
