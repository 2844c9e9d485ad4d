"""Open pages stay true through edits, deletions, failing feeds and outages."""

import pytest
from playwright.sync_api import expect

from newsglobe.client.feeds import add_feeds
from newsglobe.reading.feeds.address import FeedAddress
from tests.services.web.pages.browsing import panel, poll, settle
from tests.services.web.running import Site
from tests.services.web.storing import labelled


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    others = ["ingest", "tokenizer", "classifier"]
    with Site(servers, tmp_path_factory.mktemp("current"), others, allow_private_feeds=True) as site:
        site.send(labelled("first"))
        site.wait_for_items(1)
        yield site


@pytest.mark.parametrize(
    ("path", "name"), [("/", "Latest"), ("/country/FR", "Items"), ("/search", "Items"), ("/", "Paused")]
)
def test_an_edit_and_a_deletion_reach_an_open_list(site, page, path, name):
    collection = name + path.replace("/", "-")
    kept, forgotten = (labelled(id, collection=collection) for id in ("kept", "forgotten"))
    site.send(kept, forgotten)
    site.wait_for_items(2, collection)
    page.goto(f"{path}?collection={collection}")
    headlines = panel(page, "Latest" if path == "/" else name).locator(".item h3")
    expect(headlines).to_have_count(2)
    if name == "Paused":
        page.get_by_role("button", name="Pause").click()
        site.send(labelled("held back", day=1, collection=collection))
    site.send(labelled("kept", "Corrected", revision=2, collection=collection), (forgotten.key, None))
    site.wait_for_items(2 if name == "Paused" else 1, collection)
    poll(page)
    expect(headlines).to_have_text(["Corrected"])


def test_old_entries_do_not_push_the_news_out_of_latest(site, page):
    site.send(labelled("today", collection="mixed"))
    site.wait_for_items(1, "mixed")
    page.goto("/?collection=mixed")
    headlines = panel(page, "Latest").locator(".item h3")
    expect(headlines).to_have_count(1)
    expect(panel(page, "Latest").locator(".live")).to_have_text("Archive")
    site.send(*(labelled(f"old{n}", day=-30 - n, collection="mixed") for n in range(50)))
    site.wait_for_items(51, "mixed")
    site.send(labelled("yesterday", day=-1, collection="mixed"))
    expect(headlines).to_have_text(["Story today", "Story yesterday"])
    site.send(labelled("tomorrow", day=1, collection="mixed"))
    expect(panel(page, "Latest").locator(".live")).to_have_text("Arriving")


def test_latest_is_not_live_while_every_feed_fails(site, page, feed_server):
    add_feeds(site.settings, [FeedAddress.parse(f"{feed_server}/missing.xml")])
    page.goto("/health")
    expect(panel(page, "Feeds")).to_contain_text("failing")
    page.get_by_role("link", name="World").click()
    expect(panel(page, "Latest").locator(".live")).to_have_text("Feeds failing")


def test_pages_say_when_newsglobe_is_away_and_recover_by_themselves(site, page):
    page.goto("/health")
    expect(panel(page, "Services")).to_contain_text("running")
    other = page.context.new_page()
    other.goto("/search")
    settle(other)
    site.pipeline["web"].stop()
    poll(page)
    expect(page.locator(".subtitle")).to_contain_text("does not answer")
    expect(panel(page, "Services")).to_contain_text("does not answer")
    expect(page.locator(".good")).to_have_count(0)
    other.get_by_role("button", name="Search").click()
    expect(other.get_by_role("alert")).to_have_count(3)

    site.pipeline["web"].launch()
    expect(panel(page, "Services")).to_contain_text("running")
    expect(panel(other, "Items")).to_contain_text("Story first")
    expect(other.get_by_text("does not answer")).to_have_count(0)
