"""Reads a fetched feed, and follows a sitemap index to its news."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.fetching.fetch import FetchedPage
from newsglobe.fetching.robots import ROBOTS_PATH, parse_robots
from newsglobe.fetching.session import FetchError
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import Feed, parse_feed
from newsglobe.reading.feeds.formats.document import ListedSitemap
from newsglobe.reading.feeds.formats.sitemap import is_named_for_news, likeliest_news

# A large publisher's index lists thousands of sitemaps, nearly all of them its archive.
MOST_SITEMAPS_READ = 6


def read_page(page: FetchedPage, address: FeedAddress) -> Feed:
    """Return the feed in a response, or raise InputError. A robots.txt is an index of its sitemaps."""
    if urlsplit(address.whole).path != ROBOTS_PATH:
        return parse_feed(page.body or b"", address=address, charset=page.charset, served_at=page.url)
    if sitemaps := [ListedSitemap(link, "") for link in parse_robots(page).sitemaps]:
        return Feed(None, [], sitemaps)
    raise InputError("this robots.txt names no sitemap")


def linked_address(address: FeedAddress, served_at: str, link: str) -> FeedAddress:
    """Return the address of a link in a document, with the document's login if it is on the same site.

    Raises InputError if the link is no web address.
    """
    try:
        parts, own = urlsplit(urljoin(served_at, link)), urlsplit(address.whole)
    except ValueError:
        raise InputError("a link's host is malformed") from None
    is_same_site = (parts.scheme, parts.netloc.lower()) == (own.scheme, address.host)
    return address.link((parts._replace(netloc=own.netloc) if is_same_site else parts).geturl())


async def follow_index(
    index: Feed, address: FeedAddress, read: Callable[[FeedAddress], Awaitable[Feed]]
) -> Feed:
    """Return the entries of an index's likeliest news sitemaps as one feed.

    If none can be read, or a server asks for a pause, that error is raised.
    """
    waiting, seen = likeliest_news(index.sitemaps), {address.whole}
    feeds: list[Feed] = []
    errors: list[NewsglobeError] = []
    has_named_news = False
    for _ in range(MOST_SITEMAPS_READ):
        waiting = [listed for listed in waiting if listed.link not in seen]
        if not waiting or (has_named_news and not is_named_for_news(waiting[0])):
            break
        seen.add((listed := waiting.pop(0)).link)
        try:
            child = linked_address(address, address.whole, listed.link)
            # A sitemap may echo the index's token.
            feed = await read(
                replace(child, secrets=(*child.secrets, *address.secrets), encoding=address.encoding)
            )
        except NewsglobeError as error:
            if isinstance(error, FetchError) and error.retry_after:
                raise
            errors.append(error)
            continue
        waiting = likeliest_news([*feed.sitemaps, *waiting])
        has_named_news |= bool(feed.entries) and is_named_for_news(listed)
        feeds += [] if feed.sitemaps else [feed]
    if not feeds:
        failure = next((error for error in errors if isinstance(error, FetchError)), None)
        raise failure or InputError("none of the likeliest sitemaps in this index is a news sitemap")
    title = next((feed.title for feed in feeds if feed.title), None)
    warning = next((feed.warning for feed in feeds if feed.warning), None)
    return Feed(title, [entry for feed in feeds for entry in feed.entries], warning=warning)
