"""JSON Lines, and one JSON document that holds a list of records."""

import re
from collections.abc import Iterator
from itertools import islice

from pydantic_core import from_json

from newsglobe.errors import InputError
from newsglobe.reading.archives.rows import HEADER_DEPTH, RawRow
from newsglobe.reading.archives.source import NOT_DECODED, InputFile, is_decoded

_NOT_AN_OBJECT = "the record is not a JSON object"
_BETWEEN_OBJECTS = re.compile(r"^\}(?=\s*^\{)", re.MULTILINE)
# Where the answers of news APIs keep their records.
_LIST_KEYS = ("articles", "items", "results", "data", "records", "rows", "entries", "docs", "news")


def json_rows(source: InputFile) -> Iterator[RawRow]:
    """Return the records of a JSON file as rows, whether it is one document or one a line."""
    return _document_rows(source) if _is_one_document(source) else _line_rows(source)


def _is_one_document(source: InputFile) -> bool:
    with source.text() as file:
        top = list(islice(filter(None, map(str.strip, file)), HEADER_DEPTH))
    if not top:
        return False
    if len(top) == 1 and _listed(_line_row(1, top[0]).cells) is not None:
        return True
    opens_more = top[0].endswith(("[", "{")) or (top[0].startswith("[{") and not top[0].endswith("]"))
    return opens_more or all(_line_row(1, line).fault for line in top)


def _line_rows(source: InputFile) -> Iterator[RawRow]:
    with source.text() as file:
        for number, line in enumerate(file, 1):
            if not line.isspace():
                yield _line_row(number, line)


def _line_row(number: int, line: str) -> RawRow:
    if not is_decoded(line):
        return RawRow(number, {"unread": line.strip()}, NOT_DECODED)
    try:
        # Files joined by `cat` keep their byte-order marks.
        record = from_json(line.removeprefix("\ufeff"), cache_strings="keys")
    except ValueError as error:
        reason = str(error).partition(" at line")[0]
        return RawRow(number, {"unread": line.strip()}, f"not valid JSON: {reason}")
    if isinstance(record, dict):
        return RawRow(number, record)
    return RawRow(number, {"unread": line.strip()}, _NOT_AN_OBJECT)


def _document_rows(source: InputFile) -> Iterator[RawRow]:
    with source.text() as file:
        text = file.read()
    if not is_decoded(text):
        raise InputError(NOT_DECODED)
    # jq prints one indented object after another.
    text, gaps = _BETWEEN_OBJECTS.subn("},", text)
    try:
        document = from_json(f"[{text}]" if gaps else text)
    except ValueError as error:
        raise InputError(f"not valid JSON, nor one JSON object a line: {error}") from None
    records = _listed(document)
    for number, record in enumerate([document] if records is None else records, 1):
        if isinstance(record, dict):
            yield RawRow(number, record, unit="record")
        else:
            yield RawRow(number, {"unread": record}, _NOT_AN_OBJECT, "record")


def _listed(document: object) -> list[object] | None:
    if isinstance(document, dict):
        lists = (document.get(key) for key in _LIST_KEYS)
        return next((x for x in lists if isinstance(x, list) and all(isinstance(r, dict) for r in x)), None)
    return document if isinstance(document, list) else None
