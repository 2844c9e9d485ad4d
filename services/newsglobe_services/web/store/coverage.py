"""How much each country and source was covered, from the tables of counts."""

import math
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal

from pydantic import BaseModel, Field

from newsglobe.messages.feeds import group_names
from newsglobe.query.fields import FIELDS, value_key
from newsglobe_services.web.store.periods import CollectionDays, CollectionPeriod
from newsglobe_services.web.store.positions import UNDATED

Step = Literal["day", "week", "month", "year"]

_USUAL_DAYS_AT_LEAST = 28
_LONGEST_SPAN: dict[Step, float] = {"day": 130, "week": 900, "month": 5000, "year": math.inf}
_STEP_START: dict[Step, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}

# Hops from country to country along the primary key, so that only the wanted days are read.
_COUNTRIES = """
WITH RECURSIVE countries(code) AS (
    SELECT min(country) FROM by_country WHERE collection = :number
    UNION ALL
    SELECT (SELECT min(country) FROM by_country WHERE collection = :number AND country > code)
    FROM countries WHERE code IS NOT NULL
)
"""
_COUNTRY_SUMS = f"""{_COUNTRIES}
SELECT code, (
    SELECT sum(items) FROM by_country
    WHERE collection = :number AND country = code AND day BETWEEN :first AND :last
) FROM countries
"""


class CountryCoverage(BaseModel):
    """A country's coverage is its share of a period's items, beside its usual share."""

    country: str
    name: str
    items: int
    share: float = Field(description="Of all the period's items.")
    usual_share: float | None = Field(description="Its share in the `usual` period.")
    rise: float | None = Field(
        description="The z-score of `share` against `usual_share`; above 2 is notable."
    )


class SourceCoverage(BaseModel):
    """A source's coverage is its number of items."""

    source: str
    items: int


class TimelinePoint(BaseModel):
    """A point counts a country's items from one source in one step of time."""

    start: date = Field(description="The first day of the step; weeks start on Monday.")
    source: str | None = Field(description="Null for all other sources together.")
    items: int
    all_items: int = Field(description="The collection's items in this step, about any country or none.")


def count_items(db: sqlite3.Connection, scope: CollectionDays) -> int:
    """Return how many items these days have."""
    query = "SELECT total(items) FROM by_day WHERE collection = ? AND day BETWEEN ? AND ?"
    return int(db.execute(query, (scope.number, *scope.days)).fetchone()[0])


def usual_scope(db: sqlite3.Connection, scope: CollectionDays) -> CollectionDays | None:
    """Return the days with news before the period: four times as many as it has, and at least 28."""
    first, last = scope.days
    earliest, latest = db.execute(
        "SELECT min(day), max(day) FROM"
        " (SELECT day FROM by_day WHERE collection = ? AND day > ? AND day < ? ORDER BY day DESC LIMIT ?)",
        (scope.number, UNDATED, first, max(_USUAL_DAYS_AT_LEAST, 4 * (last - first + 1))),
    ).fetchone()
    if earliest is None:
        return None
    start, end = date.fromordinal(earliest), date.fromordinal(latest)
    return CollectionDays(
        CollectionPeriod(collection=scope.period.collection, start=start, end=end), scope.number
    )


def by_country(
    db: sqlite3.Connection, scope: CollectionDays, usual: CollectionDays | None, name_of: Callable[[str], str]
) -> list[CountryCoverage]:
    """Return each country's coverage in these days, the largest first."""
    now = _country_sums(db, scope)
    before = _country_sums(db, usual) if usual else Counter()
    total, usual_total = now.total(), before.total()
    return [
        CountryCoverage(
            country=country,
            name=name_of(country),
            items=items,
            share=items / total,
            usual_share=before[country] / usual_total if usual_total else None,
            rise=_z_score(items, total, before[country], usual_total) if usual_total else None,
        )
        for country, items in now.most_common()
        if country
    ]


def by_source(db: sqlite3.Connection, number: int) -> list[SourceCoverage]:
    """Return the sources of a whole collection, the largest first."""
    query = "SELECT source, items FROM by_source WHERE collection = ? AND source != '' ORDER BY 2 DESC, 1"
    return _merge_spellings(db.execute(query, (number,)))


