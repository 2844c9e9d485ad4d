"""`newsglobe tail`."""

import sys
from typing import Annotated

import typer

from newsglobe_services.cli.output import JsonOption, plain, print_json

app = typer.Typer()


@app.command()
def tail(
    query: Annotated[
        str, typer.Argument(help='Only items that match, such as "flood* country:KE".', show_default=False)
    ] = "",
    from_start: Annotated[bool, typer.Option("--from-start", help="Begin with what is stored.")] = False,
    follow: Annotated[bool, typer.Option(help="Wait for new items. Without, print those stored.")] = True,
    country: Annotated[
        str | None, typer.Option(metavar="COUNTRY", help="Only items with this label.")
    ] = None,
    collection: Annotated[str | None, typer.Option(metavar="NAME", help="Only this collection.")] = None,
    json: JsonOption = False,
    deletions: Annotated[
        bool, typer.Option("--deletions", help="Also name the items that are deleted, to keep a copy by.")
    ] = False,
    geojson: Annotated[
        bool, typer.Option("--geojson", help="Print the stored items as GeoJSON, and end.")
    ] = False,
) -> None:
    """Print labelled items."""
    from newsglobe.client.client import Client
    from newsglobe.messages.items import DeletedItem
    from newsglobe.places.geojson import feature_collection
    from newsglobe.text.quoting import title_or_opening

    with Client() as client:
        follow = follow and not geojson
        read = client.changes if deletions and not geojson else client.labelled
        items = read(from_start, follow, query=query, country=country, collection=collection)
        if geojson:
            sys.stdout.buffer.writelines(feature_collection(item.model_dump(mode="json") for item in items))
            return
        for item in items:
            if json:
                print_json(item)
            elif isinstance(item, DeletedItem):
                print(plain(f"deleted: {item.collection}/{item.id}"))
            else:
                when = f"{item.published:%Y-%m-%d %H:%M}" if item.published else ""
                label = f"{item.country} {item.confidence:4.0%}" if item.country else "--"
                text = title_or_opening(item, 200)
                print(plain(f"{when}  {label:7}  {(item.source or '')[:20]:20}  {text}"))
            if follow:
                sys.stdout.flush()
