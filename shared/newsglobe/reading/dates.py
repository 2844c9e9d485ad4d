"""Dates as feeds, spreadsheets and people write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from newsglobe.reading.date_names import ZONE_HOURS, month_number, weekdays_named

_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_COMPACT = re.compile(r"((?:1[89]|20)\d\d[01]\d[0-3]\d)(\d{4}|\d{6})?")
_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_YEAR_FIRST = re.compile(r"(?<![\d:])(\d{4}) ?[./年년-] ?(\d\d?) ?[./月월-] ?(\d\d?)(?![\d:])")
_MONTH_ONLY = re.compile(r"(\d{4})(?:-(\d\d))?")
_CLOCK = re.compile(
    r"(?<!\d)(\d\d?)(?:[:h時时시] ?(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b\.?)?"
    r"(?: ?(?:GMT|UTC?)? ?([+-])(\d\d?)(?::?(\d\d))?(?![\d./-]))?",
    re.IGNORECASE,
)
_DOTTED_CLOCK = re.compile(r"(\d{4}\D* )(\d\d?(?:\.\d\d){1,2})(?![\d.])")
_AFTERNOON = re.compile("午後|下午|晚上|오후")
_PLACE_ZONE = re.compile(r"[A-Z][a-z]+(?:/[A-Z][A-Za-z_-]+)+")
_US_ZONE = re.compile(r"\W*([ECMP])(?:astern|entral|ountain|acific)(?: ([SD])(?:tandard|aylight))? Time")
_UNIVERSAL = re.compile(r"\b(?:GMT|UTC?|Z|WET|WEZ|Greenwich|Universal)\b", re.IGNORECASE)
# What stands right after a time and can only be a zone.
_SOME_ZONE = re.compile(
    r"\W*((?!(?:SAT|O[CK]T|SEP?T|AOUT|MR[TZ])\b)[A-Z]{1,4}[TZ]|(?:[A-Z][a-z]+ )+Time|[A-Z][a-z]+/[A-Z]\w+)\b"
)
_WORD = re.compile(r"[^\d\s,،.:/+|()\[\]'’-]+")


class AmbiguousDateError(ValueError):
    """Day and month could be either way round, as in 01/02/2024."""


class _UnknownZoneError(ValueError):
    pass


def parse_date(value: str | float, *, day_first: bool | None = None) -> datetime:
    """Return the moment in UTC, which is also the zone of a date that names none.

    Raises ValueError for no date or an unknown zone, and AmbiguousDateError if `day_first` is needed.
    """
    text = str(value).strip()
    try:
        moment = _standard(text) or _written(text, day_first)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (AmbiguousDateError, _UnknownZoneError):
        raise
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{text[:60]!r} is not a date") from error


def ends_in_year(text: str) -> bool:
    """Return whether the date is in figures with the year last, so that the order of the rest matters."""
    return not text[:4].isdigit() and bool(_YEAR_LAST.search(_ascii_digits(text)))


def shows_day_first(text: str) -> bool | None:
    """Return what a date proves about its file: True for 31/01/2024, False for 1/31/2024, else None.

    A weekday proves it too, if it fits only one reading.
    """
    match = _YEAR_LAST.search(text := _ascii_digits(text))
    if not match:
        return None
    first, second = int(match[1]), int(match[3])
    if match[2] != "." and 0 < min(first, second) <= max(first, second) <= 12:
        named, year = weekdays_named(_WORD.findall(text[: match.start()])), max(_full_year(match[4]), 1)
        day_first, month_first = date(year, second, first).weekday(), date(year, first, second).weekday()
        return day_first in named if (day_first in named) != (month_first in named) else None
    return True if second <= 12 < first <= 31 else False if first <= 12 < second <= 31 else None


def _standard(text: str) -> datetime | None:
    if text[4:5] == "-":
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    elif match := _COMPACT.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(f"{match[1]}T{match[2] or '00'}")
    if match := _MONTH_ONLY.fullmatch(text):
        return datetime(int(match[1]), int(match[2] or 1), 1, tzinfo=UTC)
    if _NUMBER.fullmatch(text):
        return _counted(float(text.replace(",", ".")))
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return None


def _counted(number: float) -> datetime:
    """A spreadsheet's days since 1900, or Unix time in seconds or finer: their sizes tell them apart."""
    if 10_000 <= number < 80_000:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for per_second in (1, 1e3, 1e6, 1e9):
        if number == 0 or 1e8 <= number / per_second < 5e9:
            return datetime.fromtimestamp(number / per_second, UTC)
    raise ValueError("the number is no count of days or seconds")


