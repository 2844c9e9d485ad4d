"""News sitemaps and their indexes."""

from datetime import UTC, datetime

import pytest

from newsglobe.errors import InputError
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.formats.sitemap import likeliest_news
from tests.library.reading.feeds.documents import news_sitemap, rss, sitemap_index, story

LINK = "https://post.example/2026/ferry-resumes"


@pytest.mark.parametrize("spoil", [lambda body: body, lambda body: body.replace(b"xmlns:news", b"other")])
def test_a_news_sitemap_gives_dated_items(spoil):
    feed = parse_feed(spoil(news_sitemap({LINK: "Ferry resumes at P&O", "https://post.example/about": None})))
    [item] = feed.items()
    assert (item.title, item.url, item.lang) == ("Ferry resumes at P&O", LINK, "en")
    assert item.source == feed.title == "Harbour Post"
    assert item.published == datetime(2026, 1, 5, 9, tzinfo=UTC)


def test_a_story_has_one_id_in_a_sitemap_and_in_a_feed():
    documents = news_sitemap({LINK: "Ferry resumes"}), rss(story("Ferry resumes", LINK))
    assert len({parse_feed(document).items()[0].id for document in documents}) == 1


def test_an_index_lists_its_news_first_and_then_its_newest():
    listed = {"/2019.xml": "2019-12-31", "/tags.xml": "", "/2026.xml": "2026-01-05", "/news.xml": ""}
    index = parse_feed(sitemap_index({f"https://news.example{path}": day for path, day in listed.items()}))
    paths = [sitemap.link.rpartition("/")[2] for sitemap in likeliest_news(index.sitemaps)]
    assert paths == ["news.xml", "2026.xml", "2019.xml", "tags.xml"]
    with pytest.raises(InputError, match="index of sitemaps"):
        index.items()
