"""Excel and OpenDocument workbooks."""

from collections.abc import Iterator

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from newsglobe.errors import NewsglobeError
from newsglobe.reading.rows import HEADER_DEPTH, Columns, Row, cell_text, find_header, named_rows
from newsglobe.reading.source import Source


def workbook_rows(source: Source, columns: Columns, sheet: str | None) -> Iterator[Row]:
    """The rows of the named sheet, or else of every sheet that holds the table."""
    grids = {name: grid for name, grid in _grids(source, sheet) if grid}
    headers = {name: find_header(grid[:HEADER_DEPTH], columns) for name, grid in grids.items()}
    if not headers:
        return
    best = max(headers, key=lambda name: headers[name][0])
    if not headers[best][0]:
        raise columns.missing(grids[best][headers[best][1]])
    for name, (fit, position) in headers.items():
        # One familiar word, such as "Description" on a sheet of notes, does not make a second table.
        if fit >= min(headers[best][0], 2):
            below = enumerate(grids[name][position + 1 :], position + 2)
            unit = f"sheet {name!r}, row" if len(grids) > 1 else "row"
            yield from named_rows(grids[name][position], below, unit)


def _grids(source: Source, sheet: str | None) -> Iterator[tuple[str, list[list[str]]]]:
    try:
        with source.binary() as file:
            workbook = CalamineWorkbook.from_filelike(file)
        names = [about.name for about in workbook.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
        chosen = [name for name in names if sheet is None or name.casefold() == sheet.casefold()]
        if not chosen:
            raise NewsglobeError(f"no sheet is called {sheet!r}; there are {', '.join(map(repr, names))}")
        for name in chosen:
            cells = workbook.get_sheet_by_name(name)
            top, _ = cells.start or (0, 0)
            # The empty rows above the table keep the numbers that the spreadsheet shows.
            rows = [list(map(cell_text, row)) for row in cells.to_python()]
            yield name, [[] for _ in range(top)] + rows
    except CalamineError as error:
        raise NewsglobeError(f"not a workbook that can be read: {error}") from None
