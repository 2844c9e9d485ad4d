"""Which items and rows a request looks at."""

from datetime import date

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import UNDATED
from newsglobe.imaging.selection.matches import day_of
from newsglobe.messages.images import Scope, Span
from newsglobe.messages.items import Unit
from newsglobe.query.fields import KnownValues, field_filter
from newsglobe.query.tree import EVERYTHING, Dated, Query, all_of


def scope_query(scope: Scope, known: KnownValues | None) -> Query:
    """Return the query for the items of a scope. Raises `QueryError` for a name that is not `known`."""
    return all_of(
        Dated(scope.since or date.min, scope.until or date.max) if scope.since or scope.until else EVERYTHING,
        field_filter("source", scope.sources, known),
        field_filter("country", [scope.country], known),
        field_filter("lang", [scope.lang], known),
    )


def one_of_each_story(index: Index, items: Flags) -> Flags:
    """Return these items without the later copies of each story. The key settles a tie."""
    chosen = items.copy()
    earliest = np.zeros(len(items), np.int32)
    _drop_later_copies(chosen, index.copies.values, index.column("time"), index.column("key"), earliest)
    return chosen


def rows_of(index: Index, unit: Unit, items: Flags) -> Flags:
    """Return which rows are of this unit and belong to these items."""
    if unit == "item":
        return items
    rows = index.rows(unit)
    return items.take(rows.items.values) & rows.of_unit(unit)


def span_of(index: Index, items: Flags) -> Span | None:
    """Return the first and last day of these items, or None if none has a date."""
    first, last = _extremes(items, index.column("time"))
    return Span(since=day_of(first), until=day_of(last)) if first <= last else None


@compiled("UniTuple(i8, 2)(b1[], i8[])")
def _extremes(items: Flags, times: Ints) -> tuple[int, int]:
    first, last = -UNDATED, UNDATED
    for item in range(len(items)):
        if items[item] and times[item] != UNDATED:
            first, last = min(first, times[item]), max(last, times[item])
    return first, last


@compiled("void(b1[], i4[], i8[], i8[], i4[])")
def _drop_later_copies(chosen: Flags, copies: Ints, times: Ints, keys: Ints, earliest: Ints) -> None:
    """`earliest` holds, for a story's first item, the copy that has taken its place, if any."""
    for place in range(0, len(copies), 2):
        item, first = copies[place], copies[place + 1]
        if chosen[item]:
            rival = earliest[first] or first
            if chosen[rival] and (times[rival], keys[rival]) < (times[item], keys[item]):
                chosen[item] = False
            else:
                earliest[first], chosen[rival] = item, False
