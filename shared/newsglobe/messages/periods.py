"""The day, week, month or year that a day lies in."""

from calendar import monthrange
from datetime import date

from newsglobe.messages.images import Interval, Period

_LABEL_LENGTHS = {"day": 10, "month": 7, "year": 4}


def period_of(day: date, by: Interval) -> Period:
    """Return the period that holds a day, with no items. Weeks are those of ISO 8601, from Monday."""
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
