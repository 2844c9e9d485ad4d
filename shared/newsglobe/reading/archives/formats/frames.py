"""Data frames of pandas, Polars and Arrow, and lists of records or texts, as rows."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from newsglobe.reading.archives.rows import Columns, RawRow, distinct_names, require_columns
from newsglobe.reading.archives.spreadsheet import CsvStyle

_FRAME_CLASSES = (
    ("pandas", "DataFrame"),
    ("polars", "DataFrame"),
    ("polars", "LazyFrame"),
    ("pyarrow", "Table"),
)


class TableInMemory:
    """Reads a data frame, or a list of dicts or texts, as `TableFile` does a file."""

    def __init__(self, data: Any, columns: Columns) -> None:
        self.name = "the frame" if is_frame(data) else "the list"
        self.columns = replace(columns, advice='; name yours, as in read(news, columns={"title": "NAME"})')
        self._rows = list(_frame_rows(data) if is_frame(data) else _listed_rows(data))

    def rows(self) -> Iterator[RawRow]:
        """Yield the rows. Raises InputError if they lack the wanted columns."""
        return require_columns(iter(self._rows), self.columns)

    def style(self) -> CsvStyle:
        """Return the plain style of CSV."""
        return CsvStyle()


def is_frame(data: object) -> bool:
    """Return whether this is a data frame, without importing any library of frames."""
    return any(
        isinstance(data, getattr(sys.modules.get(library), name, ())) for library, name in _FRAME_CLASSES
    )


def frame_columns(frame: Any) -> dict[str, list[Any]]:
    """Return each column's values, with None for the missing. An index with a name or dates is a column."""
    import narwhals

    if _is_pandas(frame):
        if frame.index.dtype.kind == "M" or any(frame.index.names):
            unnamed = None if any(frame.index.names) else "date"
            frame = frame.reset_index(names=unnamed, allow_duplicates=True)
        frame = frame.set_axis(distinct_names(map(str, frame.columns)), axis="columns")
    return {
        column.name: [
            None if is_missing else cell.tolist() if hasattr(cell, "tolist") else cell
            for cell, is_missing in zip(column.to_list(), column.is_null().to_list(), strict=True)
        ]
        for column in narwhals.from_native(frame).lazy().collect().iter_columns()
    }


def column_names(frame: Any) -> list[str]:
    """Return the names of a frame's columns, which an empty frame has too."""
    import narwhals

    names = frame.columns if _is_pandas(frame) else narwhals.from_native(frame).collect_schema()
    return list(map(str, names))


def with_columns(frame: Any, positions: list[int], added: Mapping[str, tuple[type, list[Any]]]) -> Any:
    """Return a frame of the same kind, of the rows at these positions, with columns of these types added."""
    import narwhals

    if _is_pandas(frame):
        # Narwhals refuses columns whose names repeat, which pandas allows.
        series, dtypes = sys.modules["pandas"].Series, {str: None, float: "float64", int: "Int64"}
        new = {name: series(cells, dtype=dtypes[kind]).array for name, (kind, cells) in added.items()}
        return frame.take(positions).assign(**new)
    given = narwhals.from_native(frame)
    rows = given.lazy().collect()[positions]
    types: dict[type, Any] = {str: narwhals.String, float: narwhals.Float64, int: narwhals.Int64}
    whole = rows.with_columns(
        narwhals.new_series(name, cells, types[kind], backend=rows.implementation)
        for name, (kind, cells) in added.items()
    )
    return (whole.lazy() if isinstance(given, narwhals.LazyFrame) else whole).to_native()


def _frame_rows(frame: Any) -> Iterator[RawRow]:
    """Yield every row of a frame, numbered by its position from 0."""
    columns = frame_columns(frame)
    for position, cells in enumerate(zip(*columns.values(), strict=True)):
        yield RawRow(position, dict(zip(columns, cells, strict=True)), unit="position")


def _listed_rows(records: Iterable[object]) -> Iterator[RawRow]:
    """Yield a row for each mapping or text. Anything else, such as None or NaN, is a row without text."""
    for position, record in enumerate(records):
        if isinstance(record, Mapping):
            yield RawRow(position, {str(key): cell for key, cell in record.items()}, unit="position")
        elif isinstance(record, str):
            yield RawRow(position, {"body": record}, unit="position")
        else:
            yield RawRow(position, {}, f"it is a {type(record).__name__}, and no text or dict", "position")


def _is_pandas(frame: object) -> bool:
    return isinstance(frame, getattr(sys.modules.get("pandas"), "DataFrame", ()))
