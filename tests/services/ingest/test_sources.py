"""Groups, pauses, sitemaps and article bodies, through one running ingest service."""

import json

import pytest

from newsglobe.client.feeds import add_feeds, change_feeds, keep_forgotten, list_feeds
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedOptions, FeedState
from newsglobe.messages.items import Item
from newsglobe.reading.feeds.address import FeedAddress
from tests.library.reading.feeds.documents import (
    FERRY_TEXT,
    article_page,
    news_sitemap,
    rss,
    sitemap_index,
    story,
)
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.services.ingest.site import Page
from tests.services.ingest.test_service import feed_of, wait_for_polls


@pytest.fixture
def environment(environment):
    quick = dict.fromkeys(["FEED_MIN_INTERVAL", "FEED_MAX_INTERVAL"], "0.2") | {"ARTICLE_INTERVAL": "0.02"}
    return environment | {
        f"NEWSGLOBE_{name}": value for name, value in (quick | {"ALLOW_PRIVATE_FEEDS": "true"}).items()
    }


def follow(settings, url, **options):
    address = FeedAddress.parse(url)
    return add_feeds(settings, [address], {address.id: FeedOptions(**options)})[0]


def current(items):
    """Each item's last record, by title. An item's revisions must only rise."""
    last = {}
    for item in items:
        assert item.id not in last or item.revision > last[item.id].revision
        last[item.id] = item
    return {item.title: item for item in last.values()}


def test_items_follow_their_feeds_groups(environment, settings, site, published):
    def groups():
        return {title.removeprefix("Story "): item.groups for title, item in current(published()).items()}

    world = follow(settings, site.serve("/world", feed_of(1, 2, 3)))
    # It left its feed so long ago that only its own record names the feed.
    old = Item(id="old", title="Story 0", feeds=[world.id])
    write_records(settings, Topic.ITEMS, [(old.key, old.encode())])
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: len(groups()) == 4)
        keep_forgotten(settings, [current(published())["Story 3"].id])
        follow(settings, site.serve("/plain", feed_of(1)))
        home = follow(settings, site.serve("/home", feed_of(2, 4)), groups=["Home"])
        wait_for(lambda: groups() == {"0": [], "1": [], "2": ["Home"], "3": [], "4": ["Home"]})
        wait_for_polls(site, "/plain")
        assert len(published()) == 6
        change_feeds(settings, {world.id: FeedOptions(groups=["World"], paused=True)})
        wait_for(
            lambda: (
                groups() == {"0": ["World"], "1": ["World"], "2": ["Home", "World"], "3": [], "4": ["Home"]}
            )
        )
        wait_for(
            lambda: read_latest(settings, Topic.FEED_STATE, FeedState)[world.id.encode()].groups == ["World"]
        )
        polls = len(site.headers_sent_to("/world"))
        wait_for_polls(site, "/home")
        assert len(site.headers_sent_to("/world")) == polls
    # Changes that are made while ingest is away are carried out when it returns.
    site.serve("/world", feed_of(5))
    change_feeds(settings, {world.id: FeedOptions(paused=False), home.url: FeedOptions(groups=[])})
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: groups() == {number: ["World"] * (number in "0125") for number in "012345"})
        wait_for_polls(site, "/world", "/home")
    assert len(published()) == 12


def test_a_body_follows_its_item_and_outlasts_an_edit_and_a_restart(environment, settings, site, published):
    def serve(title):
        site.serve(
            "/news.xml",
            news_sitemap({"/story/1": title, "/paid/2": "Secret ferry", "/story/3": "Ferry wall"}),
        )

    def body_of(title):
        return getattr(current(published()).get(title), "body", "not sent")

    serve("Ferry resumes")
    site.serve("/robots.txt", b"User-agent: *\nDisallow: /paid")
    answers = [Page(article_page()), Page(status=503)]
    site.pages["/story/1"] = lambda _: answers.pop() if answers else Page(status=403)
    site.serve("/story/3", article_page([*FERRY_TEXT, "Subscribe now to continue reading this story."]))
    follow(
        settings,
        site.serve("/index.xml", sitemap_index({"/news.xml": ""}), headers={"ETag": "1"}),
        fetch_articles=True,
    )
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: body_of("Ferry resumes") == "\n\n".join(FERRY_TEXT))
        wait_for(lambda: "paywall" in (list_feeds(settings)[0].article_error or ""))
        assert next(item for item in published() if item.title == "Ferry resumes").body is None
    serve("Ferry resumes at last")
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: "403" in (list_feeds(settings)[0].article_error or ""))
        wait_for_polls(site, "/news.xml")
    assert body_of("Ferry resumes at last") == "\n\n".join(FERRY_TEXT)
    assert (body_of("Secret ferry"), body_of("Ferry wall"), len(published())) == (None, None, 5)
    assert [len(site.headers_sent_to(path)) for path in ("/story/1", "/paid/2", "/story/3")] == [3, 0, 1]


def test_the_commands_keep_titles_and_folders(environment, settings, site, tmp_path):
    def feeds(*arguments):
        return newsglobe(environment, "feeds", *arguments).stdout

    url = site.serve("/world", rss(story("Ferry resumes", date="2026-01-05")))
    assert json.loads(feeds("preview", url, "--json"))["latest"][0]["title"] == "Ferry resumes"
    assert list_feeds(settings) == []
    feeds("add", url, "--group", "News / Isles", "--group", "Wires", "--articles")
    feeds("edit", url, "--title", "The Post")
    follow(settings, url)
    feeds("pause", url)
    feeds("export", str(tmp_path / "all.opml"))
    change_feeds(settings, {url: FeedOptions(title="", groups=[], paused=False, fetch_articles=False)})
    assert "already followed: 1" in feeds("import", str(tmp_path / "all.opml"))
    [feed] = list_feeds(settings)
    assert (feed.title, feed.groups) == ("The Post", ["News / Isles", "Wires"])
    assert (feed.status, feed.fetch_articles) == ("paused", True)
