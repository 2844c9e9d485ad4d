"""The Image page."""

import re
from urllib.parse import urlencode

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
    expect(page.get_by_label("Query")).to_have_value(re.compile(r'^\("coffee" \| "harbour"\) [("]'))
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
    expect(panel(page, "Over time").locator("[aria-label=cell] rect").nth(3)).to_be_visible()
    expect(panel(page, "Over time")).to_contain_text("1987-W25")
    page.goto("/image?collection=archive&query=xyzzy")
    expect(panel(page, "xyzzy").locator(".hint")).to_contain_text("xyzzy")


def found_by(page, link):
    """The number of items that the Search page finds behind a link."""
    with page.expect_response(re.compile(r"/api/items\?")) as answer:
        link.click()
    return answer.value.json()["total"]


def test_each_count_leads_to_its_items_and_a_comparison_says_what_it_left_out(site, page, archive):
    asked = {"collection": "archive", "query": f"country:{archive[0]}", "against": "in", "unit": "headline"}
    reply = site.get("image", **asked, min_items=3)
    page.goto(f"/image?{urlencode(asked)}&min_items=3&examples=1")
    expect(page.locator(".panel:has(a.word)").first).to_contain_text(f"Left out: {reply['both']} headlines")
    word, behind = reply["words"][0], panel(page, "Items behind the word")
    expect(behind).to_contain_text(f"is in {word['inside']} matching headlines")
    expect(behind).to_contain_text("The newest 1 item of them")
    assert found_by(page, behind.get_by_role("link", name="Search them all")) == word["inside"]
    page.go_back()
    link = page.get_by_role("link", name=f"{reply['inside']} headlines").first
    assert found_by(page, link) == reply["inside"]


def test_each_side_has_its_own_dates_and_file(page, archive):
    page.goto(f"/image?collection=archive&query=country:{archive[0]}&end=1987-06-15&against_start=1987-06-16")
    early, late = panel(page, "to 15 Jun"), panel(page, "from 16 Jun")
    expect(early.locator(".hint")).to_contain_text("15 Jun 1987, against")
    expect(late.locator(".hint")).to_contain_text(re.compile(r"16\s*–\s*30 Jun 1987"))
    for side in (early, late):
        assert [row["word"] for row in download(page, side)] == side.locator("a.word").all_inner_texts()
    with page.expect_download() as started:
        late.get_by_role("link", name="as CSV").click()
    assert re.search(r"1987-06-16-vs-country-\w\w-.*1987-06-15", started.value.suggested_filename)


def test_a_comparison_over_time_names_both_sides_and_what_it_leaves_out(site, page, archive):
    first, second = (
        f"country:{row['country']}" for row in site.get("coverage", collection="archive")["rows"][:2]
    )
    asked = {"collection": "archive", "query": first, "against": second, "by": "week", "start": "1987-06-03"}
    periods = site.get("image", **asked, min_items=3)["periods"]
    page.goto(f"/image?{urlencode(asked)}&min_items=3")
    chart = panel(page, f"Over time, by week: {first} against {second}")
    expect(chart).to_contain_text("1987-W23 (part)")
    chart.get_by_role("link", name="Show all").click()
    cells = [
        (period["label"], word["word"])
        for period in periods
        for word in period["words"] + period["against_words"]
    ]
    expect(chart.locator("[aria-label=cell] rect")).to_have_count(len(cells))
    assert [(row["period"], row["word"]) for row in download(page, chart)] == cells


def test_by_source_with_its_terms_explained(site, page, archive):
    asked = {"collection": "archive", "query": f"country:{archive[0]}", "by": "source", "min_items": 3}
    page.goto(f"/image?{urlencode(asked)}")
    for label, meaning in (("Weight", "How strongly"), ("Stability", "chance"), ("Scheme", "are scored")):
        page.get_by_role("button", name=label, exact=True).first.click()
        expect(page.locator(".meaning")).to_contain_text(meaning)
        page.keyboard.press("Escape")
    panel(page, "By source").get_by_text("As a table").click()
    link = panel(page, "By source").locator("td a").first
    assert found_by(page, link) == site.get("image", **asked)["groups"][0]["items"]
