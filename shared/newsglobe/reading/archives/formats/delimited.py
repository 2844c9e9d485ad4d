"""CSV and TSV, with whichever separator the header uses."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from newsglobe.reading.archives.rows import HEADER_DEPTH, Columns, RawRow, find_header, named_rows
from newsglobe.reading.archives.source import InputFile

_SEPARATORS = ",;\t|"
# A table of one column has no separator, so its commas are text.
_NO_SEPARATOR = "\x1f"
_QUOTED = re.compile(r'^\s*"(.*)"\s*$')
_MARKDOWN_FENCE = "```"
_LONGEST_CELL = 2**24


class DelimitedHeader(NamedTuple):
    """Holds a header's line, names and separator, and in `fit` how many wanted fields it supplies."""

    fit: int
    line: int
    names: list[str]
    separator: str


def delimited_header(source: InputFile, columns: Columns) -> DelimitedHeader | None:
    """Return the likeliest header, which may not fit, or None for a file without text."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    with source.text() as file:
        top = [line[:100_000] for line in islice(file, HEADER_DEPTH)]
    if not "".join(top).strip():
        return None
    headers = []
    for separator in _SEPARATORS:
        grid = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top]
        fit, position = find_header(grid, columns)
        headers.append(DelimitedHeader(fit, position + 1, grid[position], separator))
    best = max(headers, key=lambda header: (header.fit, len(header.names)))
    return best if len(best.names) > 1 else best._replace(separator=_NO_SEPARATOR)


def delimited_rows(source: InputFile, columns: Columns) -> Iterator[RawRow]:
    """Yield the rows below the header. Raises InputError if no header has the wanted columns."""
    header = delimited_header(source, columns)
    if header is None:
        return
    if not header.fit:
        raise columns.missing(header.names)
    faults: dict[int, str] = {}
    with source.text() as file:
        for row in named_rows(
            header.names, _records(islice(file, header.line, None), header, faults), "line"
        ):
            yield row._replace(fault=faults.pop(row.line)) if row.line in faults else row


def _records(
    lines: Iterable[str], header: DelimitedHeader, faults: dict[int, str]
) -> Iterator[tuple[int, list[str]]]:
    """Each record with its first line's number. A stray quote spoils its own line and swallows no other."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        for line in chain(_drain(again), lines):
            taken.append(line)
            # Files joined by `cat` keep their byte-order marks.
            yield "" if len(taken) == 1 and line.rstrip() == _MARKDOWN_FENCE else line.removeprefix("\ufeff")

    number = header.line + 1
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=header.separator, skipinitialspace=True, strict=True):
                if len(taken) > 1 and _are_whole_rows(taken, header):
                    raise csv.Error("two stray quotation marks have joined rows")
                yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            # Tab-separated files often have no quoting at all: "Never again", says minister
            cells = [_QUOTED.sub(r"\1", cell) for cell in taken[0].rstrip("\n").split(header.separator)]
            if len(cells) != len(header.names) or (header.separator in ",;" and taken[0].count('"') % 2):
                faults[number] = "a quotation mark is not closed, or not doubled inside quoted text"
            yield number, cells
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _are_whole_rows(lines: list[str], header: DelimitedHeader) -> bool:
    """Text has commas, but seldom tabs or bars: lines that each have a row's number of those are rows."""
    counts = {line.count(header.separator) + 1 for line in lines if line.strip()}
    return header.separator in "\t|" and counts == {len(header.names)}


def _drain(lines: deque[str]) -> Iterator[str]:
    while lines:
        yield lines.popleft()
