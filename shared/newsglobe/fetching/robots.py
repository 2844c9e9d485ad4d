"""A site's robots.txt, as RFC 9309 defines it."""

from __future__ import annotations

from typing import TYPE_CHECKING
from urllib.parse import urljoin

import aiohttp

from newsglobe.fetching.fetch import FetchedPage, fetch
from newsglobe.fetching.session import FetchError
from newsglobe.reading.feeds.address import FeedAddress

if TYPE_CHECKING:
    from protego import Protego

ROBOTS_PATH = "/robots.txt"
ROBOT_NAME = "Newsglobe"
_MOST_BYTES_READ = 500 * 1024


def parse_robots(page: FetchedPage) -> Protego:
    """Return the rules and sitemaps of a robots.txt."""
    from protego import Protego

    return Protego.parse((page.body or b"")[:_MOST_BYTES_READ].decode("utf-8-sig", errors="replace"))


async def fetch_robots(session: aiohttp.ClientSession, address: FeedAddress) -> Protego:
    """Return the rules of an address's site. A site with none allows all.

    Raises FetchError if the site does not say, in which case nothing may be fetched.
    """
    url = urljoin(address.whole, ROBOTS_PATH)
    try:
        page = await fetch(session, address.link(url), accept="text/plain, */*")
    except FetchError as error:
        if error.may_pass or error.kind not in ("http", "redirect"):
            raise
        page = FetchedPage(b"", url)
    return parse_robots(page)
