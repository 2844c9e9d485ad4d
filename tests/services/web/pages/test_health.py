"""The Health page."""

import re

from playwright.sync_api import expect

from newsglobe.client.feeds import add_feeds
from newsglobe.kafka.topics import Topic
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe_services.runtime.services import SERVICES
from tests.services.web.pages.browsing import panel, poll


def test_health_shows_services_feeds_dictionaries_and_dead_letters(site, page, archive, feed_server):
    add_feeds(site.settings, [FeedAddress.parse(f"{feed_server}/missing.xml")])
    site.send((b"live/garbled", b"{not json"), topic=Topic.ITEMS)
    page.goto("/health")
    expect(panel(page, "Services").locator(".state")).to_have_text(["running"] * len(SERVICES))
    expect(panel(page, "Dictionaries")).to_contain_text("30 Jun 1987")
    expect(panel(page, "Feeds").locator("tr", has_text="missing.xml")).to_contain_text(
        re.compile("failing.*404")
    )
    expect(panel(page, "Dead letters")).to_contain_text("JSON")
    expect(page.locator(".problems")).to_contain_text("newsglobe dead-letters list")


def test_a_refresh_keeps_the_selection_and_a_table_s_scrolling(page, archive):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto("/health")
    dictionaries = panel(page, "Dictionaries")
    dictionaries.get_by_text("archive").select_text()
    dictionaries.locator(".table").evaluate("table => table.scrollLeft = 5")
    dictionaries.locator("tr", has_text="archive").locator("td").nth(2).evaluate("age => age.append('stale')")
    poll(page)
    expect(dictionaries).not_to_contain_text("stale")
    assert page.evaluate("getSelection().toString()") == "archive"
    assert dictionaries.locator(".table").evaluate("table => table.scrollLeft") == 5
