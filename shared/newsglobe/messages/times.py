"""The types of every time and day in a message, and how digits alone are read as one."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

_NUMBER = re.compile(r"\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)\s*", re.ASCII)
_CALENDAR_DIGITS = re.compile(r"(1[6-9]\d\d|20\d\d)(\d\d)(\d\d)(\d\d)?(\d\d)?(\d\d)?", re.ASCII)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ADVICE = "write a time such as 2025-03-04T12:00:00Z"


def _read_digits(value: object) -> object:
    """Pydantic takes any number for Unix time, which would make 20250304 a day in 1970."""
    if isinstance(value, str) and value[4:5] == "-":
        return value
    if isinstance(value, str | int | float) and (number := _NUMBER.fullmatch(str(value))):
        return _time_of_number(float(number[1]))
    if isinstance(value, str):
        with suppress(ValueError):  # ISO 8601's short form, 20250304T120000Z.
            return datetime.fromisoformat(value)
    return value


def _time_of_number(number: float) -> datetime:
    digits = f"{abs(number):.0f}"
    by_calendar = None
    if number > 0 and number.is_integer() and (parts := _CALENDAR_DIGITS.fullmatch(digits)):
        year, month, day, hour, minute, second = (int(part or 0) for part in parts.groups())
        with suppress(ValueError):
            by_calendar = datetime(year, month, day, hour, minute, second, tzinfo=UTC)
    if by_calendar and len(digits) != 10:
        return by_calendar
    if len(digits) not in (9, 10, 12, 13):
        raise ValueError(f"this number is no date, nor a likely Unix time: {_ADVICE}")
    unix_time = _EPOCH + (timedelta(seconds=number) if len(digits) <= 10 else timedelta(milliseconds=number))
    if by_calendar and unix_time > datetime.now(UTC) + timedelta(days=366):
        raise ValueError(f"this number could be a date with an hour, or a Unix time: {_ADVICE}")
    return unix_time


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except OverflowError as error:
        raise ValueError("the time is outside the calendar") from error


UtcTime = Annotated[datetime, BeforeValidator(_read_digits), AfterValidator(_in_utc)]
Day = Annotated[date, BeforeValidator(_read_digits)]
