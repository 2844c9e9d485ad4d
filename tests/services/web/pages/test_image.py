"""The Image page."""

import re

import pytest
from playwright.sync_api import expect

from tests.services.web.pages.browsing import download, panel


def test_an_image_by_keyboard_with_the_items_behind_a_word_and_a_link_to_share(page, archive):
    page.goto("/image?collection=archive")
    page.get_by_label("Query", exact=True).fill(f"country:{archive[0]}")
    page.keyboard.press("Enter")
    link = page.locator("a.word").nth(2)
    word = link.inner_text()
    link.press("Enter")
    behind = panel(page, "Items behind the word")
    expect(behind).to_contain_text(f"“{word}” is in")
    page.reload()
    expect(behind).to_contain_text(f"“{word}” is in")
    expect(behind.locator("mark").first).to_have_text(re.compile(re.escape(word), re.IGNORECASE))
    rows = download(page, panel(page, f"country:{archive[0]}"))
    assert [row["word"] for row in rows] == page.locator("a.word").all_inner_texts()
    behind.get_by_role("link", name="Search them all").click()
    expect(page.locator("mark.sought").first).to_have_text(re.compile(re.escape(word), re.IGNORECASE))


@pytest.mark.parametrize("separator", [" | ", ", ", " OR "])
def test_the_items_behind_a_word_are_found_however_alternatives_are_written(page, archive, separator):
    page.goto(f"/image?collection=archive&query=coffee{separator}harbour")
    panel(page, "Items behind the word").get_by_role("link", name="Search them all").click()
    expect(page.get_by_label("Text")).to_have_value(re.compile(r'^"coffee"\|"harbour" "'))
    expect(page.locator("mark.sought").first).to_be_visible()


@pytest.mark.parametrize(
    "other", ["against=country:{}", "against_scheme=chi", "end=1987-06-15&against_start=1987-06-16"]
)
def test_two_images_side_by_side(site, page, archive, other):
    second = site.get("coverage", collection="archive")["rows"][1]["country"]
    page.goto(f"/image?collection=archive&query=country:{archive[0]}&{other.format(second)}")
    expect(page.locator(".panel:has(a.word)")).to_have_count(2)
    assert len(set(page.locator(".panel:has(a.word) h2").all_inner_texts())) == 2


def test_the_staircase_and_a_query_that_matches_nothing(page, archive):
    page.goto(f"/image?collection=archive&query=country:{archive[0]}&by=week")
    expect(panel(page, "Over time").locator("[aria-label=cell] rect").nth(10)).to_be_visible()
    expect(panel(page, "Over time")).to_contain_text("1987-W25")
    page.goto("/image?collection=archive&query=xyzzy")
    expect(panel(page, "xyzzy").locator(".hint")).to_contain_text("xyzzy")
