"""Archives of news, in any of the usual formats, into items."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike, fspath
from typing import Any, NamedTuple

from newsglobe.messages.base import explain
from newsglobe.messages.items import Item
from newsglobe.reading.archives.distinct_ids import DistinctIds
from newsglobe.reading.archives.folders import sources_in
from newsglobe.reading.archives.formats.frames import TableInMemory, is_frame
from newsglobe.reading.archives.item_fields import field_values, item_columns
from newsglobe.reading.archives.row_dates import DateOrder as DateOrder
from newsglobe.reading.archives.row_dates import RowDates
from newsglobe.reading.archives.rows import RawRow, cell_text
from newsglobe.reading.archives.source import check_exists
from newsglobe.reading.archives.spreadsheet import CsvStyle
from newsglobe.reading.archives.table import Format, TableFile
from newsglobe.reading.inputs import ItemChecksum

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]

_log = logging.getLogger("newsglobe")
_DATE_WORDS = ("dat", "time", "pub", "when")


@dataclass(frozen=True)
class BadRow:
    """Says where a row is that gave no item, and why."""

    place: str
    reason: str

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"


class ArchiveRow(NamedTuple):
    """Holds a row's own cells, with the item or fault that came of them."""

    cells: Mapping[str, object]
    result: Item | BadRow
    style: CsvStyle


@dataclass(frozen=True)
class ArchiveReader:
    """Reads archives with these options. `warn` hears of what was read, but perhaps not as expected."""

    columns: Mapping[str, str] = field(default_factory=dict)
    format: Format | None = None
    encoding: str | None = None
    sheet: str | None = None
    date_order: DateOrder | None = None
    warn: Callable[[str], None] = _log.warning
    formats_read: set[Format] = field(default_factory=set, compare=False)

    def records(self, paths: Paths) -> Generator[ArchiveRow, None, None]:
        """Yield every row that is not empty, in order. No two items have one id."""
        names = path_names(paths)
        for name in names:
            check_exists(name)
        columns = item_columns(self.columns)
        with closing(DistinctIds()) as ids:
            for name in names:
                for source in sources_in(name, self.encoding, self.warn):
                    table = TableFile(source, columns, self.format, self.sheet)
                    yield from _File(table, self, ids).records()
                    self.formats_read.add(table.kind)

    def records_in_memory(self, data: Any) -> Generator[ArchiveRow, None, None]:
        """Yield every row of a data frame, or of a list of dicts or texts, empty or not."""
        checksum = ItemChecksum()
        with closing(DistinctIds()) as ids:
            for record in _File(TableInMemory(data, item_columns(self.columns)), self, ids).records():
                if isinstance(record.result, Item):
                    checksum.add(record.result)
                yield record
        checksum.note()


def read(
    paths: Any,
    *,
    columns: Mapping[str, str] | None = None,
    format: Format | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    date_order: DateOrder | None = None,
    on_bad_row: Callable[[BadRow], None] | None = None,
) -> Iterator[Item]:
    """Yield the items of files, folders, a frame or a list of dicts, in order; "-" is standard input.

    `columns` names the column of a field, as in {"title": "Überschrift"}. A bad row goes to `on_bad_row`, or
    else is logged. A file that cannot be read, or whose dates are ambiguous, raises InputError.
    """
    reader = ArchiveReader(columns or {}, format, encoding, sheet, date_order)
    in_memory = is_frame(paths) or (isinstance(paths, list) and any(isinstance(x, Mapping) for x in paths))
    return good_items(reader.records_in_memory(paths) if in_memory else reader.records(paths), on_bad_row)


def path_names(paths: Paths) -> list[str]:
    """Return the name of one path, or those of several."""
    return [fspath(path) for path in ([paths] if isinstance(paths, str | PathLike) else paths)]


def good_items(
    records: Iterable[ArchiveRow], on_bad_row: Callable[[BadRow], None] | None = None
) -> Iterator[Item]:
    """Yield the rows' items. A bad row goes to `on_bad_row`, or else is logged."""
    for _, result, _ in records:
        if isinstance(result, BadRow):
            (on_bad_row or _log.warning)(result)
        else:
            yield result


class _File:
    def __init__(self, table: TableFile | TableInMemory, reader: ArchiveReader, ids: DistinctIds) -> None:
        self._table, self._reader, self._ids = table, reader, ids
        self._in_memory = isinstance(table, TableInMemory)
        self._name = table.name if isinstance(table, TableInMemory) else table.source.name
        self._locate = lru_cache(maxsize=256)(table.columns.candidates)
        self._dates = RowDates(self._name, table.columns, table.rows, reader.date_order)

    def records(self) -> Iterator[ArchiveRow]:
        row, style = None, self._table.style()
        header: tuple[str, ...] = ()
        for row in self._table.rows():
            result: Item | BadRow
            try:
                result = BadRow(row.place(self._name), row.fault) if row.fault else self._item(row)
            except ValueError as error:
                result = BadRow(row.place(self._name), explain(error).removeprefix("ValueError: "))
            header = header or (() if row.fault else tuple(row.cells))
            yield ArchiveRow(row.cells, result, style)
        if row is None:
            self._reader.warn(f"{self._name} has no rows")
        elif not self._dates.has_column and self._table.columns.usual["published"]:
            self._warn_of_no_dates(header)

    def _item(self, row: RawRow) -> Item:
        fields = field_values(row.cells, self._locate(tuple(row.cells)))
        fields["published"] = self._dates.of(row)
        # Only Newsglobe's own output has both; anybody else's `story` column means something else.
        if "revision" in row.cells and "story" in row.cells:
            fields["story"] = cell_text(row.cells["story"]) or None
        item: Item = Item.__pydantic_validator__.validate_python(fields)
        if (distinct := self._ids.claim(item.id)) != item.id:
            if "id" in fields:
                place = row.place(self._name)
                self._reader.warn(f"{place}: the id {item.id!r} is taken, so this row has {distinct!r}")
            item = Item.model_validate(fields | {"id": distinct})
        return item

    def _warn_of_no_dates(self, header: tuple[str, ...]) -> None:
        # Plain text has no columns to speak of.
        if set(header) <= {"id", "body"}:
            return
        unread = [name for name in header if name not in self._table.columns.locate(header).values()]
        likely = (name for name in unread if any(word in name.casefold() for word in _DATE_WORDS))
        name = next(likely, "NAME")
        option = f'columns={{"published": "{name}"}}' if self._in_memory else f"--column 'published={name}'"
        advice = f"If {'a column' if name == 'NAME' else repr(name)} holds dates, add {option}"
        self._reader.warn(f"{self._name}: found no date column, so every item is undated. {advice}")
