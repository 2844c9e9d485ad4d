"""Every list is paged JSON, or the whole of it as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, Any, Generic, Literal, TypeVar

from fastapi import Depends, Query
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from newsglobe.reading.archives.spreadsheet import safe_cell

R = TypeVar("R", bound=BaseModel)
P = TypeVar("P", bound="Page[Any]")

Format = Annotated[Literal["json", "csv"], Query(description="`csv` gives all the rows, as a file.")]
Cursor = Annotated[int, Query(ge=0, lt=2**63, description="The `next` of the page before.")]
CSV_RESPONSE: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/csv": {"schema": {"type": "string"}}}}
}


class Page(BaseModel, Generic[R]):
    """A page holds some rows of a list, and the way to the next ones."""

    rows: list[R]
    total: int = Field(0, description="Rows on all pages.")
    next: str | None = Field(None, description="The `cursor` of the next page; null on the last.")


@dataclass
class Paging:
    """These parameters choose a page of a list, or all of it as CSV."""

    limit: Annotated[int, Query(ge=1, le=5000, description="Rows on a page.")] = 500
    cursor: Cursor = 0
    format: Format = "json"

    def answer(self, page: P, row_model: type[BaseModel], name: str) -> P | StreamingResponse:
        """Return the wanted part of a page that holds all the rows."""
        if self.format == "csv":
            return csv_file(name, list(row_model.model_fields), page.rows)
        total, end = len(page.rows), self.cursor + self.limit
        part = {
            "rows": page.rows[self.cursor : end],
            "total": total,
            "next": str(end) if end < total else None,
        }
        return page.model_copy(update=part)


Paged = Annotated[Paging, Depends()]


def csv_file(
    name: str, columns: Sequence[str], rows: Iterable[BaseModel | Mapping[str, Any]]
) -> StreamingResponse:
    """Return a download of the rows, in which no cell can run as a formula."""
    values = (
        row.model_dump(mode="json", include=set(columns)) if isinstance(row, BaseModel) else row
        for row in rows
    )
    lines = chain([columns], ([_cell(row[column]) for column in columns] for row in values))
    disposition = f'attachment; filename="newsglobe-{name}.csv"'
    return StreamingResponse(
        _chunks(lines), media_type="text/csv", headers={"Content-Disposition": disposition}
    )


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = "; ".join(map(str, value))
    return safe_cell(value) if isinstance(value, str) else value


def _chunks(lines: Iterator[Sequence[object]]) -> Iterator[str]:
    yield "\ufeff"  # Excel needs it to read UTF-8.
    while batch := list(islice(lines, 500)):
        buffer = io.StringIO()
        csv.writer(buffer).writerows(batch)
        yield buffer.getvalue()
