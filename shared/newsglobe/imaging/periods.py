"""Days, weeks, months and years."""

from calendar import monthrange
from datetime import date

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.index.item_arrays import UNDATED
from newsglobe.imaging.selection.matches import SECONDS_A_DAY, day_of
from newsglobe.messages.images import MAX_PERIODS, Interval, Period, Span

MAX_PERIOD_WORDS = 5000

_LABEL_LENGTHS = {"day": 10, "month": 7, "year": 4}


def periods_over(times: Ints, by: Interval, least: int, k: int, span: Span) -> list[Period]:
    """Return empty periods, from the first to the last that has at least `least` of these times.

    One that reaches beyond `span` is cut to it, and marked as partial.
    """
    days, counts = np.unique(times[times != UNDATED] // SECONDS_A_DAY, return_counts=True)
    totals: dict[date, int] = {}
    for day, count in zip(days.tolist(), counts.tolist(), strict=True):
        since = _bounds(day_of(day * SECONDS_A_DAY), by)[0]
        totals[since] = totals.get(since, 0) + count
    full = [since for since, total in totals.items() if total >= least]
    most = min(MAX_PERIODS, MAX_PERIOD_WORDS // k)
    periods = [_period(full[0], by)] if full else []
    while periods and periods[-1].since < full[-1]:
        if len(periods) == most:
            message = f"the matches from {full[0]} on span more than {most} {by}s, the limit for {k} words"
            raise NoImageError("limit", f"{message}: narrow the dates, or take longer periods")
        periods.append(_period(date.fromordinal(periods[-1].until.toordinal() + 1), by))
    for period in periods:
        period.partial = period.since < span.since or period.until > span.until
        period.since, period.until = max(period.since, span.since), min(period.until, span.until)
    return periods


def _period(day: date, by: Interval) -> Period:
    since, until = _bounds(day, by)
    year, week, _ = since.isocalendar()
    label = since.isoformat()[: _LABEL_LENGTHS[by]] if by != "week" else f"{year:04}-W{week:02}"
    return Period(since=since, until=until, label=label, items=0)


def _bounds(day: date, by: Interval) -> tuple[date, date]:
    if by == "day":
        return day, day
    if by == "year":
        return day.replace(month=1, day=1), day.replace(month=12, day=31)
    if by == "month":
        return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    monday = day.toordinal() - day.weekday()
    return date.fromordinal(monday), date.fromordinal(min(monday + 6, date.max.toordinal()))