def _ascii_digits(text: str) -> str:
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    visible = (letter for letter in text if unicodedata.category(letter) != "Cf")
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in visible)


@lru_cache(maxsize=4096)
def _written(text: str, day_first: bool | None) -> datetime:
    text = " ".join(_ascii_digits(text).split())
    text = _DOTTED_CLOCK.sub(lambda found: found[1] + found[2].replace(".", ":"), text)
    clock = _CLOCK.search(text)
    rest = f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text
    year, month, day = _calendar_day(rest, day_first)
    if not clock:
        return datetime(year, month, day, tzinfo=UTC)
    hour, minute, second = (int(part or 0) for part in clock.group(1, 2, 3))
    half = "p" if _AFTERNOON.search(text) else (clock[4] or "").lower()
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    if hour > 24 or minute > 59 or second > 60:
        raise ValueError("no such time")
    midnight = datetime(year, month, day, tzinfo=_zone(clock, rest))
    return midnight + timedelta(hours=hour, minutes=minute, seconds=second)


def _calendar_day(text: str, day_first: bool | None) -> tuple[int, int, int]:
    if match := _YEAR_FIRST.search(text):
        return int(match[1]), int(match[2]), int(match[3])
    if match := _YEAR_LAST.search(text):
        first, second = int(match[1]), int(match[3])
        if day_first is None:
            day_first = shows_day_first(text)
        # Nobody who writes the month first uses full stops.
        if day_first is None and match[2] != "." and first != second and max(first, second) <= 12:
            raise AmbiguousDateError(f"{match[0]!r} could have the day or the month first")
        month, day = (first, second) if day_first is False else (second, first)
        return _full_year(match[4]), month, day
    month = month_number(_WORD.findall(text))
    numbers = re.findall(r"\d+", text)
    if len(numbers) == 1 and len(numbers[0]) == 4:
        return int(numbers[0]), month, 1
    if len(numbers) < 2:
        raise ValueError("the day or the year is missing")
    day_text, year_text = numbers[1::-1] if len(numbers[0]) == 4 else numbers[:2]
    return _full_year(year_text), month, int(day_text)


def _full_year(digits: str) -> int:
    if len(digits) == 4:
        return int(digits)
    if len(digits) != 2:
        raise ValueError("no such year")
    return int(digits) + (1900 if int(digits) >= 50 else 2000)


def _zone(clock: re.Match[str], rest: str) -> tzinfo:
    if clock[5]:
        offset = timedelta(hours=int(clock[6]), minutes=int(clock[7] or 0))
        return timezone(-offset if clock[5] == "-" else offset)
    if place := _PLACE_ZONE.search(rest):
        with suppress(ZoneInfoNotFoundError, OSError):  # "America/Indiana" is a folder of zones.
            return ZoneInfo(place[0])
    after = clock.string[clock.end() :]
    written_out = ["".join(us.groups("")) + "T"] if (us := _US_ZONE.match(after)) else []
    # In lower case, only the word after the time: "est" and "et" are French too.
    following = [word.upper() for word in _WORD.findall(after)[:1] if len(word) > 2]
    for word in [*written_out, *reversed(_WORD.findall(rest)), *following]:
        zone = ZONE_HOURS.get(word)
        if zone is not None:
            return ZoneInfo(zone) if isinstance(zone, str) else timezone(timedelta(hours=zone))
    if (unknown := _SOME_ZONE.match(after)) and not _UNIVERSAL.search(after):
        raise _UnknownZoneError(
            f"the time zone {unknown[1]!r} is unknown; write it as an offset, such as +0100"
        )
    return UTC
