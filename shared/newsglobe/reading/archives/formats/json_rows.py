"""JSON Lines, and JSON documents: lists of records, APIs' answers and pandas' tables."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from pydantic_core import from_json

from newsglobe.errors import InputError
from newsglobe.reading.archives.rows import HEADER_DEPTH, Columns, RawRow
from newsglobe.reading.archives.source import InputFile

_NOT_AN_OBJECT = "the record is not a JSON object"
_BETWEEN_OBJECTS = re.compile(r"^\}(?=\s*^\{)", re.MULTILINE)
# Comments, and the fence of a Markdown block.
_NOT_RECORDS = ("#", "//", "```")
# Where the answers of news APIs keep their records, perhaps one inside another.
_LIST_KEYS = (
    *("articles", "items", "results", "data", "records", "rows", "entries", "docs", "news"),
    *("response", "result", "hits", "documents", "stories", "posts", "value"),
)
# Where a record keeps more of its fields: the Guardian, Elasticsearch and JSON:API.
_INNER_KEYS = frozenset(("fields", "_source", "attributes"))

_Fits = Callable[[tuple[str, ...]], int]


def json_rows(source: InputFile, columns: Columns) -> Iterator[RawRow]:
    """Yield the records of a JSON file as rows, whether it is one document or one a line."""
    fits = lru_cache(maxsize=256)(columns.fit)
    for row in _document_rows(source, fits) if _is_one_document(source, fits) else _line_rows(source):
        # The pages of an API's answer are often saved one after another.
        listed = None if row.fault or fits(tuple(row.cells)) else _listed(row.cells)
        if listed is None:
            yield row if _INNER_KEYS.isdisjoint(row.cells) else _record_row(row.line, row.cells, row.unit)
        else:
            unit = f"{row.unit} {row.line}, item"
            yield from (_record_row(number, record, unit) for number, record in enumerate(listed, 1))


def _is_one_document(source: InputFile, fits: _Fits) -> bool:
    with source.text() as file:
        top = list(islice(filter(None, map(str.strip, file)), HEADER_DEPTH))
    if not top:
        return False
    if len(top) == 1 and _records(_line_row(1, top[0]).cells, fits) is not None:
        return True
    opens_more = top[0].endswith(("[", "{")) or (top[0].startswith("[{") and not top[0].endswith("]"))
    return opens_more or all(_line_row(1, line).fault for line in top)


def _line_rows(source: InputFile) -> Iterator[RawRow]:
    with source.text() as file:
        for number, line in enumerate(file, 1):
            if not line.isspace() and not line.startswith(_NOT_RECORDS):
                yield _line_row(number, line)


def _line_row(number: int, line: str) -> RawRow:
    try:
        # Files joined by `cat` keep their byte-order marks, and lines cut from a list their commas.
        record = from_json(line.removeprefix("\ufeff").rstrip(",\n"), cache_strings="keys")
    except ValueError as error:
        reason = str(error).partition(" at line")[0]
        return RawRow(number, {"unread": line.strip()}, f"not valid JSON: {reason}")
    if isinstance(record, dict):
        return RawRow(number, record)
    return RawRow(number, {"unread": line.strip()}, _NOT_AN_OBJECT)


def _document_rows(source: InputFile, fits: _Fits) -> Iterator[RawRow]:
    with source.text() as file:
        # jq prints one indented object after another.
        text, gaps = _BETWEEN_OBJECTS.subn("},", file.read())
    try:
        document = from_json(f"[{text}]" if gaps else text)
    except ValueError as error:
        raise InputError(f"not valid JSON, nor one JSON object a line: {error}") from None
    records = _records(document, fits)
    for number, record in enumerate([document] if records is None else records, 1):
        yield _record_row(number, record, "record")


def _record_row(number: int, record: object, unit: str) -> RawRow:
    if not isinstance(record, dict):
        return RawRow(number, {"unread": record}, _NOT_AN_OBJECT, unit)
    for key in sorted(_INNER_KEYS.intersection(record)):
        if isinstance(record[key], dict):
            inner = record.pop(key)
            record |= {f"{key}.{name}" if name in record else name: cell for name, cell in inner.items()}
    return RawRow(number, record, unit=unit)


def _records(document: Any, fits: _Fits) -> list[Any] | None:
    """Return a document's records, or None if it is one record itself."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else None
    if (listed := _listed(document)) is not None:
        return listed
    names, parts = tuple(document), list(document.values())
    # These are the layouts of pandas: "split", "columns" (its default), "index", and a list for each column.
    if isinstance(document.get("columns"), list) and _all_are(document.get("data"), list):
        return [dict(zip(map(str, document["columns"]), row, strict=False)) for row in document["data"]]
    if parts and _all_are(parts, dict):
        if not fits(names):
            return parts if fits(tuple(parts[0])) else None
        if all(part.keys() == parts[0].keys() for part in parts):
            return [{name: document[name][label] for name in names} for label in parts[0]]
    if len(parts) > 1 and _all_are(parts, list) and len(set(map(len, parts))) == 1 and fits(names):
        return [dict(zip(names, row, strict=True)) for row in zip(*parts, strict=True)]
    # An API that we do not know may have any name for its list.
    lists = (part for part in parts if part and _all_are(part, dict) and fits(tuple(part[0])))
    return None if fits(names) > 1 else next(lists, None)


def _listed(answer: Any) -> list[Any] | None:
    for inner in map(answer.get, _LIST_KEYS):
        if _all_are(inner, dict):
            return list(inner)
        if isinstance(inner, dict) and (listed := _listed(inner)) is not None:
            return listed
    return None


def _all_are(values: object, kind: type) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)
