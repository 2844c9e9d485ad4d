"""A row's date, which may lie in several columns, and whose meaning may depend on the other rows."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property, lru_cache
from itertools import islice
from statistics import median_high
from typing import Literal

from newsglobe.errors import InputError
from newsglobe.reading.archives.item_fields import filled_text
from newsglobe.reading.archives.rows import Columns, RawRow
from newsglobe.reading.dates import AmbiguousDateError, ends_in_year, parse_date, shows_day_first

DateOrder = Literal["day-first", "month-first"]

_PART_NAMES = {
    "year": "year yyyy pub_year publication_year jahr année año ano anno rok год السنة 年 年份",
    "month": "month mm pub_month publication_month monat mois mes mese miesiąc месяц الشهر 月 月份",
    "day": "day dd day_of_month pub_day publication_day tag jour día giorno dzień день اليوم 日",
    "time": "time et pub_time publication_time uhrzeit zeit heure hora ora godzina время الوقت 時刻 时间",
}
_PARTS = Columns({part: names.split() for part, names in _PART_NAMES.items()}, required=())
# These are dates in one table, and weekdays, clock times or a payload in another. "Data" is Italian.
_MAYBE_DATES = ("data", "day", "time", "zeit", "jour")
_FEW = 5
_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d)?(?: ?[A-Za-z]{1,4}){0,2}")
_MIDNIGHT = re.compile(r"[T ]00:00:00$")
# Not a date in figures such as 202503041030.
_COUNT = re.compile(r"(?!(?:19|20)\d\d[01]\d[0-3]\d(?:\d{4}|\d{6})?$)-?\d+(?:\.\d+)?")
_COUNTS_SAMPLED = 1000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SAY_WHICH = "; say which with --date-order day-first or --date-order month-first"


class RowDates:
    """Reads the dates of one table. `rows` starts the table again, for what one date cannot settle."""

    def __init__(
        self, name: str, columns: Columns, rows: Callable[[], Iterator[RawRow]], order: DateOrder | None
    ) -> None:
        self._name, self._columns, self._rows, self._order = name, columns, rows, order
        self._locate = lru_cache(maxsize=256)(self._date_columns)
        self.has_column = False

    def of(self, row: RawRow) -> datetime | None:
        """Return the row's date. Raises ValueError for what is none, and InputError if it is ambiguous."""
        if not (text := self._text(row.cells)):
            return None
        if _COUNT.fullmatch(text) and self._per_second and abs(float(text) / self._per_second) < 5e9:
            moment = _EPOCH + timedelta(seconds=float(text) / self._per_second)
        else:
            try:
                # Only a date such as 01/02/2024 is worth a look through the whole file.
                moment = parse_date(text, day_first=self._day_first if ends_in_year(text) else None)
            except AmbiguousDateError as error:
                raise InputError(f"{row.place(self._name)}: {error}{_SAY_WHICH}") from None
        return None if moment == _EPOCH else moment

    def _date_columns(self, header: tuple[str, ...]) -> tuple[list[str], dict[str, str]]:
        if not self._columns.usual["published"]:
            return [], {}
        whole, parts = self._columns.candidates(header).get("published", []), _PARTS.locate(header)
        if "published" in self._columns.named or not ("year" in parts and "month" in parts):
            parts = {"time": parts["time"]} if "time" in parts else {}
        if not whole and "year" not in parts:
            whole = [name for name in header if name.casefold() in _MAYBE_DATES and self._holds_dates(name)]
        self.has_column = self.has_column or bool(whole) or "year" in parts
        return whole, parts

    def _holds_dates(self, column: str) -> bool:
        texts = (filled_text(row.cells, [column]) for row in self._rows() if column in row.cells)
        for text in islice(filter(None, texts), _FEW):
            with suppress(ValueError):
                return len(text) > len("2025") and bool(
                    parse_date(text, day_first=shows_day_first(text) is not False)
                )
        return False

    def _text(self, cells: Mapping[str, object]) -> str:
        whole, parts = self._locate(tuple(cells))
        text = filled_text(cells, whole)
        if not parts:
            return text
        # pandas writes 3.0 in a column that has gaps.
        year, month, day, time = (
            filled_text(cells, [parts[part]]).removesuffix(".0") if part in parts else ""
            for part in _PART_NAMES
        )
        # Beside a year and a month, "date" is the day of the month.
        if year and month and text.isdigit() and len(text) <= 2:
            day, text = text, ""
        if not text and year and month:
            day = day if day.isdigit() else "1"
            text = f"{year}/{month}/{day}" if month.isdigit() else f"{day} {month} {year}"
        if (
            text
            and _CLOCK.fullmatch(time)
            and ":" not in (date := _MIDNIGHT.sub("", text))
            and not date.isdigit()
        ):
            return f"{date} {time}"
        return text

    def _texts(self) -> Iterator[tuple[RawRow, str]]:
        return ((row, self._text(row.cells)) for row in self._rows() if not row.fault)

    @cached_property
    def _per_second(self) -> float | None:
        """The unit of a column of Unix times. Early 1970 in milliseconds looks like 2022 in seconds."""
        sizes = (abs(float(text)) for _, text in self._texts() if _COUNT.fullmatch(text))
        typical = median_high(list(islice(filter(None, sizes), _COUNTS_SAMPLED)) or [0])
        return next((unit for unit in (1, 1e3, 1e6, 1e9) if typical >= 1e8 and typical / unit < 5e9), None)

    @cached_property
    def _day_first(self) -> bool | None:
        if self._order:
            return self._order == "day-first"
        proofs: dict[bool, str] = {}
        for row, text in self._texts():
            if (day_first := shows_day_first(text)) is not None:
                proofs.setdefault(day_first, f"{text!r} in {row.unit} {row.line}")
        if len(proofs) > 1:
            both = f"{proofs[True]} has the day first, but {proofs[False]} the month"
            raise InputError(f"{self._name}: {both}{_SAY_WHICH}")
        return next(iter(proofs), None)
