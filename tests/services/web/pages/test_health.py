"""The Health page."""

import re

from playwright.sync_api import expect

from newsglobe.client.feeds import add_feeds
from newsglobe.kafka.topics import Topic
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe_services.runtime.services import SERVICES
from tests.services.web.pages.browsing import panel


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
