"""`newsglobe events`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe_services.cli.analysis.files import FileOptions, open_files
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.options import (
    FilesOrPipeline,
    StoredCollectionOption,
    day_option,
    limit_option,
    refuse_collection_of_files,
)
from newsglobe_services.cli.out_file import OutOption, write_out
from newsglobe_services.cli.output import JsonOption, plain, print_json, print_list

if TYPE_CHECKING:
    from newsglobe.events.selection import EventSelection
    from newsglobe.messages.events import RankedEvent

app = typer.Typer()

_TABLE_ROWS = 20


@app.command()
@with_option_groups
def events(
    files: FilesOrPipeline = None,
    *,
    day: Annotated[datetime | None, day_option("Only this day's, by their size on it.")] = None,
    country: Annotated[str | None, typer.Option(metavar="COUNTRY", help="Only this country's.")] = None,
    query: Annotated[str, typer.Option(metavar="Q", help="Only those with an item that matches.")] = "",
    collection: StoredCollectionOption = None,
    limit: Annotated[int | None, limit_option(_TABLE_ROWS)] = None,
    with_items: Annotated[bool, typer.Option("--items", help="Print each item with its event.")] = False,
    as_json: JsonOption = False,
    out: OutOption = None,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """List the main events, biggest first."""

    def show(selection: "EventSelection") -> None:
        if out:
            write_out(selection.items(limit) if with_items else selection.events(limit), out, files)
        else:
            (_print_items if with_items else _print_events)(selection, limit, as_json)

    conditions = (day.date() if day else None, country, query)
    if not files:
        from newsglobe.client.events import stored_events
        from newsglobe.kafka.connection import Connection

        with stored_events(Connection(), collection, *conditions) as selection:
            show(selection)
        return
    refuse_collection_of_files(files, collection)
    from newsglobe.events.files import ArchiveEvents
    from newsglobe.query.parser import parse_query

    parse_query(query)  # A malformed query need not wait for the files.
    lexicon = labelling.load_lexicon()
    with (
        open_files(files, reading) as news,
        ArchiveEvents.of_files(news, labelling.window, lexicon) as archive,
    ):
        show(archive.selection(*conditions))


def _print_events(selection: "EventSelection", limit: int | None, as_json: bool) -> None:
    print_list(
        selection.events(limit or (None if as_json else _TABLE_ROWS)),
        as_json,
        ("Id", "Began", "Sources", "Items", "Where", "Headline"),
        _cells,
        "No event was found. An event needs two items about the same happening.",
    )


def _cells(event: "RankedEvent") -> tuple[object, ...]:
    where = ", ".join(filter(None, [event.place.name if event.place else None, event.country]))
    began = f"{event.first:%Y-%m-%d %H:%M}" if event.first else ""
    return event.id, began, event.period_sources, event.period_items, where, event.headline


def _print_items(selection: "EventSelection", limit: int | None, as_json: bool) -> None:
    from newsglobe.text.quoting import title_or_opening

    for item in selection.items(limit):
        if as_json:
            print_json(item)
        else:
            print(f"{item.event or '-':12}  {plain(item.id)}  {plain(title_or_opening(item, 200))}")
