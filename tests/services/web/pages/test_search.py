"""The Search page."""

import feedparser
import httpx
from playwright.sync_api import expect

from tests.services.web.pages.browsing import panel, settle
from tests.services.web.storing import labelled


def test_search_by_text_country_source_and_date(page, archive):
    page.goto("/search?collection=archive")
    page.get_by_label("Query").fill("harb*")
    page.get_by_label("Country").select_option("SG")
    page.get_by_label("Source").fill("Post")
    page.get_by_label("From").fill("1987-06-30")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".item h3")).to_have_text(["Singapore opens a harbour"])
    expect(page.locator("mark.sought")).to_have_text("harbour")
    page.get_by_label("To", exact=True).fill("1987-01-01")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("alert")).to_contain_text("after its end")


def test_only_copies_with_one_headline_fold_and_they_can_be_unfolded(site, page):
    titles = ["Villepin on Algeria", "Villepin on Ukraine", "Villepin on Ukraine"]
    site.send(*(labelled(str(n), title, story="one", collection="folded") for n, title in enumerate(titles)))
    site.wait_for_items(3, "folded")
    page.goto("/search?collection=folded&q=villepin")
    expect(page.locator(".item")).to_have_count(2)
    page.get_by_role("link", name="Unfold copies").click()
    expect(page.locator(".item")).to_have_count(3)


def test_a_match_is_marked_whatever_its_accents_or_width(site, page):
    site.send(labelled("marked", "🗳 Élection au ＮＡＴＯ", collection="marked"))
    site.wait_for_items(1, "marked")
    page.goto("/search?collection=marked&q=election+nato")
    expect(page.locator("mark.sought")).to_have_text(["Élection", "ＮＡＴＯ"])


def test_back_and_reload_return_to_the_loaded_rows_and_the_place_in_them(page, archive):
    page.goto("/search?collection=archive")
    page.get_by_role("button", name="Show more").click()
    rows = page.locator(".item")
    expect(rows).to_have_count(50)
    rows.nth(45).scroll_into_view_if_needed()
    page.reload()
    expect(rows.nth(45)).to_be_in_viewport()
    page.get_by_role("link", name="Health").click()
    page.go_back()
    expect(rows.nth(45)).to_be_in_viewport()


def test_a_query_is_saved_followed_and_removed(site, page):
    site.send(
        *(
            labelled(name, f"{name} harbour", "SG", source=name, collection="saved")
            for name in ("Post", "Times")
        )
    )
    site.wait_for_items(2, "saved")
    page.goto("/search?collection=saved&q=harbour | port&country=SG&source=Post")
    page.get_by_text("Save", exact=True).click()
    page.get_by_label("Name", exact=True).fill("Ports")
    page.get_by_role("button", name="Save query").click()
    saved = panel(page, "Saved queries")
    settle(page)
    found = page.locator(".item h3").all_inner_texts()
    feed = site.http.get(page.get_by_role("link", name="Atom feed").get_attribute("href"))
    assert [entry.title for entry in feedparser.parse(feed.content).entries] == found != []

    saved.get_by_role("link", name="Ports").click()
    query = "(harbour | port) country:SG source:Post"
    expect(page.get_by_label("Query")).to_have_value(query)
    expect(page.locator(".item h3")).to_have_text(found)
    alert = httpx.URL(page.get_by_role("link", name="Alert me").get_attribute("href"))
    assert (alert.path, alert.params["q"]) == ("/alerts", query)

    page.goto("/search?collection=saved&q=coffee")
    page.get_by_text("Save", exact=True).click()
    page.get_by_label("Name", exact=True).fill("Ports")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Another query is saved as 'Ports'")
    page.keyboard.press("Escape")
    saved.get_by_label("Remove Ports").click()
    expect(saved).to_contain_text("None yet")


def test_the_feed_of_an_image_has_the_items_of_its_query(site, page):
    titles = ["Prime minister quits", "Minister in his prime", "Harbour opens"]
    site.send(*(labelled(title, title, day=-n, collection="imaged") for n, title in enumerate(titles)))
    site.wait_for_items(3, "imaged")
    page.goto("/image?collection=imaged&query=prime minister, harbour")
    feed = site.http.get(page.get_by_role("link", name="Atom feed").get_attribute("href"))
    assert [entry.title for entry in feedparser.parse(feed.content).entries] == titles[::2]
