"""Writes a table in the format that a file's name asks for, so that a failure spoils nothing."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from newsglobe.errors import InputError
from newsglobe.provenance import RECORD_SUFFIX, provenance_of, write_record
from newsglobe.reading.archives.rows import cell_text
from newsglobe.reading.archives.spreadsheet import CsvStyle, write_csv

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet", *JSON_SUFFIXES)
_EXCEL_ROWS, _EXCEL_CHARACTERS, _EXCEL_DIGITS = 1_048_576, 32_000, 15


def save(result: Any, path: str | os.PathLike[str]) -> None:
    """Write a result as Newsglobe returned it, frames included, with its record beside it.

    Raises InputError if the name's ending is not in `TABLE_SUFFIXES`, or the result has no record.
    """
    record = provenance_of(result)
    with replacing(Path(path), [Path(read["file"]) for read in record["inputs"] if "file" in read]) as draft:
        write_result(result, draft)
    write_record(record, Path(path))


def write_result(result: Any, path: Path) -> None:
    """Write a frame, or anything that `table_rows` takes, as a table."""
    from newsglobe.reading.archives.formats.frames import frame_columns, is_frame
    from newsglobe.results.rows import table_columns, table_rows

    columns = frame_columns(result) if is_frame(result) else table_columns(table_rows(result))
    write_table(path, list(columns), zip(*columns.values(), strict=True), CsvStyle())


def check_table_name(path: Path) -> None:
    """Raise InputError unless the file's name says a format of table."""
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise InputError(f"cannot write {path.name}: the name must end in one of {', '.join(TABLE_SUFFIXES)}")


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]], style: CsvStyle) -> None:
    """Write the rows under the header. Text stays text: no cell becomes a formula or a link."""
    check_table_name(path)
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        _write_workbook(path, header, rows)
    elif suffix == ".parquet":
        _write_parquet(path, header, rows)
    elif suffix in JSON_SUFFIXES:
        with path.open("wb") as file:
            file.writelines(json_line(dict(zip(header, row, strict=True))) for row in rows)
    else:
        style = style._replace(separator="\t") if suffix == ".tsv" else style
        write_csv(path, (map(cell_text, row) for part in ([header], rows) for row in part), style)


def json_line(record: object) -> bytes:
    """Return a record, which may hold any cells of a user's table, as a line of JSON."""
    from pydantic_core import to_json

    return to_json(record, inf_nan_mode="null", bytes_mode="base64", fallback=cell_text) + b"\n"


def _write_parquet(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    import pyarrow
    from pyarrow.parquet import write_table

    def typed(cells: Sequence[Any]) -> Any:
        # Mixed or nested values, as JSON may have, are kept as text.
        if not any(isinstance(cell, dict) for cell in cells):
            with suppress(pyarrow.ArrowException, OverflowError):
                return pyarrow.array(cells)
        return pyarrow.array([None if cell is None else cell_text(cell) for cell in cells])

    columns = list(zip(*rows, strict=True)) or [()] * len(header)
    write_table(pyarrow.table(list(map(typed, columns)), names=list(header)), path)


def _write_workbook(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A text that is too long for one cell goes on in further columns, as "body, part 2"."""
    from xlsxwriter import Workbook

    with path.open("wb") as file, Workbook(file) as book:
        sheet, places = book.add_worksheet("Newsglobe"), {name: place for place, name in enumerate(header)}
        day, moment = (book.add_format({"num_format": f"yyyy-mm-dd{clock}"}) for clock in ("", " hh:mm"))
        for number, row in enumerate(rows, 1):
            if number == _EXCEL_ROWS:
                raise InputError(f"a workbook holds {_EXCEL_ROWS - 1:,} rows at most; write .csv or .parquet")
            for place, cell in enumerate(row):
                if isinstance(cell, date) and cell.year >= 1900:
                    if isinstance(cell, datetime) and cell.tzinfo:
                        cell = cell.astimezone(UTC).replace(tzinfo=None)
                    sheet.write_datetime(number, place, cell, moment if isinstance(cell, datetime) else day)
                elif isinstance(cell, int | float) and abs(cell) < 10**_EXCEL_DIGITS:
                    sheet.write(number, place, cell)
                else:
                    text = cell_text(cell)
                    for part, start in enumerate(range(0, len(text), _EXCEL_CHARACTERS), 1):
                        at = (
                            places.setdefault(f"{header[place]}, part {part}", len(places))
                            if start
                            else place
                        )
                        _write_text(sheet, number, at, text[start : start + _EXCEL_CHARACTERS])
        bold = book.add_format({"bold": True})
        for name, place in places.items():
            _write_text(sheet, 0, place, name, bold)
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(places), 17)


def _write_text(sheet: Any, row: int, column: int, text: str, *style: Any) -> None:
    # XlsxWriter takes text between these tags for its own markup, unless it comes in pieces.
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], *style)
    else:
        sheet.write_string(row, column, text, *style)


def _reads(source: Path, target: Path) -> bool:
    if source.is_dir():
        # A folder's earlier results are not read.
        return target.is_relative_to(source.resolve()) and not Path(f"{target}{RECORD_SUFFIX}").exists()
    return source.exists() and source.samefile(target)


@contextmanager
def replacing(path: Path, inputs: Iterable[Path] = (), *, private: bool = False) -> Iterator[Path]:
    """Yield a draft to write to, which takes the place of `path` once the block has succeeded.

    Only its owner may read a `private` file, whoever could read the one that it replaces.
    """
    target = path.resolve()
    if target.exists():
        if not target.is_file():
            raise InputError(f"cannot write {path}: it is not a file")
        sources = (Path("/dev/stdin") if str(source) == "-" else source for source in inputs)
        if any(_reads(source, target) for source in sources):
            raise InputError(f"{path} is also the input; write to another file")
    # Not a `TemporaryDirectory`, which leaves its folder behind if interrupted just after making it.
    folder = target.with_name(f".newsglobe-{uuid4().hex}")
    draft = folder / target.name
    try:
        folder.mkdir(0o700)
        yield draft
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        if private:
            draft.chmod(0o600)
        elif target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)
