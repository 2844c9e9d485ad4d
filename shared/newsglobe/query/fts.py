"""Items and queries as SQLite's full-text index, FTS5, takes them.

A field's value is indexed as a made-up term, so that one index answers any mix of words and fields.
The table must part terms at spaces alone: its tokenizer is `ascii`, with a word's marks as `tokenchars`.
"""

from functools import lru_cache
from hashlib import blake2b
from itertools import product

from newsglobe.messages.items import Item, Labelled, Unit
from newsglobe.places.grid import cells_of
from newsglobe.query.fields import FIELDS, field_values
from newsglobe.query.terms import SENTENCE_END, unit_terms
from newsglobe.query.tree import AllOf, AnyOf, Area, Dated, FieldValue, InEvent, Not, Phrase, Query, leaves_of

_EVERY_ITEM = f'"{SENTENCE_END}"'
_NO_ITEM = f'"{SENTENCE_END * 2}"'


def indexed_text(item: Item) -> str:
    """Return what the index holds of an item."""
    fields = [field_term(name, value) for name in FIELDS for value in sorted(field_values(name, item))]
    if isinstance(item, Labelled) and item.place:
        fields += [field_term("cell", cell) for cell in cells_of(item.place.lat, item.place.lon)]
    return unit_terms(item)[0] + " ".join([*fields, _id_term(item.id)])


@lru_cache(maxsize=1 << 14)
def field_term(name: str, value: str) -> str:
    """Return the made-up term of a field's value, which no word or prefix can match."""
    return "§" + blake2b(f"{name} {value}".encode(), digest_size=8).hexdigest()


def is_exact(query: Query, unit: Unit = "item") -> bool:
    """Return whether the index alone decides a query. It knows neither dates nor smaller units."""
    return unit == "item" and not any(isinstance(leaf, Dated) for leaf, _ in leaves_of(query))


def match_expression(query: Query, unit: Unit = "item", *, is_wanted: bool = True) -> str:
    """Return a MATCH expression for all the items that match and, unless `is_exact`, perhaps others.

    If not `is_wanted`, it errs the other way, as a part that is ruled out must.
    """
    match query:
        case Phrase() if is_wanted or unit == "item":
            slots = [[_quoted(form) + "*" * slot.is_prefix for form in slot.forms] for slot in query.slots]
            return f"({' OR '.join(map(' + '.join, product(*slots)))})"
        case Phrase() | Dated():
            return _EVERY_ITEM if is_wanted else _NO_ITEM
        case FieldValue(name, value):
            return _quoted(field_term(name, value))
        case InEvent(_, item_ids):
            return f"({' OR '.join(_quoted(_id_term(each)) for each in item_ids) or _NO_ITEM})"
        case Area():
            return _area_expression(query)
        case AnyOf(parts):
            return f"({' OR '.join(match_expression(part, unit, is_wanted=is_wanted) for part in parts)})"
        case Not() | AllOf():
            # FTS5's NOT takes one set from another.
            parts = query.parts if isinstance(query, AllOf) else (query,)
            kept = [match_expression(p, unit, is_wanted=is_wanted) for p in parts if not isinstance(p, Not)]
            taken = [
                match_expression(p.part, unit, is_wanted=not is_wanted) for p in parts if isinstance(p, Not)
            ]
            whole = f"({' AND '.join(kept)})" if kept else _EVERY_ITEM
            return f"({whole} NOT ({' OR '.join(taken)}))" if taken else whole


@lru_cache(maxsize=32)
def _area_expression(area: Area) -> str:
    from newsglobe.query.areas import cover

    cells, ids = cover(area)
    terms = [field_term("cell", cell) for cell in cells] + [field_term("place", str(id)) for id in ids]
    return f"({' OR '.join(map(_quoted, terms))})" if terms else _NO_ITEM


def _id_term(item_id: str) -> str:
    return field_term.__wrapped__("id", item_id)  # No id comes twice, so it would only clear the cache.


def _quoted(term: str) -> str:
    return '"' + term.replace('"', '""') + '"'
