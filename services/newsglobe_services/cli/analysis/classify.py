"""`newsglobe classify`: labels files, with no servers."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from newsglobe.errors import InputError
from newsglobe.results.files import JSON_SUFFIXES, TABLE_SUFFIXES, replacing
from newsglobe_services.cli.analysis.files import FileOptions, FilesArgument, open_items, open_records
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.options import UnitName
from newsglobe_services.cli.output import JsonOption, note, plain

if TYPE_CHECKING:
    from newsglobe.messages.items import Item, Labelled

app = typer.Typer()

_ROWS_MEASURED = 200
_EVIDENCE_WIDTH, _PLACE_WIDTH = 28, 20


@app.command()
@with_option_groups
def classify(
    files: FilesArgument,
    *,
    method: Annotated[
        Literal["default", "paper", "seeds"],
        typer.Option(help="`paper` is Newsmap as published, and `seeds` its keyword baseline."),
    ] = "default",
    unit: Annotated[UnitName, typer.Option(help="What gets a label.")] = "item",
    as_json: JsonOption = False,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write your rows with labels to .csv, .tsv, .xlsx, .parquet, .jsonl or .geojson.",
        ),
    ] = None,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """Label the items in files with their countries and towns. Needs no servers."""
    suffixes = (*(JSON_SUFFIXES if as_json else TABLE_SUFFIXES), ".geojson")
    if out and out.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"the name must end in one of {', '.join(suffixes)}", param_hint="--out")
    import orjson

    from newsglobe.newsmap.classify import classify_days, classify_json
    from newsglobe.places.geojson import feature_collection

    lexicon = labelling.load_lexicon()
    options: dict[str, Any] = {
        "method": method,
        "unit": unit,
        "window_days": labelling.window,
        "lexicon": lexicon,
        "note": note,
    }
    if out is None:
        with open_items(files, reading) as items:
            _print(classify_json(items, **options) if as_json else _table(classify_days(items, **options)))
    elif out.suffix.lower() == ".geojson":
        with open_items(files, reading) as items, replacing(out, files) as draft, draft.open("wb") as file:
            lines = classify_json(_at_least_one(items), **options)
            file.writelines(feature_collection(map(orjson.loads, lines)))
    else:
        _write_table(files, reading, out, options)


def _write_table(files: list[Path], reading: FileOptions, out: Path, options: dict[str, Any]) -> None:
    from newsglobe.newsmap.classify import classify_days
    from newsglobe.results.labelled_table import LabelledTable

    with (
        open_records(files, reading) as records,
        replacing(out, files) as draft,
        LabelledTable(options["unit"]) as table,
    ):
        table.write(draft, classify_days(_at_least_one(table.items(records)), **options))


def _at_least_one(items: Iterator["Item"]) -> Iterator["Item"]:
    """An empty export is no reason to replace the last good result."""
    first = next(items, None)
    if first is None:
        raise InputError("there is no item to label, so nothing was written")
    return chain([first], items)


def _print(lines: Iterable[bytes]) -> None:
    sys.stdout.buffer.writelines(line + b"\n" for line in lines)
    sys.stdout.buffer.flush()


def _table(labels: Iterable["Labelled"]) -> Iterator[bytes]:
    """Columns as wide as the first rows need, so that a long archive is never held whole."""
    rows = map(_cells, labels)
    top = list(islice(rows, _ROWS_MEASURED))
    if not top:
        return
    top.insert(0, ("Id", "Day", "Country", "Confidence", "Place", "Evidence", "Text"))
    widths = [max(map(len, column)) for column in zip(*top, strict=True)]
    widths[0] = min(widths[0], 40)
    limit = shutil.get_terminal_size().columns if sys.stdout.isatty() else 200
    text_width = max(limit - sum(widths[:-1]) - 2 * len(widths), 30)
    for *cells, text in chain(top, rows):
        yield "  ".join([*map(str.ljust, cells, widths), _cut(text, text_width)]).encode()


def _cells(item: "Labelled") -> tuple[str, ...]:
    return (
        plain(item.id),
        item.published.date().isoformat() if item.published else "",
        plain(item.country or "-"),
        f"{item.confidence:.2f}" if item.country else "",
        _cut(item.place.name, _PLACE_WIDTH) if item.place else "",
        _cut(plain(", ".join(item.evidence)), _EVIDENCE_WIDTH),
        plain((item.title or item.summary or item.body or "")[:300]),
    )


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"
