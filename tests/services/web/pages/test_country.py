"""The Country page."""

import re

import pytest
from playwright.sync_api import expect

from tests.services.web.pages.browsing import download, panel
from tests.services.web.storing import labelled


def test_the_country_page_shows_what_the_api_gives(site, page, archive):
    query = {"collection": "archive", "country": archive[0], "days": 30}
    page.goto(f"/country/{archive[0].lower()}?collection=archive&days=30")
    expect(page.locator("h1")).to_have_text(archive[1])
    timeline = site.get("timeline", **query)
    expect(panel(page, "Coverage over time").locator("[aria-label=rect] rect")).to_have_count(
        timeline["total"]
    )
    expect(panel(page, "Coverage over time").locator(".legend")).to_contain_text(timeline["sources"][0])
    names = site.get("names", limit=24, collection="archive", country=archive[0])
    assert (names["day"], names["compared_with"]) == ("1987-06-30", "1987-06-23")
    expect(panel(page, "Learned names").locator(".chip").first).to_contain_text(names["rows"][0]["name"])
    expect(panel(page, "Learned names").locator(".new")).to_have_count(
        sum(n["is_new"] for n in names["rows"])
    )
    expect(panel(page, "Word image").locator(".word").first).to_be_visible()

    items = panel(page, "Items")
    items.get_by_role("button", name="Show more").click()
    expect(items.locator(".item")).to_have_count(50)
    assert len(download(page, items)) == sum(row["items"] for row in timeline["rows"])


def test_a_name_is_new_if_the_dictionary_lacked_it_a_week_before(site, archive):
    now, before = (
        site.get("names", collection="archive", country=archive[0], day=day)["rows"]
        for day in ("1987-06-30", "1987-06-23")
    )
    known = {row["name"] for row in before}
    assert not all(row["is_new"] for row in now)
    assert [row["is_new"] for row in now] == [row["name"] not in known for row in now]


def test_posted_text_gets_the_label_that_the_pipeline_gave(site, archive):
    for row in site.get("items", collection="archive", days=1, limit=10)["rows"]:
        stored = site.get("item", collection="archive", id=row["id"])
        text = {name: stored[name] for name in ("title", "summary", "lang", "collection")}
        answer = site.http.post("/api/label", json=text).json()
        assert answer["dictionary"].startswith("1987-06-30")
        assert (answer["country"], answer["evidence"]) == (stored["country"], stored["evidence"])


@pytest.mark.parametrize(("given", "code"), [("Ukraine", "UA"), ("UK", "GB")])
def test_a_name_leads_to_its_country(page, archive, given, code):
    page.goto(f"/country/{given}?collection=archive&days=30")
    expect(page).to_have_url(re.compile(rf"/country/{code}\?collection=archive&days=30$"))
    expect(page.get_by_label("Country", exact=True)).to_have_value(code)


def test_a_misspelt_country_and_one_without_news_say_so(page, archive):
    page.goto("/country/Ukrane?collection=archive")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean Ukraine")
    page.goto("/country/TV?collection=archive")
    expect(panel(page, "Word image").locator(".body")).to_have_text("No items in this period.")


def test_typing_in_the_closed_menu_opens_the_whole_name_only(page, archive):
    page.goto("/country?collection=archive")
    entries = page.evaluate("history.length")
    page.get_by_label("Country", exact=True).press_sequentially("Germany")
    expect(page.locator("h1")).to_have_text("Germany")
    assert page.evaluate("history.length") == entries + 1


def test_the_word_image_of_an_open_page_follows_the_news(site, page):
    site.send(labelled("first", collection="growing"))
    site.wait_for_items(1, "growing")
    page.goto("/country/PE?collection=growing")
    image = panel(page, "Word image")
    expect(image).to_contain_text("No items in this period.")
    topics = [("PE", "Copper"), ("FR", "Cheese"), ("FR", "Tennis")] * 40
    site.send(
        *(
            labelled(str(n), f"{word} lot{n}", code, collection="growing")
            for n, (code, word) in enumerate(topics)
        )
    )
    expect(image.locator(".word").first).to_have_text(re.compile("copper", re.IGNORECASE))
