"""A user's own table or frame, given back with labels beside its columns."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

import orjson

from newsglobe.closeable import Closeable
from newsglobe.messages.items import Item, Labelled, Unit
from newsglobe.places.columns import PLACE_COLUMNS
from newsglobe.reading.archives.archive import ArchiveReader, ArchiveRow, BadRow, good_items
from newsglobe.reading.archives.formats.frames import column_names, is_frame, with_columns
from newsglobe.reading.archives.rows import cell_text, distinct_names
from newsglobe.reading.archives.spreadsheet import CsvStyle
from newsglobe.reading.inputs import items_of, names_files, peek_items
from newsglobe.results.files import JSON_SUFFIXES, json_line, write_table
from newsglobe.results.rows import label_cells
from newsglobe.results.tabular import Results
from newsglobe.text.units import full_text

_NUMBERS = {"confidence": float, "place_lat": float, "place_lon": float, "place_id": int, "part": int}


class LabelledRow(NamedTuple):
    """Holds an input row, counted from 0, with one of its labels, or else with the reason why it has none."""

    position: int
    cells: Mapping[str, object]
    label: Labelled | None
    problem: str | None


def label_news(news: Any, reader: ArchiveReader, unit: Unit, label: Callable[..., Iterator[Labelled]]) -> Any:
    """Return a frame with labels for a frame, and labelled items for other input.

    A dict or text that gives no item keeps its place in the list, as an item with no text and no country.
    """
    news, are_items = peek_items(news)
    if are_items or names_files(news):
        return Results(label(items_of(news) if are_items else good_items(reader.records(news))))
    with LabelledTable(unit, column_names(news) if is_frame(news) else ()) as table:
        rows = table.rows(label(table.items(reader.records_in_memory(news), reader.warn)))
        if not is_frame(news):
            return Results(row.label or Labelled.model_construct() for row in rows)
        outcomes = [(row.position, table.outcome(row)) for row in rows]
        added = {
            shown: (_NUMBERS.get(name, str), [cells.get(name) for _, cells in outcomes])
            for name, shown in table.added_columns().items()
        }
        return with_columns(news, [position for position, _ in outcomes], added)


class LabelledTable(Closeable):
    """Keeps the rows in a temporary file while their items are labelled.

    By paragraph or sentence, a row comes back once for each of its parts.
    """

    def __init__(self, unit: Unit, columns: Iterable[str] = ()) -> None:
        self._spool = TemporaryFile()  # noqa: SIM115
        self._in_parts = unit in ("paragraph", "sentence")
        self._columns = dict.fromkeys(columns)
        self._style = CsvStyle()
        self._count = 0
        self._has_bad_rows = False

    def close(self) -> None:
        """Delete the temporary file."""
        self._spool.close()

    def items(
        self, records: Iterable[ArchiveRow], warn: Callable[[str], None] | None = None
    ) -> Iterator[Item]:
        """Yield the rows' items, and keep every row. `warn` hears of the first bad one."""
        for cells, result, style in records:
            if not self._count:
                self._style = style
            self._count += 1
            self._columns |= dict.fromkeys(cells)
            if isinstance(result, BadRow):
                if warn and not self._has_bad_rows:
                    warn(f"{result}. Such rows stay in their places, without a label.")
                self._has_bad_rows = True
                pickle.dump((cells, None, result.reason), self._spool)
            else:
                pickle.dump((cells, result.id, None), self._spool)
                yield result

    def rows(self, labels: Iterable[Labelled]) -> Iterator[LabelledRow]:
        """Return every row with the labels of `items`, which come in order and only once all are taken."""
        labels = iter(labels)
        return self._joined(next(labels, None), labels)

    def added_columns(self) -> dict[str, str]:
        """Return the name in the table of each cell of `outcome`, which is never that of a user's column."""
        added = ["country", "confidence", "countries", "evidence"]
        added += ["part", "part_text"] * self._in_parts + ["problem"] * self._has_bad_rows
        added += ["country_name", *PLACE_COLUMNS]
        taken = {name.casefold() for name in self._columns}
        names = distinct_names(chain(self._columns, (f"newsglobe_{n}" if n in taken else n for n in added)))
        return dict(zip(added, islice(names, len(self._columns), None), strict=True))

    def outcome(self, row: LabelledRow) -> dict[str, object]:
        """Return the cells that are added to a row."""
        if row.label is None:
            return {"problem": row.problem}
        cells = label_cells(row.label)
        if self._in_parts:
            cells |= {"part": int(row.label.id.rpartition("#")[2]), "part_text": full_text(row.label)}
        return cells

    def write(self, path: Path, labels: Iterable[Labelled]) -> None:
        """Write the table or, as JSON, the labelled items with the user's other fields."""
        rows = self.rows(labels)
        if path.suffix.lower() in JSON_SUFFIXES:
            with path.open("wb") as file:
                file.writelines(_json_line(row.label, row.cells) for row in rows if row.label)
            return
        added = self.added_columns()
        cells = ([*map(row.cells.get, self._columns), *map(self.outcome(row).get, added)] for row in rows)
        write_table(path, [*self._columns, *added.values()], cells, self._style)

    def _joined(self, label: Labelled | None, later: Iterator[Labelled]) -> Iterator[LabelledRow]:
        self._spool.seek(0)
        for position in range(self._count):
            cells, item_id, problem = pickle.load(self._spool)
            is_labelled = False
            while label and item_id == (label.id.rpartition("#")[0] if self._in_parts else label.id):
                yield LabelledRow(position, cells, label, None)
                is_labelled, label = True, next(later, None)
            if not is_labelled:
                yield LabelledRow(position, cells, None, problem)


def _json_line(label: Labelled, cells: Mapping[str, object]) -> bytes:
    """Where the user's field has one of our names and another value, it is kept as `input_NAME`."""
    fields = orjson.loads(label.encode())
    for name, cell in cells.items():
        if name not in fields:
            fields[name] = cell
        elif name != "published" and cell_text(cell).strip() not in ("", cell_text(fields[name])):
            fields[f"input_{name}"] = cell
    return json_line(fields)
