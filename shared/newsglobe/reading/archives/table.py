"""Tells a file's format, and reads its rows."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Literal

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.reading.archives.formats.delimited import delimited_header, delimited_rows
from newsglobe.reading.archives.formats.documents import document_lines, is_word_processed
from newsglobe.reading.archives.formats.factiva import factiva_rows, is_factiva
from newsglobe.reading.archives.formats.json_rows import json_rows
from newsglobe.reading.archives.formats.nexis import is_nexis, nexis_rows
from newsglobe.reading.archives.rows import Columns, RawRow, cell_text, require_columns
from newsglobe.reading.archives.source import InputFile, open_source
from newsglobe.reading.archives.spreadsheet import CsvStyle

Format = Literal[
    "json", "csv", "excel", "parquet", "feed", "nexis", "factiva", "document", "lines", "article"
]

_BY_OPENING: dict[bytes, Format] = {b"PK\x03\x04": "excel", b"\xd0\xcf\x11\xe0": "excel", b"PAR1": "parquet"}
_BY_SUFFIX: dict[str, Format] = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "json"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".ods"), "excel"),
    **dict.fromkeys((".xml", ".rss", ".atom", ".rdf"), "feed"),
    ".parquet": "parquet",
}
_JSON_FEED = re.compile(r'\s*\{.*?"version"\s*:\s*"https?:\\?/\\?/jsonfeed\.org', re.DOTALL)
_JSON = re.compile(r'\s*(\{\s*"|\[\s*[{\]])|.*\n\{"')
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|!--|rss|feed|rdf|urlset|sitemapindex|html)", re.IGNORECASE)
_NOT_TEXT = re.compile(r"%PDF-|(.*?[\x00-\x08]){8}", re.DOTALL)
# Room for a download's cover page and first article.
_SEARCHED_CHARACTERS = 500_000
_SAVE_AS = "save the file as UTF-8"
_NAME_ENCODING = "name its encoding, such as --encoding cp1252 for Excel's plain CSV"


@dataclass(frozen=True)
class TableFile:
    """Reads a file of any supported format as rows with the wanted columns."""

    source: InputFile
    columns: Columns
    format: Format | None = None
    sheet: str | None = None

    def rows(self) -> Iterator[RawRow]:
        """Yield the rows, each with a fault if it is bad. Raises InputError if the file cannot be read."""
        with self._faults_explained():
            yield from self._rows(self.kind)

    def style(self) -> CsvStyle:
        """Return the style of CSV that opens rightly in whichever program made this file."""
        with self._faults_explained():
            if self.kind != "csv":
                return CsvStyle(marked=self.kind == "excel")
            header = delimited_header(self.source, self.columns)
            separator = ";" if header and header.separator == ";" else ","
            return CsvStyle(separator, marked=self.source.text_encoding() != "utf-8")

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            near = error.object[max(0, error.start - 20) : error.end + 20].decode("ascii", "replace")
            # Only the commands that read news have the option.
            advice = _NAME_ENCODING if "body" in self.columns.usual else _SAVE_AS
            encoding = self.source.encoding or error.encoding.upper()
            raise InputError(
                f"{self.source.name}: the text is not {encoding} near {near!r}; {advice}"
            ) from None
        except (EOFError, zlib.error, OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or f"the file is damaged or cut short ({error})"
            raise InputError(f"{self.source.name}: {reason}") from None
        except NewsglobeError as error:
            raise InputError(f"{self.source.name}: {error}") from None

    @cached_property
    def kind(self) -> Format:
        """This is the format that was named, or else guessed."""
        return self.format or self._guess_format()

    def _guess_format(self) -> Format:
        if is_word_processed(self.source):
            return "document"
        if by_opening := _BY_OPENING.get(self.source.opening()[:4]):
            return by_opening
        # A feed declares its own encoding, so this look may not refuse one.
        with self.source.text(errors="replace") as file:
            top = file.read(2000)
        if _JSON_FEED.match(top):
            return "feed"
        if by_suffix := _BY_SUFFIX.get(self.source.suffix):
            return by_suffix
        if _NOT_TEXT.match(top):
            raise InputError("this is not JSON, CSV, a workbook, Parquet, a feed or plain text")
        if _JSON.match(top):
            return "json"
        if _MARKUP.match(top):
            is_page = self.source.suffix in (".html", ".htm")
            return "factiva" if is_page and is_factiva("\n".join(document_lines(self.source))) else "feed"
        # A table's cells may hold a download's text, with its marks.
        opens_table = any(self.columns.fit(top.partition("\n")[0].split(mark)) > 1 for mark in ",;\t")
        if not opens_table and self._is_download():
            return "document"
        plain: Format = "article" if self.source.member else "lines"
        header = delimited_header(self.source, self.columns)
        if header is None:
            return plain
        # Prose may have a line that says "Summary", but not as its first, nor beside other column names.
        is_table = len(self.columns.locate(header.names)) > (0 if header.line == 1 else 1)
        return "csv" if is_table or self.columns.named or "body" not in self.columns.usual else plain

    def _is_download(self) -> bool:
        with self.source.text(errors="replace") as file:
            text = file.read(_SEARCHED_CHARACTERS)
        return is_nexis(text) or is_factiva(text)

    def _rows(self, kind: Format) -> Iterator[RawRow]:
        match kind:
            case "csv":
                return delimited_rows(self.source, self.columns)
            case "json":
                return require_columns(json_rows(self.source, self.columns), self.columns)
            case "parquet":
                return require_columns(_parquet_rows(self.source), self.columns)
            case "excel":
                from newsglobe.reading.archives.formats.workbook import workbook_rows

                return workbook_rows(self.source, self.columns, self.sheet)
            case "feed":
                return _feed_rows(self.source)
            case "lines" | "article" if not is_word_processed(self.source):
                if kind == "lines":
                    return _line_rows(self.source)
                with self.source.text() as file:
                    return _article_rows(self.source, file.read())
            case "lines" | "article" | "document" | "nexis" | "factiva":
                return self._document_rows(kind)
        raise InputError(f"there is no format called {kind!r}")

    def _document_rows(self, kind: Format) -> Iterator[RawRow]:
        lines = document_lines(self.source)
        text = "\n".join(lines)
        if kind == "nexis" or (kind == "document" and is_nexis(text)):
            return nexis_rows(lines)
        if kind == "factiva" or (kind == "document" and is_factiva(text)):
            return factiva_rows(lines)
        if kind == "lines":
            return (RawRow(at, {"body": line.strip()}) for at, line in enumerate(lines, 1) if line.strip())
        return _article_rows(self.source, "\n\n".join(filter(str.strip, lines)))


def _parquet_rows(source: InputFile) -> Iterator[RawRow]:
    import pyarrow
    from pyarrow.parquet import ParquetFile

    def records(batch: pyarrow.RecordBatch) -> list[dict[str, object]]:
        # pandas writes nanoseconds, which Python's times cannot hold.
        for place, column in enumerate(batch.columns):
            if pyarrow.types.is_timestamp(column.type):
                coarser = column.cast(pyarrow.timestamp("us", column.type.tz), safe=False)
                batch = batch.set_column(place, batch.schema.names[place], coarser)
        return list(batch.to_pylist())

    try:
        with source.binary() as file:
            batches = ParquetFile(file).iter_batches(batch_size=2000)
            for number, record in enumerate(chain.from_iterable(map(records, batches)), 1):
                yield RawRow(number, record, unit="row")
    except (pyarrow.ArrowException, ValueError) as error:
        raise InputError(f"not a Parquet file that can be read: {error}") from None


def _feed_rows(source: InputFile) -> Iterator[RawRow]:
    from newsglobe.reading.feeds.feed import parse_feed

    # A user may name any of Python's encodings, and browsers know fewer.
    with source.text() if source.encoding else source.binary() as file:
        content = file.read()
    body = content.encode(errors="replace") if isinstance(content, str) else content
    items = parse_feed(body, charset=source.encoding and "utf-8", errors="strict").items()
    for number, item in enumerate(items, 1):
        yield RawRow(number, item.model_dump(exclude={"version", "collection", "first_seen"}), unit="entry")


def _line_rows(source: InputFile) -> Iterator[RawRow]:
    with source.text() as file:
        for number, text in enumerate(file, 1):
            if text.strip():
                yield RawRow(number, {"body": text.strip()})


def _article_rows(source: InputFile, text: str) -> Iterator[RawRow]:
    if text.strip():
        yield RawRow(1, ({"id": source.member} if source.member else {}) | {"body": text.strip()})


def read_table(path: str | Path, names: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each row's place ("gold.csv, line 7") and its text by field. A bad row raises InputError.

    `names` gives each field's usual column names.
    """
    columns = Columns(names, required=[[key] for key in names])
    with open_source(path) as source:
        header: tuple[str, ...] = ()
        found: dict[str, str] = {}
        for row in TableFile(source, columns).rows():
            if row.fault:
                raise InputError(f"{row.place(source.name)}: {row.fault}")
            if tuple(row.cells) != header:
                header, found = tuple(row.cells), columns.locate(row.cells)
            cells = {key: cell_text(row.cells[found[key]]).strip() for key in names}
            yield row.place(source.name), cells
