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
