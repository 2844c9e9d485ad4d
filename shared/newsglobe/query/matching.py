"""Tests one item against a query, and finds where in a text its phrases stand."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from newsglobe.messages.items import Item, Unit
from newsglobe.query.fields import field_values, time_of
from newsglobe.query.terms import chunk_terms, terms_of_key, unit_terms
from newsglobe.query.tree import AllOf, AnyOf, Area, Dated, FieldValue, InEvent, Not, Phrase, Query, leaves_of
from newsglobe.text.words import fold, is_unspaced, is_word, normalised, split_chunk

_LONGEST_TRIM = 20

TextSpan = tuple[int, int]
"""A start and an end in a text, in code points."""


def matches(query: Query, item: Item, unit: Unit = "item") -> bool:
    """Return whether the query holds for the item or, given a smaller unit, for one of its units alone."""
    if unit == "item" and not any(isinstance(leaf, Phrase) for leaf, _ in leaves_of(query)):
        return holds_for(query, item, "")
    return count_matching_units(query, item, unit) > 0


def count_matching_units(query: Query, item: Item, unit: Unit) -> int:
    """Return how many of the item's headlines, paragraphs or sentences the query holds for."""
    return sum(holds_for(query, item, terms) for terms in unit_terms(item, unit))


def find_spans(phrases: Sequence[Phrase], text: str) -> list[TextSpan]:
    """Return where the phrases stand in a text, in order and without overlaps."""
    chunks = text.split() if phrases else []
    terms = list(map(chunk_terms, chunks))
    joined = " " + "".join(terms)
    found = sorted(match.span() for phrase in phrases for match in _pattern(phrase).finditer(joined))
    if not found:
        return []
    term_starts = list(accumulate(map(len, terms), initial=1))
    chunk_starts = [match.start() for match in re.finditer(r"\S+", text)]

    def locate(position: int) -> TextSpan:
        """Return the span in the text of the term at this position of `joined`."""
        number = bisect_right(term_starts, position) - 1
        start, end = _term_spans(chunks[number])[joined.count(" ", term_starts[number], position)]
        return chunk_starts[number] + start, chunk_starts[number] + end

    spans: list[TextSpan] = []
    for first, last in found:
        start, end = locate(first + 1)[0], locate(last - 1)[1]
        if spans and start <= spans[-1][1]:
            start, end = spans[-1][0], max(end, spans.pop()[1])
        spans.append((start, end))
    return spans


def passage(text: str, phrases: Sequence[Phrase], width: int) -> str:
    """Return the text or, if it is longer than `width`, its opening or the part where a phrase stands."""
    if len(text) <= width:
        return text
    start, end = next(iter(find_spans(phrases, text)), (0, 0))
    first = min(max(start - width // 4, 0), len(text) - width) if end > width // 2 else 0
    if first:
        first = text.find(" ", first, min(start, first + _LONGEST_TRIM)) + 1 or first
    part = text[first : first + width]
    if first + width < len(text):
        part = part[:-_LONGEST_TRIM] + part[-_LONGEST_TRIM:].rsplit(" ", 1)[0] + "…"
    return f"…{part}" if first else part


def holds_for(query: Query, item: Item, terms: str) -> bool:
    """Return whether the query holds for an item, given the terms of one unit as `unit_terms` gives them."""
    match query:
        case Phrase():
            return _pattern(query).search(terms) is not None
        case FieldValue(name, value):
            return value in field_values(name, item)
        case Area():
            from newsglobe.query.areas import holds

            ids = field_values("place", item)
            return bool(ids and holds(query, map(int, ids))[0])
        case InEvent():
            return item.id in query.item_ids
        case Dated(since, until):
            return (time := time_of(item)) is not None and since <= time.date() <= until
        case Not(part):
            return not holds_for(part, item, terms)
        case AllOf(parts):
            return all(holds_for(part, item, terms) for part in parts)
        case AnyOf(parts):
            return any(holds_for(part, item, terms) for part in parts)


@lru_cache(maxsize=4096)
def _pattern(phrase: Phrase) -> re.Pattern[str]:
    slots = (
        f" (?:{'|'.join(map(re.escape, slot.forms))}){'[^ ]*' if slot.is_prefix else ''}"
        for slot in phrase.slots
    )
    return re.compile("".join(slots) + "(?= )")


@lru_cache(maxsize=1024)
def _term_spans(chunk: str) -> list[TextSpan]:
    """Return the span of each of a chunk's terms. A word that cannot be traced has the whole chunk's."""
    if chunk.isalpha() and not is_unspaced(chunk) and chunk_terms(chunk).count(" ") == 1:
        return [(0, len(chunk))]
    letters = [(letter, place) for place, written in enumerate(chunk) for letter in normalised(written)]
    text, at, spans = "".join(letter for letter, _ in letters), 0, []
    for word, terms in _words_and_terms(chunk):
        if (start := text.find(word, at)) < 0:
            spans += [(0, len(chunk))] * len(terms)
            continue
        at = start + len(word)
        places = [place for _, place in letters[start:at]]
        is_by_letter = len(terms) == len(word)
        whole = [(places[0], places[-1] + 1)] * len(terms)
        spans += [(place, place + 1) for place in places] if is_by_letter else whole
    return spans


def _words_and_terms(chunk: str) -> Iterator[tuple[str, list[str]]]:
    return ((piece, terms_of_key(fold(piece))) for piece in split_chunk(chunk) if is_word(piece))
