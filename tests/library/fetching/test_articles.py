"""Article pages are fetched within robots.txt, and gently."""

import asyncio
import time
from itertools import pairwise

from newsglobe.fetching.articles import ArticleFetcher
from newsglobe.fetching.session import open_session
from newsglobe.reading.feeds.address import FeedAddress
from tests.services.ingest.site import Page, Site


def fetched(*urls, interval=0.01, allow_private=True, feed=None):
    """Each address's page, or the kind of its failure."""

    async def run():
        async with open_session(allow_private) as session:
            fetcher = ArticleFetcher(session, interval)
            pages = (fetcher.fetch(url, FeedAddress.parse(feed or url)) for url in urls)
            return await asyncio.gather(*pages, return_exceptions=True)

    return [getattr(result, "body", None) or result.kind for result in asyncio.run(run())]


def test_robots_txt_is_read_once_and_obeyed_after_redirects_too(site):
    site.serve("/robots.txt", b"User-agent: *\nDisallow: /\n\nUser-agent: Newsglobe\nDisallow: /paid")
    with Site() as closed:
        closed.serve("/robots.txt", b"User-agent: *\nDisallow: /")
        targets = [site.serve("/free", b"Free"), site.serve("/paid", b"Paid"), closed.serve("/free", b"No")]
        moved = [site.serve(f"/{n}", status=302, headers={"Location": url}) for n, url in enumerate(targets)]
        assert fetched(*targets, *moved) == [b"Free", "robots", "robots"] * 2
        assert [path for path, _ in closed.requests] == ["/robots.txt"]
    assert (len(site.headers_sent_to("/robots.txt")), site.headers_sent_to("/paid")) == (1, [])


def test_a_missing_robots_txt_allows_all_and_a_failing_one_nothing(site):
    assert fetched(site.serve("/story", b"Text")) == [b"Text"]
    site.serve("/robots.txt", status=503)
    assert fetched(site.url("/story")) == ["http"]
    assert len(site.headers_sent_to("/story")) == 1


def test_a_sites_pages_keep_its_crawl_delay_apart(site):
    times = []
    site.serve("/robots.txt", b"User-agent: *\nCrawl-delay: 0.2")
    site.pages["/story"] = lambda _: times.append(time.monotonic()) or Page(b"Text")
    assert fetched(*[site.url("/story")] * 3) == [b"Text"] * 3
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.2


def test_an_article_on_a_private_address_is_refused(site):
    assert (fetched(site.serve("/story", b"Text"), allow_private=False), site.requests) == (["private"], [])
