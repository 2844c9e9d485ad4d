"""From a site's address to its feed or news sitemap."""

import asyncio
import gzip

import pytest

from newsglobe.errors import NewsglobeError
from newsglobe.fetching.discover import find_feed
from newsglobe.fetching.sitemaps import MOST_SITEMAPS_READ
from newsglobe.reading.feeds.address import FeedAddress
from tests.library.reading.feeds.documents import news_sitemap, rss, sitemap_index, story

FEED = rss(story("Ferry resumes"))
HOME = b"<html><body>News"


def found_from(url):
    address, feed = asyncio.run(find_feed(FeedAddress.parse(url), allow_private=True))
    assert feed.title == "Harbour Post"
    return address.whole


def test_a_feeds_own_address_is_kept(site):
    assert found_from(site.serve("/world", FEED)) == site.url("/world")


def test_a_site_leads_to_the_feed_that_it_declares_and_not_to_its_comments(site):
    site.serve("/news/comments", FEED)
    feed = site.serve("/news/all", FEED)
    link = '<link rel="alternate" type="application/rss+xml" href="{}">'
    page = "<!doctype html>" + "".join(map(link.format, ["comments", "gone", "all"]))
    assert found_from(site.serve("/news/", page.encode())) == feed


def test_a_site_that_declares_none_is_tried_at_the_usual_paths(site):
    feed = site.serve("/rss.xml", FEED)
    assert found_from(site.serve("/", b"<html><body>News")) == feed


def test_a_site_without_a_feed_is_reported(site):
    with pytest.raises(NewsglobeError, match="leads to no feed"):
        found_from(site.serve("/", b"<html><body>News"))


def headlines_from(url):
    address, feed = asyncio.run(find_feed(FeedAddress.parse(url), allow_private=True))
    return address.whole, {entry.title for entry in feed.entries}


def test_robots_txt_leads_through_indexes_to_the_news_and_past_an_empty_feed(site):
    site.serve("/rss.xml", rss())
    news = site.serve("/news-1.xml.gz", gzip.compress(news_sitemap({"/1": "Ferry resumes"})))
    archive = {site.url(f"/{year}.xml"): f"{year}-12-31" for year in range(2000, 2026)}
    inner = site.serve("/news.xml", sitemap_index({news: ""}))
    index = site.serve("/index-all", sitemap_index(archive | {inner: ""}))
    pages = site.serve("/pages.xml", news_sitemap({"/about": None}))
    site.serve("/robots.txt", f"User-agent: *\nSitemap: {pages}\nsitemap: {index}\n".encode())
    assert headlines_from(site.serve("/", HOME)) == (index, {"Ferry resumes"})
    assert not site.headers_sent_to("/2025.xml")


def test_the_news_sitemaps_of_several_sections_are_followed_together(site):
    links = [
        site.serve(f"/{name}/news.xml", news_sitemap({f"/{name}/1": name})) for name in ("World", "Sport")
    ]
    robots = site.serve("/robots.txt", "".join(f"Sitemap: {link}\n" for link in links).encode())
    assert headlines_from(site.serve("/", HOME)) == (robots, {"World", "Sport"})


def test_an_index_without_news_is_given_up_soon_even_if_it_lists_itself(site):
    pages = {site.serve(f"/{number}.xml", news_sitemap({"/about": None})): "" for number in range(50)}
    with pytest.raises(NewsglobeError, match="none of the likeliest sitemaps"):
        headlines_from(site.serve("/news.xml", sitemap_index(pages | {site.url("/news.xml"): ""})))
    assert len(site.requests) == 1 + MOST_SITEMAPS_READ


def test_relative_links_lead_from_where_the_feed_moved_to(site):
    moved = site.serve("/new/feed", rss(story("Ferry resumes", "ferry-1")))
    address = FeedAddress.parse(site.serve("/old/feed", status=301, headers={"Location": moved}))
    assert asyncio.run(find_feed(address, True))[1].entries[0].link == site.url("/new/ferry-1")
