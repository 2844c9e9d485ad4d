"""Any result as the rows of a table: flat, and with each country's name beside its code."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from newsglobe.messages.events import Event
from newsglobe.messages.items import Labelled
from newsglobe.places.columns import place_cells

Row = dict[str, Any]

_ITEM_COLUMNS = ("id", "published", "source", "title", "summary", "body", "url", "lang")
_ONLY_FOR_TOPICS = ("version", "collection", "merged_into")


def table_rows(result: Any) -> Iterator[Row]:
    """Yield the rows of an object with a `table_rows` method, such as an image, or of any records.

    A record is a mapping, a pydantic model, a dataclass or a named tuple.
    """
    return map(_row, result.table_rows() if hasattr(result, "table_rows") else result)


def table_columns(rows: Iterable[Row]) -> dict[str, list[Any]]:
    """Return each column's values, with None where a row lacks the column."""
    held = list(rows)
    names = dict.fromkeys(name for row in held for name in row)
    return {name: [row.get(name) for row in held] for name in names}


def label_cells(label: Labelled) -> Row:
    """Return an item's label as cells."""
    return {
        "country": label.country,
        "country_name": country_name(label.country),
        "confidence": round(label.confidence, 3),
        "countries": ", ".join(label.countries),
        "evidence": ", ".join(label.evidence),
        **place_cells(label.place, label.places),
    }


def country_name(code: str | None) -> str | None:
    """Return a country's English name. A class of a user's lexicon goes by its key."""
    return _country_names().get(code, code) if code else None


@cache
def _country_names() -> dict[str, str]:
    from newsglobe.places.countries import cldr_names

    return dict(cldr_names("en"))


def _row(record: Any) -> Row:
    fields = _fields(record)
    if isinstance(record, Labelled):
        added = {name: value for name, value in fields.items() if name not in Labelled.model_fields}
        own = {name: fields[name] for name in _ITEM_COLUMNS}
        return own | label_cells(record) | {"corrected": record.corrected} | _row(added)
    if isinstance(record, Event):
        fields = {name: value for name, value in fields.items() if name not in ("items", "reports")}
        fields["place"] = record.place.name if record.place else None
    if isinstance(record, BaseModel):
        fields = {name: value for name, value in fields.items() if name not in _ONLY_FOR_TOPICS}
    row: Row = {}
    for name, value in fields.items():
        if isinstance(value, BaseModel | Mapping):
            row |= {f"{name}_{inner}": cell for inner, cell in _row(value).items()}
        elif not isinstance(value, list | tuple):
            row[name] = value
        elif all(isinstance(part, str | int | float) for part in value):
            row[name] = ", ".join(map(str, value))
        if name == "country" and "country_name" not in fields:
            row["country_name"] = country_name(value)
    return row


def _fields(record: Any) -> Row:
    if dataclasses.is_dataclass(record):
        return {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
    return dict(record._asdict() if hasattr(record, "_asdict") else record)
