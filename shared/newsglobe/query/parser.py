"""Reads a query.

From the loosest to the tightest, parts are joined by standing side by side (and), by `OR` or `|`, by `AND`,
and then ruled out by `NOT` or `-`. So `grain iran|iraq` needs grain and either country.
"""

import re
from collections import deque
from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches
from math import prod

from newsglobe.errors import NotFoundError, QueryError
from newsglobe.query.fields import FIELDS, QUOTES, KnownValues, WithEvents, field_value
from newsglobe.query.terms import MAX_PHRASE_TERMS, phrase_of
from newsglobe.query.tree import EVERYTHING, Area, Dated, InEvent, Not, Phrase, Query, all_of, any_of

MAX_WORDS = 400
MAX_DEPTH = 12
MAX_AREAS = 40

_MAX_PHRASE_FORMS = 256
_DATE_FIELDS = ("since", "until")
_FIELD_NAMES = (*FIELDS, "near", "event", *_DATE_FIELDS)
_GERSHAYIM = '(?<=[א-ת])"(?=[א-ת])'
_QUOTED = f"[{QUOTES}](?:[^{QUOTES}]|{_GERSHAYIM})*+[{QUOTES}]"
_COMMA = r"(?<!\d),|,(?!\d)|[،、，]"
_NUMBER, _UNIT = r"-?\d+(?:\.\d+)?", r"\s*(?i:km|mi|miles?)\b"
_OPERATORS = {"|": "OR", "-": "NOT"}


def _token_pattern(either: str) -> re.Pattern[str]:
    bare = rf"(?:(?!{either})[^\s(){QUOTES}]|{_GERSHAYIM})+"
    return re.compile(
        rf"""(?P<either>{either})
        |(?P<operator>[()]|-(?=[^\s)|-])|(?:AND|OR|NOT)(?=[\s(){QUOTES}]|$))
        |(?i:near):\s*(?P<near>
            (?:{_NUMBER},\s*{_NUMBER}(?![\w.])|{_QUOTED}|{bare}) (?:,?\s*{_NUMBER}{_UNIT}|(?<=\d){_UNIT})?
        )
        |(?P<name>(?:{"|".join(_FIELD_NAMES)}):\s*|[A-Za-z]{{2,}}:(?=[^\s/]))(?P<value>{_QUOTED}|{bare})?
        |(?P<quoted>{_QUOTED}\*?)
        |(?P<bare>{bare})
        |(?P<unclosed>\S)""",
        re.VERBOSE,
    )


_SEARCH_TOKEN, _IMAGE_TOKEN = _token_pattern(r"\|"), _token_pattern(rf"\||{_COMMA}")


def parse_query(text: str, known: KnownValues | None = None, *, for_image: bool = False) -> Query:
    """Return the query that a text says; a blank one matches everything.

    With `for_image`, bare words side by side are a phrase, and a comma means "or". Raises `QueryError` if
    the text is malformed or, given the `known` values, names a country, source or language that is not.
    """
    if not text.strip():
        return EVERYTHING
    tokens = deque(_tokens(text.replace("\0", " "), known, for_image))
    if not tokens:
        raise QueryError(f"The query {text!r} has no word in it: no letters or digits.")
    if sum(len(token.slots) if isinstance(token, Phrase) else 1 for token in tokens) > MAX_WORDS:
        raise QueryError(f"A query takes at most {MAX_WORDS} words.")
    if sum(isinstance(token, Area) for token in tokens) > MAX_AREAS:
        raise QueryError(f"A query takes place: and near: at most {MAX_AREAS} times.")
    query = _side_by_side(tokens, 0)
    if tokens:
        raise QueryError("The query closes a bracket that it did not open.")
    return query


