"""Fetches article pages as a polite robot: within robots.txt, and one at a time from each site."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import aiohttp

from newsglobe.fetching.fetch import FetchedPage, fetch
from newsglobe.fetching.robots import ROBOT_NAME, fetch_robots
from newsglobe.fetching.session import FetchError
from newsglobe.reading.feeds.address import FeedAddress

if TYPE_CHECKING:
    from protego import Protego

_PAGES = "text/html, application/xhtml+xml, */*;q=0.1"
_RULES_SECONDS = 3600
_LONGEST_PAUSE_SECONDS = 24 * 3600
# After a failure that may pass, a site is left alone for so many intervals.
_INTERVALS_AFTER_FAILURE = 12
_MOST_SITES_VISITED = 4
_MOST_REQUESTS_AT_ONCE = 16


@dataclass
class _Site:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    not_before: float = 0
    rules: Protego | None = None
    rules_expire: float = 0


class _Elsewhere(Exception):
    """A redirect leads to another site, whose turn must be waited for."""


class ArticleFetcher:
    """Keeps each site's robots.txt, and leaves `interval` seconds, or its Crawl-delay, between its pages."""

    def __init__(self, session: aiohttp.ClientSession, interval: float) -> None:
        self._session, self._interval = session, interval
        self._sites: dict[tuple[str, str], _Site] = {}
        self._slots = asyncio.Semaphore(_MOST_REQUESTS_AT_ONCE)

    async def fetch(self, url: str, feed: FeedAddress) -> FetchedPage:
        """Return the page behind a feed's link, in its site's turn. Raises FetchError or InputError."""
        now = time.monotonic()
        self._sites = {
            origin: site
            for origin, site in self._sites.items()
            if site.turn.locked() or now < max(site.not_before, site.rules_expire)
        }
        for _ in range(_MOST_SITES_VISITED):
            try:
                return await self._fetch_in_turn(feed.link(url))
            except _Elsewhere as moved:
                url = str(moved)
        raise FetchError("redirect", f"still no page after redirects to {_MOST_SITES_VISITED} sites")

    async def _fetch_in_turn(self, address: FeedAddress) -> FetchedPage:
        origin = urlsplit(address.whole)[:2]
        site = self._sites.setdefault(origin, _Site())

        async def check(url: str) -> None:
            if urlsplit(url)[:2] != origin:
                raise _Elsewhere(url)
            if not (site.rules and site.rules.can_fetch(url, ROBOT_NAME)):
                raise FetchError("robots", "the site's robots.txt does not allow it")

        async with site.turn:
            await asyncio.sleep(site.not_before - time.monotonic())
            pause = self._interval
            try:
                async with self._slots:
                    if site.rules is None or time.monotonic() > site.rules_expire:
                        site.rules = await fetch_robots(self._session, address)
                        site.rules_expire = time.monotonic() + _RULES_SECONDS
                    pause = max(pause, site.rules.crawl_delay(ROBOT_NAME) or 0)
                    await check(address.whole)
                    return await fetch(self._session, address, accept=_PAGES, check_redirect=check)
            except FetchError as error:
                if error.may_pass:
                    pause = max(pause, self._interval * _INTERVALS_AFTER_FAILURE, error.retry_after or 0)
                raise
            finally:
                site.not_before = time.monotonic() + min(pause, _LONGEST_PAUSE_SECONDS)
