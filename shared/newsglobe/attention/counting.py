"""Counts a query's matches in each period, and the items that they are a share of."""

from collections import Counter
from datetime import UTC, date, datetime

import numpy as np

from newsglobe.attention.models import Attention, AttentionRequest, AttentionRow, QueryTotal
from newsglobe.attention.periods import CountedPeriod, hour_of, hours_of, periods_of
from newsglobe.attention.splits import Flags, Ints, ItemColumns, Key, Series, spellings, split_rows
from newsglobe.errors import InputError
from newsglobe.query.fields import KnownValues
from newsglobe.query.tree import (
    Dated,
    FieldValue,
    Leaf,
    Query,
    all_of,
    conditions_of,
    leaves_of,
    with_leaves,
)

MAX_ROWS = 1_000_000

# These say whose news an item is, and not what it is about, so a share is taken within them.
_PUBLISHER_FIELDS = ("source", "lang", "group")


def count_over_time(columns: ItemColumns, request: AttentionRequest, known: KnownValues) -> Attention:
    """Return the attention to the request's queries. Raises `InputError` if the table would be too large."""
    request = request.model_copy(update={"split": list(dict.fromkeys(request.split))})
    result = Attention(by=request.by, split=request.split, queries=[], rows=[])
    for text, query in counted_queries(request, known).items():
        conditions = conditions_of(query)
        days = [part for part in conditions if isinstance(part, Dated)]
        hours, periods = _periods(columns, days, request)
        among = all_of(*filter(_names_publishers, conditions))
        in_range = (columns.hours >= hours.start) & (columns.hours < hours.stop)
        matches, undated = columns.matching(all_of(*(c for c in conditions if c not in days)), request.unit)
        matches = matches * in_range
        population = columns.matching(among, "item")[0] * in_range
        items = int(matches.sum())
        result.queries.append(
            QueryTotal(query=text, items=items, undated=0 if days else undated, among=str(among))
        )
        if periods:
            room = MAX_ROWS - len(result.rows)
            result.rows += _rows(columns, request, text, periods, matches, population, room)
    return result


def counted_queries(request: AttentionRequest, known: KnownValues) -> dict[str, Query]:
    """Return each of the request's queries by its text, with the options in it."""
    queries = {text: request.parsed(text, known) for text in (request.query, *request.compare)}
    change = _by_mention if request.mentions else lambda leaf: leaf
    return {text: with_leaves(query, change) for text, query in queries.items()}


def _by_mention(leaf: Leaf) -> Leaf:
    if isinstance(leaf, FieldValue) and leaf.name == "country":
        return FieldValue("mentions", leaf.value)
    return leaf


def _names_publishers(condition: Query) -> bool:
    return all(
        isinstance(leaf, FieldValue) and leaf.name in _PUBLISHER_FIELDS for leaf, _ in leaves_of(condition)
    )


def _periods(
    columns: ItemColumns, days: list[Dated], request: AttentionRequest
) -> tuple[range, list[CountedPeriod]]:
    """Return the hours to count and their periods. An open end is that of the collection."""
    since = max((part.since for part in days), default=date.min)
    until = min((part.until for part in days), default=date.max)
    asked, extent, now = hours_of(since, until), columns.extent, hour_of(datetime.now(UTC))
    start = extent.start if since == date.min else asked.start
    stop = extent.stop if until == date.max else asked.stop
    if not extent:
        return range(0), []
    if start <= now:
        stop = min(stop, max(now, int(columns.hours.max(initial=now))) + 1)
    covered = range(max(start, extent.start), min(stop, extent.stop, now))
    return range(start, stop), periods_of(range(start, stop), request.by, covered)


def _rows(
    columns: ItemColumns,
    request: AttentionRequest,
    text: str,
    periods: list[CountedPeriod],
    matches: Flags | Ints,
    population: Flags | Ints,
    room: int,
) -> list[AttentionRow]:
    publishers: list[str] = [name for name in request.split if name in _PUBLISHER_FIELDS]
    countries = ["mentions" if request.mentions else "country"] if "country" in request.split else []
    matched = split_rows(columns, np.flatnonzero(matches), publishers + countries)
    everything = split_rows(columns, np.flatnonzero(population), publishers)
    keys = _keys(matched, everything, bool(countries), request.top)
    if len(keys) * len(periods) > room:
        raise InputError(
            f"{len(keys):,} series in {len(periods):,} periods pass the limit of {MAX_ROWS:,} rows: "
            "take longer periods, or only the top few of each split"
        )
    period_of_hour = np.repeat(np.arange(len(periods)), [len(period.hours) for period in periods])
    period_of_row = period_of_hour.take(columns.hours - periods[0].hours.start, mode="clip")
    counts = matched.counts(keys, period_of_row, len(periods), matches)
    totals = everything.counts(
        [key[: len(publishers)] for key in keys], period_of_row, len(periods), population
    )
    names = [
        spellings(
            columns, matched if field in countries else everything, field, at, {key[at] for key in keys}
        )
        for at, field in enumerate(publishers + countries)
    ]
    places = {name: publishers.index(name) if name in publishers else -1 for name in request.split}
    rows: list[AttentionRow] = []
    for key in keys:
        values = {name: names[place].get(key[place]) for name, place in places.items()}
        rows += [
            {
                "query": text,
                "period": period.label,
                "start": period.start,
                **values,  # type: ignore[typeddict-item]
                "items": items,
                "total": total,
                "share": items / total if total else None,
                "partial": period.partial,
            }
            for period, items, total in zip(periods, counts[key], totals[key[: len(publishers)]], strict=True)
        ]
    return rows


def _keys(matched: Series, everything: Series, has_country: bool, top: int | None) -> list[Key]:
    """Return every publisher, with every country that has a match, those with most matches first."""
    keys = everything.keys
    if has_country:
        countries = {key[-1] for key in matched.keys}
        keys = [(*key, country) for key in keys for country in countries]
    sizes, ranks = matched.sizes(), []
    for place in range(len(keys[0]) if keys else 0):
        items = Counter({key[place]: 0 for key in keys})
        for key, size in sizes.items():
            items[key[place]] += size
        ranked = sorted(items, key=lambda value: (not value, -items[value], value))
        ranks.append({value: rank for rank, value in enumerate(ranked[:top])})
    kept = (key for key in keys if all(map(dict.__contains__, ranks, key)))
    return sorted(kept, key=lambda key: list(map(dict.get, ranks, key)))
