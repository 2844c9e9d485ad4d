"""Writing CSV that a spreadsheet opens rightly, and will not run."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

_FORMULA = re.compile(r"[\t\r]|\s*[=+@＝＋－＠-]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")


class CsvStyle(NamedTuple):
    """Excel reads UTF-8 only when it is `marked` with a byte-order mark, which trips up other programs."""

    separator: str = ","
    marked: bool = False


def write_csv(path: Path, rows: Iterable[Iterable[object]], style: CsvStyle) -> None:
    with path.open(
        "w", encoding="utf-8-sig" if style.marked else "utf-8", errors="replace", newline=""
    ) as file:
        csv.writer(file, delimiter=style.separator).writerows(map(safe_cell, row) for row in rows)


def safe_cell(value: object) -> str:
    """The value as CSV text, with an apostrophe before what would be taken for a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
