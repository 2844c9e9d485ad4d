"""Items and queries as SQLite's full-text index, FTS5, takes them.

A field's value is indexed as a made-up term, so that one index answers any mix of words and fields.
The table has the columns `headline` and `rest`. It must part terms at spaces alone: its tokenizer is `ascii`,
with a word's marks as `tokenchars`.
"""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from itertools import product

from newsglobe.messages.items import Labelled, Unit
from newsglobe.places.grid import cells_of
from newsglobe.query.terms import SENTENCE_END, unit_terms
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
    leaves_of,
)
from newsglobe.text.memo import Memo
from newsglobe.text.units import headline_of

_EVERY_ITEM = f'"{SENTENCE_END}"'
_NO_ITEM = f'"{SENTENCE_END * 2}"'
_COLUMN = {"item": "", "headline": "headline:", "paragraph": "rest:", "sentence": ""}


def indexed_text(item: Labelled, values: Mapping[str, str]) -> tuple[str, str]:
    """Return an item's two columns, given its `joined_values`."""
    (text,) = unit_terms(item)
    cut = text.index(SENTENCE_END) + 1 if headline_of(item) else 0
    fields = "".join(map(_FIELD_TERMS.__getitem__, values.items()))
    cells = _CELL_TERMS[item.place.lat, item.place.lon] if item.place else ""
    return text[:cut], f"{text[cut:]}{fields}{cells}{field_term('id', item.id)}"


def field_term(name: str, value: str) -> str:
    """Return the made-up term of a field's value, which no word or prefix can match."""
    return "§" + blake2b(f"{name} {value}".encode(), digest_size=8).hexdigest()


def is_exact(query: Query, unit: Unit = "item") -> bool:
    """Return whether the index alone decides a query. It knows no dates, nor where a paragraph ends."""
    has_dates = any(isinstance(leaf, Dated) for leaf, _ in leaves_of(query))
    return not has_dates and (unit in ("item", "headline") or _needs_one_phrase(query))


def match_expressions(query: Query, unit: Unit = "item") -> list[str]:
    """Return the MATCH expressions that hold for all the items that match and, unless `is_exact`, others."""
    parts = conditions_of(query)
    # A phrase shows that there is such a unit, and is far rarer than the end of a sentence.
    may_lack_unit = _COLUMN[unit] and not any(isinstance(part, Phrase) for part in parts)
    return [_expression(query, unit)] * bool(parts) + [_COLUMN[unit] + _EVERY_ITEM] * bool(may_lack_unit)


def _needs_one_phrase(query: Query) -> bool:
    """Whether one phrase at a time decides the query, so that it matters not what else a sentence has."""
    if isinstance(query, AnyOf):
        return all(map(_needs_one_phrase, query.parts))
    if isinstance(query, AllOf):
        return sum(map(_has_phrase, query.parts)) <= 1 and all(map(_needs_one_phrase, query.parts))
    return not (isinstance(query, Not) and _has_phrase(query))


def _has_phrase(query: Query) -> bool:
    return any(isinstance(leaf, Phrase) for leaf, _ in leaves_of(query))


def _expression(query: Query, unit: Unit, is_wanted: bool = True) -> str:
    """Where it cannot be exact it takes in too much or, for a part that is ruled out, too little."""
    match query:
        case Phrase() if is_wanted or unit in ("item", "headline"):
            slots = [[_quoted(form) + "*" * slot.is_prefix for form in slot.forms] for slot in query.slots]
            return f"({' OR '.join(_COLUMN[unit] + ' + '.join(forms) for forms in product(*slots))})"
        case Phrase() | Dated():
            return _EVERY_ITEM if is_wanted else _NO_ITEM
        case FieldValue(name, value):
            return _quoted(field_term(name, value))
        case InEvent(_, item_ids):
            return f"({' OR '.join(_quoted(field_term('id', each)) for each in item_ids) or _NO_ITEM})"
        case Area():
            return _area_expression(query)
        case AnyOf(parts):
            return f"({' OR '.join(_expression(part, unit, is_wanted) for part in parts)})"
        case Not() | AllOf():
            # FTS5's NOT takes one set from another.
            parts = query.parts if isinstance(query, AllOf) else (query,)
            kept = [_expression(p, unit, is_wanted) for p in parts if not isinstance(p, Not)]
            taken = [_expression(p.part, unit, not is_wanted) for p in parts if isinstance(p, Not)]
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