def sources_in(db: sqlite3.Connection, scope: CollectionDays, country: str | None) -> list[SourceCoverage]:
    """Return the sources of these days' items, or of one country's, the largest first."""
    condition, values = ("AND country = ?", [country]) if country else ("", [])
    rows = db.execute(
        "SELECT source, sum(items) FROM by_country_source WHERE collection = ? AND day BETWEEN ? AND ?"
        f" AND source != '' {condition} GROUP BY source ORDER BY 2 DESC, source",
        (scope.number, *scope.days, *values),
    )
    return _merge_spellings(rows)


def _merge_spellings(rows: Iterable[tuple[str, int]]) -> list[SourceCoverage]:
    """Count "BBC" and "bbc" as one, as `source:` does, under the spelling that comes first."""
    merged: dict[str, SourceCoverage] = {}
    for source, items in rows:
        merged.setdefault(value_key(source), SourceCoverage(source=source, items=0)).items += items
    return sorted(merged.values(), key=lambda row: -row.items)


def stored_values(db: sqlite3.Connection, field: str, collection: str | None) -> list[str]:
    """Return the sources, groups or labels in a collection, or in all. Other fields need no such list."""
    if field == "source":
        sql = "SELECT source FROM by_source WHERE collection = :number"
    elif field == "group":
        sql = "SELECT groups FROM by_groups WHERE collection = :number"
    elif FIELDS[field].is_label:
        sql = f"{_COUNTRIES} SELECT code FROM countries"
    else:
        return []
    numbers = db.execute(
        "SELECT number FROM collections WHERE name = coalesce(?, name)", (collection,)
    ).fetchall()
    values = [value for (number,) in numbers for (value,) in db.execute(sql, {"number": number}) if value]
    return group_names("\n".join(values).splitlines()) if field == "group" else values


def step_for(scope: CollectionDays) -> Step:
    """Return the shortest step that cuts the period into few enough points to draw."""
    first, last = replace(scope, with_undated=False).days
    return next(step for step, longest in _LONGEST_SPAN.items() if last - first < longest)


def timeline(
    db: sqlite3.Connection, scope: CollectionDays, country: str, step: Step, sources: list[str]
) -> list[TimelinePoint]:
    """Return a country's items per step, for each of `sources` and for the rest. Zeros are left out."""
    scope = replace(scope, with_undated=False)

    def per_step(table: str, **equal: str) -> Counter[date]:
        conditions = "".join(f" AND {column} = ?" for column in equal)
        query = f"SELECT day, items FROM {table} WHERE collection = ? AND day BETWEEN ? AND ?{conditions}"
        sums: Counter[date] = Counter()
        for day, items in db.execute(query, (scope.number, *scope.days, *equal.values())):
            sums[_STEP_START[step](date.fromordinal(day))] += items
        return sums

    everything = per_step("by_day")
    series: dict[str | None, Counter[date]] = {source: Counter() for source in sources}
    named = {value_key(source): source for source in sources}
    for spelling in stored_values(db, "source", scope.period.collection):
        if source := named.get(value_key(spelling)):
            series[source] += per_step("by_country_source", country=country, source=spelling)
    rest = per_step("by_country", country=country)
    for sums in series.values():
        rest.subtract(sums)
    series[None] = +rest
    points = (
        TimelinePoint(start=start, source=source, items=items, all_items=everything[start])
        for source, sums in series.items()
        for start, items in sums.items()
    )
    return sorted(points, key=lambda point: point.start)


def _country_sums(db: sqlite3.Connection, scope: CollectionDays) -> Counter[str]:
    first, last = scope.days
    rows = db.execute(_COUNTRY_SUMS, {"number": scope.number, "first": first, "last": last})
    return Counter({country: items for country, items in rows if items})


def _z_score(items: int, total: int, usual_items: int, usual_total: int) -> float:
    """The signed root of the likelihood-ratio statistic, which one or two items cannot inflate."""
    pooled = (items + usual_items) / (total + usual_total)
    cells = [
        (items, total * pooled),
        (total - items, total * (1 - pooled)),
        (usual_items, usual_total * pooled),
        (usual_total - usual_items, usual_total * (1 - pooled)),
    ]
    statistic = 2 * sum(seen * math.log(seen / expected) for seen, expected in cells if seen)
    return math.copysign(math.sqrt(max(statistic, 0)), items / total - usual_items / usual_total)
