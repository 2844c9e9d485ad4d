"""Writing CSV that a spreadsheet opens rightly, and will not run."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

_FORMULA = re.compile(r"[\t\r]|\s*[=+@＝＋－＠-]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")


class CsvStyle(NamedTuple):
    """Says how to write CSV. Excel reads UTF-8 only when it is `marked` with a byte-order mark.

    The mark trips up other programs, so it is off by default.
    """

    separator: str = ","
    marked: bool = False


def write_csv(path: Path, rows: Iterable[Iterable[object]], style: CsvStyle) -> None:
    """Write the rows to a file, with every cell passed through `safe_cell`."""
    with path.open(
        "w", encoding="utf-8-sig" if style.marked else "utf-8", errors="replace", newline=""
    ) as file:
        csv.writer(file, delimiter=style.separator).writerows(map(safe_cell, row) for row in rows)


def safe_cell(value: object) -> str:
    """Return the value as CSV text, with an apostrophe before what would be taken for a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
