"""The options of every command that reads archives, and its report of bad rows."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.options import options_under
from newsglobe_services.cli.output import note

if TYPE_CHECKING:
    from newsglobe.imaging.corpus import Corpus
    from newsglobe.messages.items import Item
    from newsglobe.reading.archives.archive import ArchiveReader, ArchiveRow, BadRow
    from newsglobe.reading.cached import NewsFiles

# Apart from 1, for a command that failed, and 2, for one that was mistyped.
BAD_ROWS_STATUS = 3

FilesArgument = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="CSV, Excel, JSON, Parquet, Nexis, Factiva, feeds, text, folders or zips; - is standard input.",
    ),
]


_option = options_under("Reading files")


@dataclass(frozen=True)
class FileOptions:
    """Holds the options for reading files. Commands take it through `with_option_groups`."""

    column: Annotated[
        list[str] | None,
        _option(
            "The column that holds id, title, summary, body, published, source, url or lang. Repeatable.",
            "FIELD=NAME",
        ),
    ] = None
    date_order: Annotated[
        Literal["day-first", "month-first"] | None,
        _option("How to read 01/02/2024, if no other date shows it."),
    ] = None
    format: Annotated[
        Literal["json", "csv", "excel", "parquet", "feed", "nexis", "factiva", "document", "lines", "article"]
        | None,
        _option("The format, if the guess is wrong. Plain text has an item a line, or is one article."),
    ] = None
    encoding: Annotated[str | None, _option("The text's encoding, if it is not Unicode.", "NAME")] = None
    sheet: Annotated[str | None, _option("Read only this sheet of a workbook.", "NAME")] = None


@contextmanager
def _reading(options: FileOptions) -> Iterator[tuple["ArchiveReader", Callable[["BadRow"], None]]]:
    """Give a reader, and the function that reports a bad row. Any such ends the command after the block."""
    from newsglobe.reading.archives.archive import ArchiveReader

    pairs = [text.partition("=") for text in options.column or ()]
    if not all(sign for _, sign, _ in pairs):
        raise typer.BadParameter("write FIELD=NAME, such as title=Schlagzeile", param_hint="--column")
    columns = {key: name for key, _, name in pairs}
    reader = ArchiveReader(columns, options.format, options.encoding, options.sheet, options.date_order, note)
    bad_rows = 0

    def report(row: "BadRow") -> None:
        nonlocal bad_rows
        bad_rows += 1
        note(str(row))

    # So that a command which is told to end still deletes its drafts and temporary files.
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield reader, report
    finally:
        signal.signal(signal.SIGTERM, usual)
    if bad_rows:
        note("1 row could not be read." if bad_rows == 1 else f"{bad_rows:,} rows could not be read.")
        raise typer.Exit(BAD_ROWS_STATUS)


@contextmanager
def open_records(paths: Sequence[Path], options: FileOptions) -> Iterator[Iterator["ArchiveRow"]]:
    """Yield every row of the files. Bad ones are reported, and end the command when the block does."""
    from newsglobe.reading.archives.archive import BadRow

    def reported() -> Iterator["ArchiveRow"]:
        for record in records:
            if isinstance(record.result, BadRow):
                report(record.result)
            yield record

    with _reading(options) as (reader, report), closing(reader.records(paths)) as records:
        yield reported()


@contextmanager
def open_files(paths: Sequence[Path], options: FileOptions) -> Iterator["NewsFiles"]:
    """Give the files, for a result that the cache may have. Bad rows end the command after the block."""
    from newsglobe.reading.cached import NewsFiles

    with _reading(options) as (reader, report):
        yield NewsFiles(list(map(str, paths)), reader, report)


@contextmanager
def open_corpus(
    paths: Sequence[Path], options: FileOptions, labelling: LabellingOptions
) -> Iterator["Corpus"]:
    """Give the files' corpus, from the cache if it is there. Bad rows end the command after the block."""
    from newsglobe.imaging.corpus import Corpus

    with open_files(paths, options) as files:
        yield Corpus.of_files(files, labelling.load_lexicon(), labelling.window)


@contextmanager
def open_items(paths: Sequence[Path], options: FileOptions) -> Iterator[Iterator["Item"]]:
    """Yield the files' items. Do all the work inside the block, as bad rows end the command after it."""
    from newsglobe.reading.archives.archive import BadRow

    with open_records(paths, options) as records:
        yield (result for _, result, _ in records if not isinstance(result, BadRow))
