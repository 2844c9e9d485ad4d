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
    best = np.full(len(items), -1, np.int32)
    _drop_later_copies(chosen, index.first_copy.values, index.column("time"), index.column("key"), best)
    return chosen


def rows_of(index: Index, unit: Unit, items: Flags) -> Flags:
    """Return which rows are of this unit and belong to these items."""
    if unit == "item":
        return items
    rows = index.rows(unit)
    return items.take(rows.items.values) & rows.of_unit(unit)


def span_of(index: Index, items: Flags) -> Span | None:
    """Return the first and last day of these items, or None if none has a date."""
    times = index.column("time")[items]
    times = times[times != UNDATED]
    return Span(since=day_of(times.min()), until=day_of(times.max())) if len(times) else None


@compiled("void(b1[], i4[], i8[], i8[], i4[])")
def _drop_later_copies(chosen: Flags, stories: Ints, times: Ints, keys: Ints, best: Ints) -> None:
    for item in range(len(chosen)):
        if chosen[item]:
            rival = best[stories[item]]
            if rival < 0:
                best[stories[item]] = item
            elif times[item] < times[rival] or (times[item] == times[rival] and keys[item] < keys[rival]):
                best[stories[item]] = item
                chosen[rival] = False
            else:
                chosen[item] = False
