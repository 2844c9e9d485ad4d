"""Reading a page as its user does."""

import csv
import io

from playwright.sync_api import expect


def panel(page, name):
    return page.get_by_role("region", name=name)


def settle(page):
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)


def download(page, region):
    with page.expect_download() as started:
        region.get_by_role("link", name="as CSV").click()
    return list(csv.DictReader(io.StringIO(started.value.path().read_text("utf-8-sig"))))


def poll(page):
    """Makes the page ask for news now, as it does every few seconds and when its tab is shown."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
