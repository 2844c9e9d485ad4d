"""Every list is paged JSON, or the whole of it as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args
from urllib.parse import quote

from fastapi import Depends, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from newsglobe.reading.archives.spreadsheet import safe_cell
from newsglobe_services.web.store.periods import CollectionPeriod

R = TypeVar("R", bound=BaseModel)
P = TypeVar("P", bound="Page[Any]")

Format = Annotated[Literal["json", "csv"], Query(description="`csv` gives all the rows, as a file.")]
Cursor = Annotated[int, Query(ge=0, lt=2**63, description="The `next` of the page before.")]
CSV_RESPONSE: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/csv": {"schema": {"type": "string"}}}}
}
_NOT_FILTERS = ("format", "limit", "cursor", "fold", "sources", "examples")
_FILTER_CHARACTERS = 60


class Page(BaseModel, Generic[R]):
    """A page holds some rows of a list, and the way to the next ones."""

    rows: list[R]
    total: int = Field(0, description="Rows on all pages.")
    next: str | None = Field(None, description="The `cursor` of the next page; null on the last.")


@dataclass
class Paging:
    """These parameters choose a page of a list, or all of it as CSV."""

    request: Request
    limit: Annotated[int, Query(ge=1, le=5000, description="Rows on a page.")] = 500
    cursor: Cursor = 0
    format: Format = "json"

    def answer(self, page: P, name: str) -> P | StreamingResponse:
        """Return the wanted part of a page that holds all the rows."""
        if self.format == "csv":
            name = file_name(name, self.request, getattr(page, "period", None))
            [row_model] = get_args(type(page).model_fields["rows"].annotation)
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
    return StreamingResponse(_chunks(lines), media_type="text/csv", headers=attachment(name, "csv"))


def file_name(kind: str, request: Request, period: CollectionPeriod | None = None) -> str:
    """Return a name that says what a download holds: its kind, the request's filters and its days."""
    given = {name: value for name, value in request.query_params.items() if name not in _NOT_FILTERS}
    if period:
        given = {"collection": period.collection} | given | {"days": ""}
        given |= {"start": str(period.start or ""), "end": str(period.end or "")}
    dates = " to ".join(filter(None, (given.pop("start", ""), given.pop("end", ""))))
    if days := given.pop("days", ""):
        dates = f"{days} days {dates}"
    return f"{kind} {' '.join(given.values())[:_FILTER_CHARACTERS]} {dates}"


def attachment(name: str, extension: str) -> dict[str, str]:
    """Return the header that makes a response a download, named with the words of `name`."""
    words = re.sub(r"[\s!-/:-@[-`{-~\x00-\x1f\x7f]+", "-", f"newsglobe {name}").strip("-")
    whole = f"{words}.{extension}"
    in_ascii = whole.encode("ascii", "ignore").decode()
    return {"Content-Disposition": f"attachment; filename=\"{in_ascii}\"; filename*=UTF-8''{quote(whole)}"}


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
