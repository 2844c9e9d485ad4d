"""Finds the feed of a site."""

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urljoin, urlsplit

import aiohttp
from lxml import etree

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.fetching.fetch import FetchedPage, fetch
from newsglobe.fetching.session import FetchError, open_session
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import Feed, HtmlPageError, parse_feed

_FEED_TYPES = ("rss+xml", "atom+xml", "rdf+xml", "feed+json", "/xml")
_FEED_ENDINGS = ("/feed", "/rss", "/atom", ".rss", ".atom", "rss.xml", "atom.xml", "feed.xml")
_USUAL_PATHS = ("feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json")
_MOST_LINKS_TRIED = 5


async def find_feed(address: FeedAddress, allow_private: bool) -> tuple[FeedAddress, Feed]:
    """Return the address if it serves a feed, else the first feed that its page leads to, with its content.

    Raises InputError if there is none.
    """
    async with open_session(allow_private) as session:
        try:
            page = await fetch(session, address)
            with suppress(HtmlPageError):
                return address, _parse(page, address)
        except NewsglobeError as error:
            raise InputError(f"{address.shown}: {error}") from None
        if found := await _first_feed(session, address, page):
            return found
    raise InputError(f"{address.shown} is an HTML page that leads to no feed; give the feed's address")


async def _first_feed(
    session: aiohttp.ClientSession, site: FeedAddress, page: FetchedPage
) -> tuple[FeedAddress, Feed] | None:
    # A relative link keeps the site's login, which the final address lacks.
    same_site = urlsplit(page.url)[:2] == (urlsplit(site.whole).scheme, site.host)
    base = urljoin(site.whole, urlsplit(page.url).path) if same_site else page.url
    links = list(dict.fromkeys(_advertised(page.body or b"")))[:_MOST_LINKS_TRIED]
    for link in dict.fromkeys([*links, *_USUAL_PATHS, *(f"/{path}" for path in _USUAL_PATHS[:2])]):
        try:
            candidate = FeedAddress.parse(urljoin(base, link))
            return candidate, _parse(await fetch(session, candidate), candidate)
        except FetchError as error:
            if error.kind in ("private", "timeout") or error.retry_after:
                raise InputError(f"{candidate.shown}: {error}") from None
        except (NewsglobeError, ValueError):
            continue
    return None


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


def _parse(response: FetchedPage, address: FeedAddress) -> Feed:
    return parse_feed(response.body or b"", address=address, charset=response.charset)
