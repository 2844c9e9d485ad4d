"""Days, weeks, months and years."""

from datetime import date

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.index.item_arrays import UNDATED
from newsglobe.imaging.selection.matches import SECONDS_A_DAY, day_of
from newsglobe.messages.images import MAX_PERIODS, Interval, Period, Span
from newsglobe.messages.periods import period_of

MAX_PERIOD_WORDS = 5000


def periods_over(times: Ints, by: Interval, least: int, k: int, span: Span) -> list[Period]:
    """Return empty periods, from the first to the last that has at least `least` of these times.

    One that reaches beyond `span` is cut to it, and marked as partial.
    """
    days, counts = np.unique(times[times != UNDATED] // SECONDS_A_DAY, return_counts=True)
    totals: dict[date, int] = {}
    for day, count in zip(days.tolist(), counts.tolist(), strict=True):
        since = period_of(day_of(day * SECONDS_A_DAY), by).since
        totals[since] = totals.get(since, 0) + count
    full = [since for since, total in totals.items() if total >= least]
    most = min(MAX_PERIODS, MAX_PERIOD_WORDS // k)
    periods = [period_of(full[0], by)] if full else []
    while periods and periods[-1].since < full[-1]:
        if len(periods) == most:
            message = f"the matches from {full[0]} on span more than {most} {by}s, the limit for {k} words"
            raise NoImageError("limit", f"{message}: narrow the dates, or take longer periods")
        periods.append(period_of(date.fromordinal(periods[-1].until.toordinal() + 1), by))
    for period in periods:
        period.partial = period.since < span.since or period.until > span.until
        period.since, period.until = max(period.since, span.since), min(period.until, span.until)
    return periods