def _tokens(text: str, known: KnownValues | None, for_image: bool) -> Iterator[Query | str]:
    """Yield the leaves and the operators. Text with no word in it, such as a dash, is skipped."""
    words: list[str] = []
    for match in (_IMAGE_TOKEN if for_image else _SEARCH_TOKEN).finditer(text):
        is_field = bool(match["name"]) and _is_field(match["name"], match[0])
        is_bare = bool(match["bare"] or match["name"]) and not is_field
        if not (is_bare and for_image):
            yield from _phrase(" ".join(words))
            words.clear()
        if is_bare:
            words.append(match[0])
        elif is_field:
            yield _field(match["name"].strip(": \t\n").lower(), (match["value"] or "").strip(QUOTES), known)
        elif near := match["near"]:
            yield _area("near", near)
        elif quoted := match["quoted"]:
            yield from _phrase(quoted[1:-2] + "*" if quoted.endswith("*") else quoted[1:-1])
        elif match["unclosed"]:
            raise QueryError(
                f"The query does not close the quotation mark in {text[match.start() :][:30]!r}."
            )
        else:
            yield "OR" if match["either"] else _OPERATORS.get(match[0], match[0])
    yield from _phrase(" ".join(words))


def _phrase(text: str) -> Iterator[Phrase]:
    phrase = phrase_of(text)
    forms = [len(slot.forms) for slot in phrase.slots]
    if len(forms) > MAX_PHRASE_TERMS or prod(forms) > _MAX_PHRASE_FORMS:
        raise QueryError(f"The phrase that starts {text[:30]!r} is too long for a query.")
    if forms:
        yield phrase


def _is_field(start: str, whole: str) -> bool:
    """Return whether `name:value` names a field, and raise if it looks like an attempt to."""
    name = start.partition(":")[0]
    if name.lower() in _FIELD_NAMES:
        return True
    near = get_close_matches(name.lower(), _FIELD_NAMES, 1, 0.7)
    if near or name.islower():
        advice = f"Did you mean {near[0]}:?" if near else f"The fields are {', '.join(_FIELD_NAMES)}."
        raise QueryError(f"A query has no field {name!r}. {advice} To seek {whole} as text, quote it.")
    return False


def _field(name: str, value: str, known: KnownValues | None) -> Query:
    if name in _DATE_FIELDS:
        try:
            return Dated(**{name: date.fromisoformat(value)})
        except ValueError:
            raise QueryError(f"In a query, {name}: needs a day, as in {name}:2025-03-10.") from None
    if name == "event":
        return _event(value.lower(), known)
    if name == "near" or (name == "place" and value.strip()):
        return _area(name, value)
    if not value.strip():
        raise QueryError(f"In a query, {name}: needs a code or a name, as in {name}:{FIELDS[name].example}.")
    return field_value(name, value, known)


def _event(event_id: str, known: KnownValues | None) -> InEvent:
    if not (event_id.isascii() and event_id.isalnum()):
        raise QueryError("In a query, event: needs an id from `newsglobe events`, as in event:5f1c0a9e27d4.")
    if known is None:
        return InEvent(event_id)
    if not isinstance(known, WithEvents):
        raise QueryError("A query cannot name an event here.")
    try:
        return InEvent(event_id, frozenset(known.event_items(event_id)))
    except NotFoundError as error:
        raise QueryError(str(error)) from None


def _area(name: str, value: str) -> Area:
    from newsglobe.query.areas import near_area, place_area

    text = " ".join(re.sub(f"[{QUOTES}]", " ", value).split())
    return near_area(text) if name == "near" else place_area(text)


def _side_by_side(tokens: deque[Query | str], depth: int) -> Query:
    parts = [_alternatives(tokens, depth)]
    while tokens and tokens[0] != ")":
        parts.append(_alternatives(tokens, depth))
    return all_of(*parts)


def _alternatives(tokens: deque[Query | str], depth: int) -> Query:
    groups = [[_operand(tokens, depth)]]
    while tokens and tokens[0] in ("AND", "OR"):
        if tokens.popleft() == "OR":
            groups.append([])
        groups[-1].append(_operand(tokens, depth))
    return any_of(*(all_of(*group) for group in groups))


def _operand(tokens: deque[Query | str], depth: int) -> Query:
    if depth > MAX_DEPTH:
        raise QueryError(f"A query can nest brackets and NOT at most {MAX_DEPTH} deep.")
    token = tokens.popleft() if tokens else "its end"
    if not isinstance(token, str):
        return token
    if token == "NOT":
        return Not(_operand(tokens, depth + 1))
    if token != "(":
        advice = "AND, OR and | stand between two parts, and NOT before one; quote them to seek the word"
        raise QueryError(f"The query lacks a word before {token}. {advice}.")
    query = _side_by_side(tokens, depth + 1)
    if not tokens:
        raise QueryError("The query opens a bracket that it does not close.")
    tokens.popleft()
    return query
