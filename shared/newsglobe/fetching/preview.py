"""What following an address would give, before it is followed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from pydantic import BaseModel, Field

from newsglobe.errors import InputError
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.text.quoting import shortened

_ENTRIES_SHOWN = 5
_SEARCH_SECONDS = 60


class PreviewEntry(BaseModel):
    """Shows one entry of a feed."""

    title: str
    published: datetime | None
    url: str | None


class FeedPreview(BaseModel):
    """Shows the feed that an address leads to. It holds no password or token."""

    url: str = Field(description="The address that would be followed.")
    title: str | None
    entries: int
    with_full_text: int = Field(description="How many of the entries carry their article's text.")
    latest: list[PreviewEntry] = Field(description="The newest five.")


def preview_feed(url: str, *, allow_private: bool = False) -> tuple[FeedAddress, FeedPreview]:
    """Return the address to follow for a feed or a site, and what it has now. Raises InputError if none."""
    # The web service loads the HTTP client and the feed parser only if it is asked for a preview.
    from newsglobe.fetching.discover import find_feed

    given = FeedAddress.parse(url)
    search = asyncio.wait_for(find_feed(given, allow_private), _SEARCH_SECONDS)
    try:
        # On a thread of its own, since a notebook has a running event loop.
        with ThreadPoolExecutor(1) as thread:
            address, feed = thread.submit(asyncio.run, search).result()
    except TimeoutError:
        raise InputError(f"{given.shown}: no feed was found within {_SEARCH_SECONDS} s") from None
    newest = sorted(feed.entries, key=lambda entry: -entry.stated.timestamp() if entry.stated else 0)
    return address, FeedPreview(
        url=address.shown,
        title=feed.title,
        entries=len(feed.entries),
        with_full_text=sum(bool(entry.body) for entry in feed.entries),
        latest=[
            PreviewEntry(
                title=entry.title or shortened(entry.summary or entry.body or "", 200),
                published=entry.stated,
                url=entry.link,
            )
            for entry in newest[:_ENTRIES_SHOWN]
        ],
    )
