"""What every result can do: become a frame, be saved, and show as a table in a notebook."""

from html import escape
from importlib import import_module
from itertools import islice
from os import PathLike
from typing import Any, TypeVar

from newsglobe.errors import InputError, SetupError

_T = TypeVar("_T")
_ROWS_SHOWN, _CHARACTERS_SHOWN = 30, 100


class Tabular:
    """A mixin for results that `rows.table_rows` can make a table of."""

    def to_pandas(self) -> Any:
        """Return the result as a pandas DataFrame."""
        return self._frame("pandas")

    def to_polars(self) -> Any:
        """Return the result as a Polars DataFrame."""
        return self._frame("polars")

    def save(self, path: str | PathLike[str]) -> None:
        """Write the result as .csv, .tsv, .jsonl, .xlsx or .parquet, with its record beside it."""
        from newsglobe.results.files import save

        save(self, path)

    def _frame(self, library: str) -> Any:
        from newsglobe.provenance import provenance_of, with_record
        from newsglobe.results.rows import table_columns, table_rows

        try:
            module = import_module(library)
        except ImportError:
            raise SetupError(f"{library} is not installed: run `pip install {library}`") from None
        options = {"strict": False} if library == "polars" else {}
        frame = module.DataFrame(table_columns(table_rows(self)), **options)
        try:
            return with_record(frame, provenance_of(self))
        except InputError:
            return frame

    def _repr_html_(self) -> str:
        from newsglobe.results.rows import table_columns, table_rows

        try:
            rows = list(islice(table_rows(self), _ROWS_SHOWN + 1))
        except InputError as error:
            return f"<p>{escape(str(error))}</p>"
        columns = table_columns(rows[:_ROWS_SHOWN])
        filled = {name: cells for name, cells in columns.items() if any(c not in (None, "") for c in cells)}
        head = "".join(f"<th>{escape(name)}</th>" for name in filled)
        body = "".join(
            f"<tr>{''.join(map(_html_cell, row))}</tr>" for row in zip(*filled.values(), strict=True)
        )
        total = f" of {len(self):,}" if isinstance(self, list) else ""
        note = f"The first {_ROWS_SHOWN}{total} rows" if len(rows) > _ROWS_SHOWN else f"Rows: {len(rows)}"
        # The classes keep a notebook from reading the text between two dollar signs as a formula.
        table = f'<table class="dataframe tex2jax_ignore mathjax_ignore"><thead><tr>{head}</tr></thead>'
        return f"{table}<tbody>{body}</tbody></table><p>{note}</p>"


class Results(list[_T], Tabular):
    """A list of records that is also a table."""


def _html_cell(value: object) -> str:
    if isinstance(value, int | float):
        return f"<td>{round(value, 4) if isinstance(value, float) else value}</td>"
    text = "" if value is None else str(value)
    shown = text if len(text) <= _CHARACTERS_SHOWN else f"{text[: _CHARACTERS_SHOWN - 1]}…"
    return f'<td style="text-align: left">{escape(shown)}</td>'
