"""The fields that a query can name. Every back end indexes all of FIELDS, so a new field is one entry."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from functools import cache, lru_cache

from babel import Locale

from newsglobe.errors import QueryError
from newsglobe.messages.base import LIVE
from newsglobe.messages.feeds import group_names
from newsglobe.messages.items import Item, Labelled
from newsglobe.places.countries import find_country
from newsglobe.query.tree import FieldValue, Query, any_of
from newsglobe.text.language import ENGLISH, UNKNOWN, language_of, primary_language
from newsglobe.text.memo import Memo
from newsglobe.text.words import plain

QUOTES = '"“”„«»'

KnownValues = Callable[[str], Collection[str]]
"""Gives the values that a field has in the items to be searched."""

_QUOTES = re.compile(f"[{QUOTES}]")


EventItems = Callable[[str], Iterable[str]]
"""Gives the ids of the items of the event with this id, or raises `NotFoundError`."""


@dataclass(frozen=True)
class WithEvents:
    """Known values with which a query can also name an event. An item does not say which event it is in."""

    values: KnownValues | None
    event_items: EventItems

    def __call__(self, name: str) -> Collection[str]:
        """Return the field's known values."""
        return self.values(name) if self.values else ()


@dataclass(frozen=True)
class QueryField:
    """Says how a field reads an item, and a value that a user typed."""

    example: str
    values_of: Callable[[Item], Sequence[str | None]]
    resolve: Callable[[str], str] | None = None
    """Gives the value that a name stands for, or raises `QueryError`. Without it, only known values exist."""
    is_label: bool = False
    """Whether only a labelled item has the field."""


def _find_language(text: str) -> str:
    names = _language_names()
    code = names.get(text.casefold()) or primary_language(text) or text.casefold()
    if code in (*names.values(), UNKNOWN):
        return code
    near = " or ".join(f"{name.title()} ({names[name]})" for name in get_close_matches(text.lower(), names))
    advice = f"Did you mean {near}?" if near else "Give a name, or a code such as fr."
    raise QueryError(f"There is no language {text!r}. {advice}")


@cache
def _language_names() -> dict[str, str]:
    return {name.casefold(): code for code, name in Locale(ENGLISH).languages.items() if code.isalpha()}


def _country(item: Item) -> list[str | None]:
    return [item.country] if isinstance(item, Labelled) else []


def _countries(item: Item) -> list[str | None]:
    return [item.country, *item.countries] if isinstance(item, Labelled) else []


def _place_id(item: Item) -> list[str | None]:
    return [str(item.place.id)] if isinstance(item, Labelled) and item.place else []


FIELDS = {
    "country": QueryField("IQ", _country, find_country, is_label=True),
    "mentions": QueryField("IQ", _countries, find_country, is_label=True),
    "place": QueryField('"El Fasher"', _place_id, is_label=True),
    "source": QueryField('"Le Monde"', lambda item: [item.source]),
    "group": QueryField("Wires", lambda item: item.groups and group_names(item.groups)),
    "lang": QueryField("fr", lambda item: [language_of(item)], _find_language),
}


def field_values(name: str, item: Item) -> set[str]:
    """Return an item's values in a field, in the form that a `FieldValue` holds."""
    return {value_key(value) for value in FIELDS[name].values_of(item) if value}


def joined_values(item: Item) -> dict[str, str]:
    """Return the item's `field_values` in every field, sorted and one on each line, as indexes store them."""
    return {name: _JOINED[tuple(field.values_of(item))] for name, field in FIELDS.items()}


def time_of(item: Item) -> datetime | None:
    """Return when an item was published or, if a feed's was seen sooner, that; or None if it is undated."""
    # The day of a replay says nothing about an archive's item; the day of a poll does about a feed's.
    seen = item.first_seen if item.collection == LIVE else None
    return min(item.published, seen) if item.published and seen else item.published or seen


def field_value(name: str, text: str, known: KnownValues | None = None) -> Query:
    """Return the condition that a field has the value that a user typed.

    Raises `QueryError`, with the near miss, if there is no such value. Without `known`, any text might be a
    source or a lexicon's class, so none is refused, and a country's name also stands for itself.
    """
    known = known.values if isinstance(known, WithEvents) else known
    typed, resolve = FieldValue(name, value_key(text)), FIELDS[name].resolve
    try:
        named, fault = FieldValue(name, value_key(resolve(text))) if resolve else None, ""
    except QueryError as error:
        named, fault = None, str(error)
    if named == typed or not known:
        return any_of(*dict.fromkeys([typed, named or typed]))
    values = {value_key(value): value for value in known(name)}
    if typed.value in values:
        return typed
    if named:
        return named
    if (near := _nearest(typed.value, values)) and "Did you mean" not in fault:
        fault = f"No item has the {name} {text!r}. Did you mean {' or '.join(repr(values[n]) for n in near)}?"
    raise QueryError(fault or f"No item has the {name} {text!r}.")


def field_filter(name: str, texts: Iterable[str | None], known: KnownValues | None = None) -> Query:
    """Return the query for an option such as `--source`: any of its values, or no condition without one."""
    return any_of(*(field_value(name, text, known) for text in texts if text))


def _nearest(key: str, values: Collection[str]) -> list[str]:
    return get_close_matches(key, values) or sorted(value for value in values if key in value)[:3]


@lru_cache(maxsize=1 << 14)
def value_key(value: str) -> str:
    """Return the form in which a field's values are compared: without case, accents or quotation marks."""
    return " ".join(_QUOTES.sub(" ", plain(value.casefold())).split())


_JOINED = Memo[tuple[str | None, ...], str](
    lambda values: "\n".join(sorted({value_key(value) for value in values if value})), limit=20_000
)
