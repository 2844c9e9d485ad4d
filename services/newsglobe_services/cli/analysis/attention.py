"""`newsglobe attention` and `newsglobe search`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from newsglobe_services.cli.analysis.attention_table import print_attention, print_matches
from newsglobe_services.cli.analysis.files import FileOptions, open_corpus
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.options import (
    FilesOrPipeline,
    StoredCollectionOption,
    UnitName,
    limit_option,
    options_under,
    refuse_collection_of_files,
)
from newsglobe_services.cli.out_file import OutOption, write_out
from newsglobe_services.cli.output import JsonOption, note, print_json

app = typer.Typer()

_TABLE_ROWS = 20

_Query = Annotated[
    str,
    typer.Argument(help='Such as trump, \'flood* "prime minister" -oil\' or country:IQ; "" is every item.'),
]
_option = options_under("Which items")


class _Split(StrEnum):
    source = "source"
    country = "country"
    lang = "lang"
    group = "group"


@dataclass(frozen=True)
class ScopeOptions:
    """This option group narrows a query."""

    since: Annotated[str | None, _option("The first day.", "YYYY-MM-DD", "--since", "--from")] = None
    until: Annotated[str | None, _option("The last day.", "YYYY-MM-DD", "--until", "--to")] = None
    sources: Annotated[list[str] | None, _option("Only this source. Repeatable.", "NAME", "--source")] = None
    country: Annotated[str | None, _option("Only items with this label.", "COUNTRY")] = None
    lang: Annotated[str | None, _option("Only this language.", "TAG")] = None
    group: Annotated[str | None, _option("Only this group of feeds.", "NAME")] = None
    unit: Annotated[UnitName, _option("What must hold the query.")] = "item"


@app.command()
@with_option_groups
def attention(
    query: _Query,
    files: FilesOrPipeline = None,
    *,
    by: Annotated[Literal["hour", "day", "week", "month", "year"], typer.Option(help="The period.")] = "day",
    split: Annotated[
        list[_Split] | None, typer.Option(help="A series for each. Repeat it for every combination.")
    ] = None,
    mentions: Annotated[
        bool, typer.Option("--mentions", help="Count an item for every country that it mentions.")
    ] = False,
    compare: Annotated[
        list[str] | None, typer.Option(metavar="QUERY", help="Count this too. Up to four.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Of each split, only those with most matches.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw it as .png or .svg.")] = None,
    measure: Annotated[Literal["share", "count"], typer.Option(help="What --plot draws.")] = "share",
    as_json: JsonOption = False,
    out: OutOption = None,
    collection: StoredCollectionOption = None,
    scope: ScopeOptions,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """Count the items that match in each period, and their share of the news."""
    from newsglobe.attention.models import AttentionRequest
    from newsglobe.attention.plot import draw_attention
    from newsglobe.results.figures import check_plot_file

    options = vars(scope) | {"by": by, "split": [name.value for name in split or ()]}
    options |= {"mentions": mentions, "compare": compare, "top": top}
    AttentionRequest.build(query, **options)  # A mistake need not wait for the files.
    if plot:
        check_plot_file(plot)
    with _answering("attention", files, collection, reading, labelling) as count:
        result = count(query, **options)
        if out:
            write_out(result, out, files)
        if plot:
            draw_attention(result, plot, measure)
        if as_json:
            for row in result.rows:
                print_json(row)
        elif not (out or plot):
            print_attention(result)
        for total in result.queries:
            name = total.query or "All"
            undated = f", and {total.undated:,} with no date, in no period" if total.undated else ""
            note(f"{name}: {total.items:,} {'item' if total.items == 1 else 'items'}{undated}.")


@app.command()
@with_option_groups
def search(
    query: _Query,
    files: FilesOrPipeline = None,
    *,
    limit: Annotated[int | None, limit_option(_TABLE_ROWS)] = None,
    as_json: JsonOption = False,
    out: OutOption = None,
    collection: StoredCollectionOption = None,
    scope: ScopeOptions,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """List the items that match, newest first, each with the match in its context."""
    from newsglobe.attention.models import SearchRequest

    options = vars(scope) | {"limit": limit or (None if as_json or out else _TABLE_ROWS)}
    SearchRequest.build(query, **options)  # A mistake need not wait for the files.
    with _answering("search", files, collection, reading, labelling) as find:
        matches = find(query, **options)
        if out:
            write_out(matches, out, files)
        if as_json:
            for row in matches:
                print_json(row)
        elif not out:
            print_matches(matches)
        shown = f"; these are the newest {len(matches):,}" if len(matches) < matches.total else ""
        note(f"{matches.total:,} {'item matches' if matches.total == 1 else 'items match'}{shown}.")


@contextmanager
def _answering(
    question: Literal["attention", "search"],
    files: list[Path] | None,
    collection: str | None,
    reading: FileOptions,
    labelling: LabellingOptions,
) -> Iterator[Callable[..., Any]]:
    """Give the function that answers a query and its options, from the files or else from the pipeline."""
    if not files:
        from newsglobe.client.client import Client

        with Client() as client:
            yield partial(client.search if question == "search" else client.attention, collection=collection)
        return
    refuse_collection_of_files(files, collection)
    from newsglobe.attention.files import count_attention, search

    with open_corpus(files, reading, labelling) as corpus:
        yield partial(search, corpus) if question == "search" else partial(count_attention, corpus)
