"""What holds for every page."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.services.web.pages.browsing import panel, settle
from tests.services.web.storing import labelled

MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'


def test_feed_text_stays_text(site, page):
    fields = {"summary": MARKUP, "source": MARKUP, "evidence": ["<img", "(["], "collection": "hostile"}
    site.send(labelled(MARKUP, MARKUP, MARKUP, url="javascript:document.title=1", **fields))
    site.wait_for_items(1, "hostile")
    page.goto("/?collection=hostile")
    for _ in ("World", "Country"):
        expect(page.locator(".item h3")).to_have_text(MARKUP)
        settle(page)
        expect(page.locator("main :is(img, script), .item h3 a")).to_have_count(0)
        page.locator(".item .chip").click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(panel(page, "Sources")).to_contain_text(MARKUP)


def test_the_keyboard_reaches_a_country_and_the_theme(page, archive):
    page.goto("/?collection=archive&days=all")
    settle(page)
    background = partial(page.evaluate, "getComputedStyle(document.body).backgroundColor")
    light = background()
    page.get_by_label("light and dark").press("Enter")
    page.reload()
    settle(page)
    assert background() != light
    for _ in range(120):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == archive[1]:
            break
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(archive[1])


@pytest.mark.parametrize(
    "path",
    [
        *(f"/{name}?" for name in ("", "event", "country", "search", "alerts", "feeds", "health")),
        "/country/{}?",
        "/image?query=country:{}&by=week&k=9&",
    ],
)
def test_no_page_is_wider_than_a_phone(page, archive, path):
    page.set_viewport_size({"width": 320, "height": 740})
    page.goto(path.format(archive[0]) + "collection=archive")
    settle(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_api_docs_take_a_token_and_need_no_other_host(page):
    page.goto("/docs")
    page.get_by_role("button", name="Authorize").click()
    page.locator(".auth-container input").fill("secret")
    page.get_by_label("Apply credentials").click()
    page.get_by_role("button", name="Close").click()
    page.get_by_text("/api/countries").click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_request("**/api/countries*") as asked:
        page.get_by_role("button", name="Execute").click()
    assert asked.value.headers["authorization"] == "Bearer secret"
    expect(page.locator(".live-responses-table")).to_contain_text("Afghanistan")
