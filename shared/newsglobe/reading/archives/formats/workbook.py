"""Excel and OpenDocument workbooks."""

from collections.abc import Iterator
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum

from newsglobe.errors import InputError
from newsglobe.reading.archives.rows import HEADER_DEPTH, Columns, RawRow, cell_text, find_header, named_rows
from newsglobe.reading.archives.source import InputFile


class _Sheet(NamedTuple):
    name: str
    fit: int
    header: list[str]
    below: list[tuple[int, list[str]]]


def workbook_rows(source: InputFile, columns: Columns, wanted: str | None) -> Iterator[RawRow]:
    """Yield the rows of the wanted sheet, or else of every sheet that holds the table."""
    try:
        with source.binary() as file:
            workbook = CalamineWorkbook.from_filelike(file)
        names = [about.name for about in workbook.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
        chosen = [name for name in names if wanted is None or name.casefold() == wanted.casefold()]
        if not chosen:
            raise InputError(f"no sheet is called {wanted!r}; there are {', '.join(map(repr, names))}")
        sheets = [sheet for name in chosen if (sheet := _read_sheet(workbook, name, columns))]
    except CalamineError as error:
        raise InputError(f"not a workbook that can be read: {error}") from None
    best = max((sheet.fit for sheet in sheets), default=None)
    if best == 0:
        raise columns.missing(max(sheets, key=lambda sheet: len(sheet.below)).header)
    for sheet in sheets:
        # One familiar word, such as "Description" on a sheet of notes, does not make a second table.
        if sheet.fit == best or sheet.fit > 1:
            unit = f"sheet {sheet.name!r}, row" if len(sheets) > 1 else "row"
            yield from named_rows(sheet.header, sheet.below, unit)


def _read_sheet(workbook: CalamineWorkbook, name: str, columns: Columns) -> _Sheet | None:
    try:
        cells = workbook.get_sheet_by_name(name, load_merged_cells=True)
        merged = cells.merged_cell_ranges
    except MergedCellsNotSupported:
        cells, merged = workbook.get_sheet_by_name(name, load_merged_cells=False), []
    if cells.start is None:
        return None
    top, left = cells.start
    grid = [list(map(cell_text, row)) for row in cells.to_python()]
    fit, position = find_header(grid[:HEADER_DEPTH], columns)
    # A date merged over the rows of its day is stored in the first alone.
    for (first, column), (last, _) in merged:
        if first - top > position and 0 <= column - left < cells.width:
            for row in grid[first - top + 1 : last - top + 1]:
                row[column - left] = grid[first - top][column - left]
    return _Sheet(name, fit, grid[position], list(enumerate(grid[position + 1 :], top + position + 2)))
