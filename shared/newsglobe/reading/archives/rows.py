"""Rows, and the header that names their cells."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import NamedTuple

from newsglobe.errors import InputError

# How far down a header may lie, under titles and export details.
HEADER_DEPTH = 50
_RECORDS_SAMPLED = 1000
_FEWEST_CODES = 3
_LONGEST_NAME = 40
# Words that headers put beside a field's name, and that leave its meaning alone.
_FILLERS = (
    *("article", "news", "story", "item", "doc", "document", "post", "page", "entry", "text", "txt"),
    *("main", "full", "original", "raw", "clean", "cleaned", "plain", "html", "rendered", "fields"),
    *("utc", "gmt", "iso", "str", "string"),
)


class RawRow(NamedTuple):
    """Holds a row's cells. `line` counts from 1 in `unit`; `fault` says why they cannot be trusted."""

    line: int
    cells: Mapping[str, object]
    fault: str | None = None
    unit: str = "line"

    def place(self, file: str) -> str:
        """Return where the row is, as in "news.csv, line 7"."""
        return f"{file}, {self.unit} {self.line}"


@dataclass(frozen=True)
class Columns:
    """Describes the fields wanted from a table, each with its usual names, best first.

    A header needs one field of each group in `required`, and every column that the user has `named`.
    `codes` gives the field of names so short that they count only when several come together.
    """

    usual: Mapping[str, Sequence[str]]
    required: Sequence[Sequence[str]]
    named: Mapping[str, str] = field(default_factory=dict)
    advice: str = ""
    codes: Mapping[str, str] = field(default_factory=dict)

    def locate(self, header: Iterable[str]) -> dict[str, str]:
        """Return the best column of each field that has one."""
        return {key: columns[0] for key, columns in self.candidates(header).items()}

    def candidates(self, header: Iterable[str]) -> dict[str, list[str]]:
        """Return the columns that may hold each field, best first. A usual name beats a longer form."""
        free: dict[str, str] = {}
        for name in header:
            free.setdefault(_bare(name), name)
        found = {key: [free[_bare(name)]] for key, name in self.named.items() if _bare(name) in free}
        free = {bare: name for bare, name in free.items() if [name] not in found.values()}
        ranks = self._ranks
        if sum(code in free for code in self.codes) >= _FEWEST_CODES:
            ranks = ranks | {code: (0, key) for code, key in self.codes.items()}
        matches = [
            (bare not in ranks, *rank, name)
            for bare, name in free.items()
            if (rank := ranks.get(bare) or ranks.get(_without_fillers(name)))
        ]
        for *_, key, name in sorted(matches):
            if key not in self.named and self.usual[key]:
                found.setdefault(key, []).append(name)
        return found

    @cached_property
    def _ranks(self) -> dict[str, tuple[int, str]]:
        ranks: dict[str, tuple[int, str]] = {}
        for key, names in self.usual.items():
            for rank, name in enumerate(names, 1):
                if key not in self.named:
                    ranks.setdefault(_bare(name), (rank, key))
        return ranks

    def fit(self, header: Iterable[str]) -> int:
        """Return how many fields these names supply, or zero if they cannot be the header."""
        found = self.locate(header)
        groups = [*self.required, *([key] for key in self.named)]
        return len(found) if all(any(key in found for key in group) for group in groups) else 0

    def missing(self, header: Sequence[str]) -> InputError:
        """Return the error that names the columns which this header lacks."""
        found = self.locate(header)
        wanted = [repr(name) for key, name in self.named.items() if key not in found] or [
            " or ".join(group) for group in self.required if not any(key in found for key in group)
        ]
        shown = ", ".join(repr(name[:30]) for name in header[:20] if name)
        return InputError(f"found no column for {' and '.join(wanted)} among {shown}{self.advice}")


@lru_cache(maxsize=4096)
def _bare(name: str) -> str:
    # Accents go too, as headers are often typed without them.
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", name).casefold()) or name.strip()


def _without_fillers(name: str) -> str:
    """Return "headline" for "headline_text", "newsHeadline" and "Headline (clean)"."""
    if len(name) > _LONGEST_NAME:
        return ""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())
    return _bare("".join([word for word in words if word not in _FILLERS] or words[-1:]))


def cell_text(value: object) -> str:
    """Return a cell as it looks in a spreadsheet."""
    if isinstance(value, str):
        return value
    # pandas' NA is neither equal nor unequal to itself.
    if value is None or type(value).__name__ == "NAType" or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, default=str)
    return value.isoformat() if isinstance(value, date | time) else str(value)


def find_header(top: Sequence[Sequence[str]], columns: Columns) -> tuple[int, int]:
    """Return the best fit among a table's first rows and its position, or the widest row's if none fits."""
    widths = [sum(1 for cell in row if cell.strip()) for row in top]

    def merit(position: int) -> tuple[int, int]:
        fit, width = columns.fit(top[position]), widths[position]
        # One familiar word below a row just as full is data, such as "article" in a column of kinds.
        if fit == 1 and position and (widths[position - 1] >= width or max(widths[:position]) >= width > 1):
            fit = 0
        return fit, width

    # A title above the header may fit too ("Title: my export"), but it has fewer of the fields.
    best = max(range(len(top)), key=merit)
    return merit(best)[0], best


def named_rows(header: Sequence[str], grid: Iterable[tuple[int, list[str]]], unit: str) -> Iterator[RawRow]:
    """Yield the rows below a header, without the empty ones and the header's repeats in joined files."""
    names = distinct_names(name.strip() for name in header)
    width = len(names)
    for line, cells in grid:
        if cells == header or not any(map(str.strip, cells)):
            continue
        if len(cells) < width:
            cells += [""] * (width - len(cells))
        named, fault = dict(zip(names, cells, strict=False)), None
        if len(cells) > width and any(map(str.strip, cells[width:])):
            fault = f"{len(cells)} cells under a header of {width}; text holding the separator needs quotes"
            named |= {f"column {number}": cell for number, cell in enumerate(cells[width:], width + 1)}
        yield RawRow(line, named, fault, unit)


def require_columns(rows: Iterator[RawRow], columns: Columns) -> Iterator[RawRow]:
    """Return records whose keys have the wanted columns. One InputError beats a fault on every row."""
    sample: list[RawRow] = []
    keys: dict[str, None] = {}
    for row in islice(rows, _RECORDS_SAMPLED):
        sample.append(row)
        keys |= dict.fromkeys(() if row.fault else row.cells)
        if columns.fit(keys):
            break
    if keys and not columns.fit(keys):
        raise columns.missing(list(keys))
    return chain(sample, rows)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Return the names with " (2)", " (3)" and so on after those that repeat."""
    distinct: dict[str, None] = {}
    for name in names:
        candidate, copies = name, 1
        while candidate in distinct:
            copies += 1
            candidate = f"{name} ({copies})"
        distinct[candidate] = None
    return list(distinct)
