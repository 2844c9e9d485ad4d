"""Imports a list of feeds into a pipeline, and exports its feeds as one."""

from typing import NamedTuple

from pydantic import BaseModel, Field

from newsglobe.client.feeds import add_feeds, change_feeds, list_feeds, whole_urls
from newsglobe.errors import InputError
from newsglobe.kafka.connection import Connection
from newsglobe.messages.feeds import FeedOptions
from newsglobe.reading.feeds.address import MASK
from newsglobe.reading.feeds.feed_list import FeedList


class ImportReport(BaseModel):
    """Says what became of the feeds in a list."""

    added: int
    already_followed: int
    faults: list[str] = Field(description="A message for each line that gave no address.")


class ExportedList(NamedTuple):
    """Holds a list of feeds, and how many of its addresses are masked and so cannot be imported."""

    text: str
    masked: int


def import_feeds(connection: Connection, listed: FeedList) -> ImportReport:
    """Subscribe to a list's feeds without fetching them, or raise InputError if it has none.

    A feed that is followed already takes the title and folders that the list gives it, if any.
    """
    if not listed.addresses:
        raise InputError("; ".join(["the list has no feed", *listed.faults[:3]]))
    known = {url: feed_id for feed_id, url in whole_urls(connection).items()}
    new = [address for address in listed.addresses if address.whole not in known]
    add_feeds(connection, new, listed.options)
    followed = {known[a.whole]: listed.options[a.id] for a in listed.addresses if a.whole in known}
    change_feeds(connection, followed)
    return ImportReport(added=len(new), already_followed=len(followed), faults=listed.faults)


def export_feeds(
    connection: Connection, *, as_text: bool = False, with_secrets: bool = False
) -> ExportedList:
    """Return the feeds as OPML, with their titles and folders, or else as one address a line."""
    from newsglobe.reading.feeds.opml import to_opml

    whole = whole_urls(connection) if with_secrets else {}
    feeds = [
        (
            whole.get(row.id) or row.url,
            FeedOptions(
                title=row.title,
                groups=row.groups,
                paused=row.status == "paused",
                fetch_articles=row.fetch_articles,
            ),
        )
        for row in list_feeds(connection)
    ]
    text = "".join(f"{url}\n" for url, _ in feeds) if as_text else to_opml(feeds)
    return ExportedList(text, sum(MASK in url for url, _ in feeds))
