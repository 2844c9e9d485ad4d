"""`newsglobe feeds`: the subscriptions of a pipeline."""

import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.results.files import replacing
from newsglobe_services.cli.output import JsonOption, note, plain, print_json, print_list, print_table

if TYPE_CHECKING:
    from newsglobe.client.feeds import FeedStatus
    from newsglobe.messages.feeds import FeedOptions

app = typer.Typer()
feeds = typer.Typer(no_args_is_help=True, help="Add, change, remove and list feeds, while the pipeline runs.")
app.add_typer(feeds, name="feeds")

Named = Annotated[list[str], typer.Argument(metavar="FEED...", help="A feed's address or id.")]
Title = Annotated[str | None, typer.Option(help='Your name for the feed; "" brings back its own.')]
Groups = Annotated[
    list[str] | None,
    typer.Option("--group", help='Repeat it for several. "News / Europe" is inside News, and "" is none.'),
]
Articles = Annotated[
    bool | None, typer.Option("--articles/--no-articles", help="Fetch each article for its full text.")
]


@feeds.command()
def add(
    urls: Annotated[list[str], typer.Argument(metavar="URL...", help="A feed's address, or its site's.")],
    check: Annotated[bool, typer.Option(help="Fetch the address first, and find a site's feed.")] = True,
    title: Title = None,
    groups: Groups = None,
    articles: Articles = None,
) -> None:
    """Subscribe to feeds."""
    from newsglobe.client.feeds import add_feeds, whole_urls
    from newsglobe.fetching.preview import preview_feed
    from newsglobe.reading.feeds.address import FeedAddress
    from newsglobe_services.runtime.settings import Settings

    settings, options = Settings(), _options(title=title, groups=groups, fetch_articles=articles)
    known = set(whole_urls(settings).values())
    failed = False
    for url in urls:
        try:
            address, about = FeedAddress.parse(url), ""
            if check:
                address, found = preview_feed(url, allow_private=settings.allow_private_feeds)
                about = f" ({found.title or 'untitled'}, {found.entries} entries)"
        except NewsglobeError as error:
            note(f"newsglobe: {error}")
            failed = True
            continue
        add_feeds(settings, [address], {address.id: options})
        print(plain(f"{'Already following' if address.whole in known else 'Added'} {address.shown}{about}"))
    raise typer.Exit(int(failed))


@feeds.command()
def preview(
    url: Annotated[str, typer.Argument(help="A feed's address, or its site's.")], as_json: JsonOption = False
) -> None:
    """Show the feed that an address leads to, without subscribing."""
    from newsglobe.fetching.preview import preview_feed
    from newsglobe_services.runtime.settings import Settings

    _, found = preview_feed(url, allow_private=Settings().allow_private_feeds)
    if as_json:
        print_json(found)
        return
    print(plain(f"{found.title or 'Untitled'}: {found.url}"))
    print(f"Entries: {found.entries}; with full text: {found.with_full_text}.")
    rows = ([_minute(entry.published) if entry.published else "", entry.title] for entry in found.latest)
    print_table(["Published (UTC)", "Headline"], rows)


@feeds.command()
def edit(names: Named, title: Title = None, groups: Groups = None, articles: Articles = None) -> None:
    """Rename feeds, set their groups, or have their articles fetched. Stored items move to the new groups."""
    if (title, groups, articles) == (None, None, None):
        raise InputError("say what to change: --title, --group, --articles or --no-articles")
    _change(names, "Changed", title=title, groups=groups, fetch_articles=articles)


@feeds.command()
def pause(names: Named) -> None:
    """Stop polling feeds, until they are resumed."""
    _change(names, "Paused", paused=True)


@feeds.command()
def resume(names: Named) -> None:
    """Poll paused feeds again."""
    _change(names, "Resumed", paused=False)


@feeds.command()
def remove(names: Named) -> None:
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

    columns = ["Id", "Feed", "Title", "Groups", "Status", "Last success (UTC)", "Items a day", "Last error"]
    if_empty = "No feeds yet: add one with `newsglobe feeds add URL`."
    print_list(list_feeds(Connection()), as_json, columns, _cells, if_empty)


@feeds.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="OPML, or one address a line; - for standard input.")],
) -> None:
    """Subscribe to the feeds in a list, with their titles and folders, without fetching them first."""
    from newsglobe.client.feed_lists import import_feeds
    from newsglobe.kafka.connection import Connection
    from newsglobe.reading.feeds.feed_list import read_feed_list

    listed = read_feed_list(Path("/dev/stdin") if str(file) == "-" else file)
    for fault in listed.faults:
        note(fault)
    if not listed.addresses:
        raise InputError(f"{file} lists no feed")
    report = import_feeds(Connection(), listed)
    print(f"Feeds added: {report.added}; already followed: {report.already_followed}.")
    raise typer.Exit(int(bool(report.faults)))


@feeds.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write; standard output without it.")] = None,
    list_format: Annotated[
        Literal["opml", "text"] | None,
        typer.Option("--format", help="By default text for a .txt file, else OPML."),
    ] = None,
    with_secrets: Annotated[
        bool, typer.Option("--with-secrets", help="Write passwords and tokens too, to move the feeds.")
    ] = False,
) -> None:
    """Write the subscriptions as OPML, or one address a line."""
    from newsglobe.client.feed_lists import export_feeds
    from newsglobe.kafka.connection import Connection

    is_text = list_format == "text" or (not list_format and file and file.suffix.lower() == ".txt")
    text, masked = export_feeds(Connection(), as_text=bool(is_text), with_secrets=with_secrets)
    document = text.encode()
    if masked:
        reason = (
            "They were encrypted under another key" if with_secrets else "--with-secrets writes them whole"
        )
        note(f"Masked addresses, which cannot be imported: {masked}. {reason}.")
    if file is None or str(file) == "-":
        sys.stdout.buffer.write(document)
    else:
        with replacing(file, private=with_secrets) as draft:
            draft.write_bytes(document)


def _options(**given: Any) -> "FeedOptions":
    from newsglobe.messages.base import parse_options
    from newsglobe.messages.feeds import FeedOptions

    return parse_options(FeedOptions, given)


def _change(names: list[str], done: str, **options: Any) -> None:
    from newsglobe.client.feeds import change_feeds
    from newsglobe.kafka.connection import Connection

    for feed in change_feeds(Connection(), dict.fromkeys(names, _options(**options))):
        print(plain(f"{done} {feed.url}"))


def _cells(feed: "FeedStatus") -> list[object]:
    errors = [
        feed.last_error and f"{_minute(feed.last_error_at)} {feed.last_error}",
        feed.warning,
        feed.article_error and f"last article: {feed.article_error}",
    ]
    polling = [_minute(feed.last_success), f"{feed.items_a_day:g}", "; ".join(filter(None, errors))]
    return [feed.id, feed.url, feed.title, "; ".join(feed.groups), feed.status, *polling]


def _minute(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else "never"
