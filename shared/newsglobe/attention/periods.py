"""The periods that attention is counted in. A time is a number of whole hours since 1970, in UTC."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from newsglobe.attention.models import Step
from newsglobe.errors import InputError
from newsglobe.messages.periods import period_of

MAX_PERIODS = 50_000

_EPOCH, _HOUR = datetime(1970, 1, 1, tzinfo=UTC), timedelta(hours=1)
_LEAST_HOURS = {"hour": 1, "day": 24, "week": 7 * 24, "month": 28 * 24, "year": 365 * 24}


class CountedPeriod(NamedTuple):
    """A period has all its `hours`, even where it is `partial` and only some of them are counted."""

    label: str
    start: datetime
    hours: range
    partial: bool


def hour_of(moment: datetime) -> int:
    """Return the hour in which a moment lies."""
    return (moment - _EPOCH) // _HOUR


def hours_of(first: date, last: date) -> range:
    """Return the hours of these days, both included."""
    return range((first - _EPOCH.date()).days * 24, (last - _EPOCH.date()).days * 24 + 24)


def periods_of(hours: range, by: Step, covered: range) -> list[CountedPeriod]:
    """Return the periods that hold these hours. One that reaches beyond `covered` is partial."""
    if len(hours) > MAX_PERIODS * _LEAST_HOURS[by]:
        first, last = ((_EPOCH + hour * _HOUR).date() for hour in (hours[0], hours[-1]))
        advice = "narrow the dates, or take longer periods"
        raise InputError(f"{first} to {last} is more than {MAX_PERIODS:,} {by}s: {advice}")
    periods, hour = [], hours.start
    while hour < hours.stop:
        moment = _EPOCH + hour * _HOUR
        if by == "hour":
            label, own = f"{moment.date()} {moment.hour:02}:00", range(hour, hour + 1)
        else:
            period = period_of(moment.date(), by)
            label, own = period.label, hours_of(period.since, period.until)
        partial = own[0] not in covered or own[-1] not in covered
        periods.append(CountedPeriod(label, _EPOCH + own.start * _HOUR, own, partial))
        hour = own.stop
    return periods
