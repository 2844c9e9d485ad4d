"""Which items and rows a request looks at."""

from datetime import date, timedelta

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled
from newsglobe.imaging.index.batch import UNDATED, language_name, source_name
from newsglobe.imaging.index.index import Index
from newsglobe.messages.images import Scope, Span
from newsglobe.text.units import Unit

SECONDS_A_DAY = 86_400

_EPOCH = date(1970, 1, 1)


def items_in(index: Index, scope: Scope) -> Flags:
    chosen = index.held.values.copy()
    if scope.since or scope.until:
        chosen &= dated_within(index, scope.since or date.min, scope.until or date.max)
    for column, names in (
        ("source", [source_name(source) for source in scope.sources]),
        ("country", [scope.country.upper()] if scope.country else []),
        ("lang", [language_name(scope.lang)] if scope.lang else []),
    ):
        if names:
            wanted = np.zeros(len(index.names), np.bool_)
            wanted[[index.names[name] for name in names if name in index.names]] = True
            chosen &= wanted.take(index.column(column))
    return chosen


def dated_within(index: Index, since: date, until: date) -> Flags:
    times = index.column("time")
    return (times >= midnight(since)) & (times < midnight(until) + SECONDS_A_DAY)


def one_of_each_story(index: Index, items: Flags) -> Flags:
    """Of the copies among these items, only the earliest; the key settles a tie."""
    chosen = items.copy()
    best = np.full(len(items), -1, np.int32)
    _drop_later_copies(chosen, index.first_copy.values, index.column("time"), index.column("key"), best)
    return chosen


def rows_of(index: Index, unit: Unit, items: Flags) -> Flags:
    if unit == "item":
        return items
    tiling = index.tiling(unit)
    return items.take(tiling.items.values) & tiling.of_unit(unit)


def span_of(index: Index, items: Flags) -> Span | None:
    times = index.column("time")[items]
    times = times[times != UNDATED]
    return Span(since=day_of(times.min()), until=day_of(times.max())) if len(times) else None


def midnight(day: date) -> int:
    return (day - _EPOCH).days * SECONDS_A_DAY


def day_of(time: int) -> date:
    return _EPOCH + timedelta(days=int(time) // SECONDS_A_DAY)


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
