"""`newsglobe image`."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from newsglobe.errors import InputError
from newsglobe_services.cli.analysis.files import FileOptions, open_corpus
from newsglobe_services.cli.analysis.image_table import print_image
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.options import (
    FilesOrPipeline,
    UnitName,
    options_under,
    refuse_collection_of_files,
)
from newsglobe_services.cli.out_file import OutOption, write_out
from newsglobe_services.cli.output import JsonOption, plain, print_json

if TYPE_CHECKING:
    from newsglobe.messages.images import ImageReply

app = typer.Typer()

_scope, _against, _method = map(options_under, ("Which items", "Comparing", "Method"))


@dataclass(frozen=True)
class RequestOptions:
    """This option group has the fields of a request."""

    scheme: Annotated[Literal["l1lr", "cooc", "dtfidf", "bns", "chi"], _method("How words are chosen.")] = (
        "l1lr"
    )
    k: Annotated[int, _method("How many words.", "N", "-k", "--words")] = 15
    unit: Annotated[
        UnitName | None,
        _method("What must hold the query: the item or, with --paper, the paragraph."),
    ] = None
    paper: Annotated[bool, _method("The published method, unchanged.", None, "--paper")] = False
    stop_words: Annotated[
        list[str] | None,
        _method("Leave out these words too. Repeatable.", "WORDS", "--stop", "--stop-word"),
    ] = None
    examples: Annotated[int, _method("Example items for each word.", "N")] = 3
    min_items: Annotated[int, _method("Fewer matching items give no image.", "N")] = 10
    since: Annotated[str | None, _scope("The first day.", "YYYY-MM-DD", "--since", "--from")] = None
    until: Annotated[str | None, _scope("The last day.", "YYYY-MM-DD", "--until", "--to")] = None
    sources: Annotated[list[str] | None, _scope("Only this source. Repeatable.", "NAME", "--source")] = None
    country: Annotated[str | None, _scope("Only items with this label.", "COUNTRY")] = None
    lang: Annotated[str | None, _scope("Only this language.", "TAG")] = None
    collection: Annotated[
        str | None, _scope("The pipeline's collection, if not the one with most matches.", "NAME")
    ] = None
    by: Annotated[
        Literal["day", "week", "month", "year", "source", "country"] | None,
        _against("One image for each, with what is constant and what is distinctive."),
    ] = None


@dataclass(frozen=True)
class AgainstOptions:
    """This option group names the other side of a comparison."""

    against_query: Annotated[str | None, _against("Set it against this query.", "QUERY", "--against")] = None
    against_since: Annotated[str | None, _against("Set it against the days from this.", "YYYY-MM-DD")] = None
    against_until: Annotated[str | None, _against("Set it against the days up to this.", "YYYY-MM-DD")] = None
    against_sources: Annotated[
        list[str] | None,
        _against("Set it against this source. Repeatable.", "NAME", "--against-source"),
    ] = None
    against_country: Annotated[str | None, _against("Set it against items with this label.", "COUNTRY")] = (
        None
    )
    against_lang: Annotated[str | None, _against("Set it against this language.", "TAG")] = None


@app.command()
@with_option_groups
def image(
    query: Annotated[
        str, typer.Argument(help='Such as iraq, "prime minister", country:IQ or "iraq|baghdad -oil".')
    ],
    files: FilesOrPipeline = None,
    *,
    as_json: JsonOption = False,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=86_400, help="How long to wait for the pipeline.")
    ] = 60,
    plot: Annotated[Path | None, _against("With --by, draw the images as .png or .svg.", "FILE")] = None,
    out: OutOption = None,
    side: Annotated[
        Literal["query", "against", "distinctive"] | None, _against("With --out, only these words.")
    ] = None,
    options: RequestOptions,
    against: AgainstOptions,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """Show the words that the press attaches to a word, phrase or country."""
    from newsglobe.imaging.plot import draw_staircase
    from newsglobe.messages.images import ImageRequest
    from newsglobe.results.figures import check_plot_file

    other = {name.removeprefix("against_"): value for name, value in _given(against).items()}
    request = ImageRequest.build(query, **_given(options), against=other or None)
    if plot:
        check_plot_file(plot)
        if not request.by:
            raise typer.BadParameter("it needs --by, such as --by month", param_hint="--plot")
    if side and not out:
        raise typer.BadParameter("it needs --out", param_hint="--side")

    def show(reply: "ImageReply") -> None:
        if as_json:
            print_json(reply)
        if reply.error:
            raise InputError(plain(reply.error.message))
        if not as_json:
            print_image(reply)
        if out:
            write_out(list(reply.table_rows(side)), out, files)
        if plot:
            draw_staircase(reply, plot)

    if not files:
        from newsglobe.client.client import Client

        with Client() as client:
            request.deadline = datetime.now(UTC) + timedelta(seconds=timeout)
            show(client.ask(request))
        return
    refuse_collection_of_files(files, request.collection)
    with open_corpus(files, reading, labelling) as corpus:
        show(corpus.ask(request))


def _given(group: object) -> dict[str, Any]:
    return {name: value for name, value in vars(group).items() if value is not None}
