"""Finds the feed of a site or, if it has none, its news sitemap."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from urllib.parse import urljoin

import aiohttp
from lxml import etree

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.fetching.fetch import FetchedPage, fetch
from newsglobe.fetching.robots import ROBOTS_PATH
from newsglobe.fetching.session import FetchError, open_session
from newsglobe.fetching.sitemaps import follow_index, linked_address, read_page
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import Feed
from newsglobe.reading.feeds.formats.sitemap import is_named_for_news, likeliest_news
from newsglobe.reading.feeds.formats.xml_feed import HtmlPageError

_FEED_TYPES = ("rss+xml", "atom+xml", "rdf+xml", "feed+json", "/xml")
_FEED_ENDINGS = ("/feed", "/rss", "/atom", ".rss", ".atom", "rss.xml", "atom.xml", "feed.xml")
_USUAL_PATHS = ("feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json")
_USUAL_SITEMAPS = ("/news-sitemap.xml", "/sitemap.xml")
_MOST_LINKS_TRIED = 5


async def find_feed(address: FeedAddress, allow_private: bool) -> tuple[FeedAddress, Feed]:
    """Return the address if it serves a feed or news sitemap, else one that its site has, with its content.

    Raises InputError if there is none.
    """
    async with open_session(allow_private) as session:
        try:
            page = await fetch(session, address)
            with suppress(HtmlPageError):
                return address, await _whole_feed(session, address, page)
        except NewsglobeError as error:
            raise InputError(f"{address.shown}: {error}") from None
        first_of = partial(_first_feed, session, address, page)
        links = await asyncio.to_thread(lambda: list(dict.fromkeys(_advertised(page.body or b""))))
        usual = [*_USUAL_PATHS, *(f"/{path}" for path in _USUAL_PATHS[:2])]
        feed = await first_of([*links[:_MOST_LINKS_TRIED], *usual])
        # A publisher that has dropped RSS may leave an empty feed behind.
        if feed and feed[1].entries:
            return feed
        if found := await first_of(await _sitemap_links(session, address, page)) or feed:
            return found
    raise InputError(
        f"{address.shown} is an HTML page that leads to no feed or news sitemap; give the feed's address"
    )


async def _first_feed(
    session: aiohttp.ClientSession, site: FeedAddress, page: FetchedPage, links: list[str]
) -> tuple[FeedAddress, Feed] | None:
    """Return the first of a page's links that gives entries, else the first that gives an empty feed."""
    empty, tried = None, set()
    for link in links:
        try:
            candidate = linked_address(site, page.url, link)
            if candidate.whole in tried:
                continue
            tried.add(candidate.whole)
            feed = await _whole_feed(session, candidate, await fetch(session, candidate))
        except FetchError as error:
            if not empty and (error.kind in ("private", "timeout") or error.retry_after):
                raise InputError(f"{candidate.shown}: {error}") from None
        except NewsglobeError:
            continue
        else:
            if feed.entries:
                return candidate, feed
            empty = empty or (candidate, feed)
    return empty


async def _sitemap_links(session: aiohttp.ClientSession, site: FeedAddress, page: FetchedPage) -> list[str]:
    try:
        listed = likeliest_news((await _read(session, linked_address(site, page.url, ROBOTS_PATH))).sitemaps)
    except NewsglobeError:
        listed = []
    # Following robots.txt itself takes in a news sitemap for each section.
    several = [ROBOTS_PATH] if sum(map(is_named_for_news, listed)) > 1 else []
    return [*several, *(sitemap.link for sitemap in listed[:_MOST_LINKS_TRIED]), *_USUAL_SITEMAPS]


async def _whole_feed(session: aiohttp.ClientSession, address: FeedAddress, page: FetchedPage) -> Feed:
    feed = await asyncio.to_thread(read_page, page, address)
    return await follow_index(feed, address, partial(_read, session)) if feed.sitemaps else feed


async def _read(session: aiohttp.ClientSession, address: FeedAddress) -> Feed:
    return await asyncio.to_thread(read_page, await fetch(session, address), address)


def _advertised(page: bytes) -> Iterator[str]:
    root = etree.fromstring(page, etree.HTMLParser())
    if root is None:
        return
    base = root.xpath("string(//base/@href)")
    declared = [
        link
        for link in root.iterfind(".//link[@href]")
        if "alternate" in link.get("rel", "").lower() and link.get("type", "").lower().endswith(_FEED_TYPES)
    ]
    declared.sort(key=lambda link: "comment" in (link.get("title", "") + link.get("href")).lower())
    anchors = [a for a in root.iterfind(".//a[@href]") if a.get("href").rstrip("/").endswith(_FEED_ENDINGS)]
    for link in declared + anchors:
        with suppress(ValueError):
            yield urljoin(base, link.get("href").strip())
