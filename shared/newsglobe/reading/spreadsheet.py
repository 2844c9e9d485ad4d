"""Writing cells that a spreadsheet will not run."""

import re

_FORMULA = re.compile(r"[\t\r]|\s*[=+@＝＋－＠-]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")


def safe_cell(value: object) -> str:
    """The value as CSV text, with an apostrophe before what would be taken for a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
