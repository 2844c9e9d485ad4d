"""`newsglobe feeds`: the subscriptions of a pipeline."""

import sys
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from newsglobe.errors import InputError, NewsglobeError
from newsglobe_services.cli.out_file import replacing
from newsglobe_services.cli.output import JsonOption, note, plain, print_json, print_table

app = typer.Typer()
feeds = typer.Typer(no_args_is_help=True, help="Add, remove and list feeds, while the pipeline runs.")
app.add_typer(feeds, name="feeds")


class ListFormat(StrEnum):
    """Names the formats in which the subscriptions can be written."""

    OPML = "opml"
    TEXT = "text"


@feeds.command()
def add(
    urls: Annotated[list[str], typer.Argument(metavar="URL...", help="A feed's address, or its site's.")],
    check: Annotated[bool, typer.Option(help="Fetch the address first, and find a site's feed.")] = True,
) -> None:
    """Subscribe to feeds."""
    import asyncio

    from newsglobe.client.feeds import add_feeds, whole_urls
    from newsglobe.fetching.discover import find_feed
    from newsglobe.reading.feeds.address import FeedAddress
    from newsglobe_services.ingest.settings import IngestSettings

    settings = IngestSettings()
    known = set(whole_urls(settings).values())
    failed = False
    for url in urls:
        try:
            address, about = FeedAddress.parse(url), ""
            if check:
                address, feed = asyncio.run(find_feed(address, settings.allow_private_feeds))
                about = f" ({feed.title or 'untitled'}, {len(feed.entries)} entries)"
        except NewsglobeError as error:
            note(f"newsglobe: {error}")
            failed = True
            continue
        add_feeds(settings, [address])
        print(plain(f"{'Already following' if address.whole in known else 'Added'} {address.shown}{about}"))
    raise typer.Exit(int(failed))


@feeds.command()
def remove(
    names: Annotated[list[str], typer.Argument(metavar="FEED...", help="A feed's address or id.")],
) -> None:
    """Unsubscribe from feeds. Their items stay."""
    from newsglobe.client.feeds import remove_feeds
    from newsglobe.kafka.connection import Connection

    for feed in remove_feeds(Connection(), names):
        print(plain(f"Removed {feed.url}"))


@feeds.command("list")
def list_(as_json: JsonOption = False) -> None:
    """Show each feed's last success, last error and items a day."""
    from newsglobe.client.feeds import list_feeds
    from newsglobe.kafka.connection import Connection

    rows = list_feeds(Connection())
    if as_json:
        for row in rows:
            print_json(row)
    elif not rows:
        note("No feeds yet: add one with `newsglobe feeds add URL`.")
    else:
        print_table(
            ["Id", "Feed", "Status", "Last success (UTC)", "Items a day", "Last error"],
            (
                [
                    *(row.id, row.url, row.status, _minute(row.last_success), f"{row.items_a_day:g}"),
                    f"{_minute(row.last_error_at)} {row.last_error}" if row.last_error else "",
                ]
                for row in rows
            ),
        )


@feeds.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="OPML, or one address a line; - for standard input.")],
) -> None:
    """Subscribe to the feeds in a list, without fetching them first."""
    from newsglobe.client.feeds import add_feeds, whole_urls
    from newsglobe.kafka.connection import Connection
    from newsglobe.reading.feeds.feed_list import read_feed_list

    listed = read_feed_list(Path("/dev/stdin") if str(file) == "-" else file)
    for fault in listed.faults:
        note(fault)
    if not listed.addresses:
        raise InputError(f"{file} lists no feed")
    connection = Connection()
    known = set(whole_urls(connection).values())
    new = [address for address in listed.addresses if address.whole not in known]
    add_feeds(connection, new)
    print(f"Feeds added: {len(new)}; already followed: {len(listed.addresses) - len(new)}.")
    raise typer.Exit(int(bool(listed.faults)))


@feeds.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write; standard output without it.")] = None,
    list_format: Annotated[
        ListFormat | None, typer.Option("--format", help="By default text for a .txt file, else OPML.")
    ] = None,
    with_secrets: Annotated[
        bool, typer.Option("--with-secrets", help="Write passwords and tokens too, to move the feeds.")
    ] = False,
) -> None:
    """Write the subscriptions as OPML, or one address a line."""
    from newsglobe.client.feeds import list_feeds, whole_urls
    from newsglobe.kafka.connection import Connection
    from newsglobe.reading.feeds.address import MASK
    from newsglobe.reading.feeds.feed_list import to_opml

    connection = Connection()
    whole = whole_urls(connection) if with_secrets else {}
    rows = [(row.title or row.url, whole.get(row.id) or row.url) for row in list_feeds(connection)]
    is_text = list_format == ListFormat.TEXT or (not list_format and file and file.suffix.lower() == ".txt")
    document = ("".join(f"{url}\n" for _, url in rows) if is_text else to_opml(rows)).encode()
    if masked := sum(MASK in url for _, url in rows):
        reason = (
            "They were encrypted under another key" if with_secrets else "--with-secrets writes them whole"
        )
        note(f"Masked addresses, which cannot be imported: {masked}. {reason}.")
    if file is None or str(file) == "-":
        sys.stdout.buffer.write(document)
    else:
        with replacing(file, private=with_secrets) as draft:
            draft.write_bytes(document)


def _minute(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else "never"
