"""Items and queries as SQLite's full-text index, FTS5, takes them.

A field's value is indexed as a made-up term, so that one index answers any mix of words and fields.
The table must part terms at spaces alone: its tokenizer is `ascii`, with a word's marks as `tokenchars`.

The index knows a term's column, but not its sentence or paragraph. So a text of one paragraph and up to three
sentences, as most feed items are, has a column for each: `headline`, `s1`, `s2` and `s3`. A longer one stands
in `rest`, with the fields, and a query within its sentences or paragraphs has to read it.
"""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from typing import NamedTuple

from newsglobe.messages.items import Labelled, Unit
from newsglobe.places.grid import cells_of
from newsglobe.query.terms import SENTENCE_END, terms_by_sentence
from newsglobe.query.tree import (
    AllOf,
    AnyOf,
    Area,
    Dated,
    FieldValue,
    InEvent,
    Not,
    Phrase,
    Query,
    conditions_of,
    events_of,
    leaves_of,
    with_leaves,
)
from newsglobe.text.memo import Memo

_EVERY_ITEM = f'"{SENTENCE_END}"'
_NO_ITEM = f'"{SENTENCE_END * 2}"'
_SHORT_TEXT = 3
# FTS5 takes some 7 kB for each term, so the items of larger events are told by reading them.
MOST_EVENT_TERMS = 20_000
# For each unit, a filter for all its columns, and one for each column that is exactly one such unit.
_COLUMNS = {
    "item": ("", [""]),
    "headline": ("headline:", ["headline:"]),
    "paragraph": ("-headline:", ["{s1 s2 s3}:"]),
    "sentence": ("", ["headline:", "s1:", "s2:", "s3:"]),
}


class MatchPlan(NamedTuple):
    """Holds the MATCH expressions for a query within a unit. An empty one finds all items, and None none."""

    sure: str | None
    """It finds items that match."""
    unsure: str | None
    """It finds the items that may also match, which have to be read."""
    units: list[str]
    """Each finds the items in which one particular unit matches."""
    more_units: str | None
    """It finds the items that may have matching units besides those, which have to be read."""


def indexed_text(item: Labelled, values: Mapping[str, str]) -> tuple[str, ...]:
    """Return an item's columns, given its `joined_values`."""
    headline, paragraphs = terms_by_sentence(item)
    is_short = len(paragraphs) == 1 and len(paragraphs[0]) <= _SHORT_TEXT
    short, long = (paragraphs[0], "") if is_short else ([], "".join(map("".join, paragraphs)))
    fields = "".join(map(_FIELD_TERMS.__getitem__, values.items()))
    cells = _CELL_TERMS[item.place.lat, item.place.lon] if item.place else ""
    rest = f"{long}{fields}{cells}{field_term('id', item.id)}"
    return headline, *short, *[""] * (_SHORT_TEXT - len(short)), rest


def field_term(name: str, value: str) -> str:
    """Return the made-up term of a field's value, which no word or prefix can match."""
    return "§" + blake2b(f"{name} {value}".encode(), digest_size=8).hexdigest()


def match_plan(query: Query, unit: Unit = "item") -> MatchPlan:
    """Return the expressions that find and count the items that have a matching unit."""
    (every, columns), is_whole = _COLUMNS[unit], unit in ("item", "headline")
    if sum(len(event.item_ids) for event in events_of(query)) > MOST_EVENT_TERMS:
        any_day = Dated(date.min, date.max)
        query = with_leaves(query, lambda leaf: any_day if isinstance(leaf, InEvent) else leaf)
    if any(isinstance(leaf, Dated) for leaf, _ in leaves_of(query)):
        # The index knows no dates.
        candidates = _in_column(query, every, is_whole)
        return MatchPlan(None, candidates, [], candidates)
    units = [_in_column(query, column) for column in columns]
    long = None if is_whole else _in_column(query, "rest:", is_whole=False)
    if is_whole or _needs_one_phrase(query):
        return MatchPlan(_in_column(query, every), None, units, long)
    return MatchPlan(f"({' OR '.join(units)})", long, units, long)


def _in_column(query: Query, column: str, is_whole: bool = True) -> str:
    """Return the expression for a column's text as a whole or, too loosely, for any one unit of it."""
    parts = conditions_of(query)
    # A phrase shows that there is such a text, and is far rarer than the end of a sentence.
    may_lack_text = column and not any(isinstance(part, Phrase) for part in parts)
    needed = [_expression(query, column, is_whole)] if parts else []
    needed += [column + _EVERY_ITEM] if may_lack_text else []
    return f"({' AND '.join(needed)})" if needed else ""


def _needs_one_phrase(query: Query) -> bool:
    """Whether one phrase at a time decides the query, so that it matters not what else a sentence has."""
    if isinstance(query, AnyOf):
        return all(map(_needs_one_phrase, query.parts))
    if isinstance(query, AllOf):
        return sum(map(_has_phrase, query.parts)) <= 1 and all(map(_needs_one_phrase, query.parts))
    return not (isinstance(query, Not) and _has_phrase(query))


def _has_phrase(query: Query) -> bool:
    return any(isinstance(leaf, Phrase) for leaf, _ in leaves_of(query))


def _expression(query: Query, column: str, is_whole: bool, is_wanted: bool = True) -> str:
    """Where it cannot be exact it takes in too much or, for a part that is ruled out, too little."""
    match query:
        case Phrase() if is_wanted or is_whole:
            slots = [[_quoted(form) + "*" * slot.is_prefix for form in slot.forms] for slot in query.slots]
            return f"({' OR '.join(column + ' + '.join(forms) for forms in product(*slots))})"
        case Phrase() | Dated():
            return _EVERY_ITEM if is_wanted else _NO_ITEM
        case FieldValue(name, value):
            return _quoted(field_term(name, value))
        case InEvent(_, item_ids):
            return f"({' OR '.join(_quoted(field_term('id', each)) for each in item_ids) or _NO_ITEM})"
        case Area():
            return _area_expression(query)
        case AnyOf(parts):
            return f"({' OR '.join(_expression(part, column, is_whole, is_wanted) for part in parts)})"
        case Not() | AllOf():
            # FTS5's NOT takes one set from another.
            parts = query.parts if isinstance(query, AllOf) else (query,)
            kept = [_expression(p, column, is_whole, is_wanted) for p in parts if not isinstance(p, Not)]
            taken = [
                _expression(p.part, column, is_whole, not is_wanted) for p in parts if isinstance(p, Not)
            ]
            whole = f"({' AND '.join(kept)})" if kept else _EVERY_ITEM
            return f"({whole} NOT ({' OR '.join(taken)}))" if taken else whole


@lru_cache(maxsize=32)
def _area_expression(area: Area) -> str:
    from newsglobe.query.areas import cover

    cells, ids = cover(area)
    terms = [field_term("cell", cell) for cell in cells] + [field_term("place", str(id)) for id in ids]
    return f"({' OR '.join(map(_quoted, terms))})" if terms else _NO_ITEM


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'


def _terms(name: str, values: list[str]) -> str:
    return "".join(f"{field_term(name, value)} " for value in values)


_FIELD_TERMS = Memo[tuple[str, str], str](lambda field: _terms(field[0], field[1].splitlines()), 20_000)
_CELL_TERMS = Memo[tuple[float, float], str](lambda point: _terms("cell", cells_of(*point)), 20_000)
