"""The World page."""

import re

from playwright.sync_api import expect

from tests.services.web.pages.browsing import download, panel


def test_the_world_of_an_old_archive_is_filled_and_a_small_state_can_be_clicked(site, page, archive):
    page.goto("/")
    page.get_by_label("Collection").select_option("archive")
    expect(page.locator(".subtitle")).to_contain_text(re.compile(r"24\s*–\s*30 Jun 1987"))
    rising = site.get("coverage", collection="archive", days=7, order="rise")["rows"]
    first = next(row for row in rising if row["items"] >= 3)
    expect(panel(page, "Rising").locator("tbody tr").first).to_contain_text(first["name"])
    expect(page.locator(f".map [data-country={archive[0]}]").first).to_have_class(re.compile("shade-[56]"))
    assert download(page, panel(page, "Rising"))[0]["country"] == rising[0]["country"]

    page.get_by_role("link", name="30 days").click()
    page.locator(".map [data-country=SG] circle").click()
    expect(page.locator("h1")).to_have_text("Singapore")
    expect(page).to_have_url(re.compile(r"/country/SG\?collection=archive&days=30$"))
    harbour = panel(page, "Items").locator(".item", has_text="opens a harbour")
    expect(harbour).to_have_count(1)
    expect(harbour.locator("mark").first).to_have_text("Singapore")
    expect(harbour.locator(".confidence")).to_have_text(re.compile(r"\d+%"))
    expect(harbour.locator("summary")).to_have_text("1 more copy")
    page.go_back()
    expect(page.locator("h1")).to_have_text("World")


def test_a_count_leads_to_the_same_count_on_the_next_pages(page, archive):
    page.goto("/?collection=archive")
    top = panel(page, "Most covered").locator("tbody tr").first
    items = top.locator(".number").first.inner_text()
    top.get_by_role("link").click()
    expect(page.locator(".subtitle")).to_contain_text(re.compile(rf"· {items} items, .* rank 1$"))
    expect(panel(page, "Items")).to_contain_text(f"{items} items, newest")
    top = panel(page, "Sources").locator("tbody tr").first
    items = top.locator(".number").inner_text()
    top.get_by_role("link").click()
    expect(page.get_by_label("From")).to_have_value("1987-06-24")
    page.get_by_role("button", name="Search").click()
    expect(panel(page, "Items").locator(".hint")).to_contain_text(re.compile(rf"^{items} items"))
    page.get_by_role("link", name="World").click()
    expect(page).to_have_url(re.compile(r"/\?collection=archive&days=7$"))


def test_back_returns_to_the_zoom_of_the_map(page, archive):
    page.goto("/?collection=archive")
    page.get_by_label("Zoom in").click()
    layer, zoomed = page.locator(".map svg > g").first, re.compile(r"scale\(2\)")
    expect(layer).to_have_attribute("transform", zoomed)
    page.get_by_role("link", name="Search").click()
    page.go_back()
    expect(layer).to_have_attribute("transform", zoomed)


def test_the_dates_form_opens_on_the_period_and_gives_the_focus_back(page, archive):
    page.goto("/?collection=archive")
    page.locator("#dates").press("Enter")
    expect(page.get_by_label("From")).to_be_focused()
    expect(page.get_by_label("To", exact=True)).to_have_value("1987-06-30")
    page.get_by_label("From").fill("1987-06-28")
    page.get_by_role("button", name="Show", exact=True).press("Enter")
    expect(page.locator(".subtitle")).to_contain_text(re.compile(r"28\s*–\s*30 Jun"))
    expect(page.locator("#dates")).to_be_focused()


def test_a_term_explains_itself(page, archive):
    page.goto("/?collection=archive")
    panel(page, "Most covered").get_by_role("button", name="Share").press("Enter")
    expect(page.get_by_text("part of all the period's items")).to_be_in_viewport()
