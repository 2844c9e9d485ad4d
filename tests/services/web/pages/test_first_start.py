"""An installation that has no news yet."""

import re
from xml.sax.saxutils import escape

import pytest
from playwright.sync_api import expect

from newsglobe.client.feeds import add_feeds, list_feeds
from newsglobe.reading.feeds.address import FeedAddress
from tests.services.web.pages.browsing import panel
from tests.services.web.running import Site
from tests.services.web.storing import labelled


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    others = ["ingest", "tokenizer", "dictionary", "classifier"]
    with Site(servers, tmp_path_factory.mktemp("empty"), others, allow_private_feeds=True) as site:
        yield site


def test_a_first_start_says_what_to_do_then_fills_by_itself(site, page, feed_server, tmp_path):
    def publish(name, title):
        entry = f"<item><title>{escape(title)}</title><link>https://news.example/{name}</link></item>"
        (tmp_path / name).write_text(
            f'<rss version="2.0"><channel><title>{name}</title>{entry}</channel></rss>'
        )
        return f"{feed_server}/{name}"

    page.goto("/")
    expect(panel(page, "What is happening")).to_contain_text("follows no feeds")
    page.get_by_label("Address of a news site").fill(
        publish("first.xml", "Floods shut the airport in Nairobi")
    )
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Follow").click()
    latest = panel(page, "Latest")
    expect(latest.locator(".item")).to_contain_text([re.compile("Nairobi.*Kenya")])
    expect(latest.locator(".live")).to_have_text("Live")
    add_feeds(site.settings, [FeedAddress.parse(publish("second.xml", "Peru holds a vote in Lima"))])
    expect(latest.locator(".arrived")).to_contain_text("Peru holds a vote")
    expect(panel(page, "Most covered")).to_contain_text("Peru")


def test_latest_says_why_no_news_can_come(site, page):
    site.send(labelled("earlier"))
    for feed in list_feeds(site.settings):
        site.http.patch(f"/api/feeds/{feed.id}", json={"paused": True}).raise_for_status()
    page.goto("/")
    state = panel(page, "Latest").locator(".live")
    expect(state).to_have_text("No feeds")
    state.click()
    expect(page.locator("h1")).to_have_text("Feeds")
    site.pipeline["classifier"].stop()
    page.goto("/")
    expect(state).to_have_text("Stalled")
    state.click()
    expect(panel(page, "Needs attention")).to_contain_text("classifier")
