"""The Search page."""

from playwright.sync_api import expect


def test_search_by_text_country_source_and_date(page, archive):
    page.goto("/search?collection=archive")
    page.get_by_label("Text").fill("harb*")
    page.get_by_label("Country").select_option("SG")
    page.get_by_label("Source").fill("Post")
    page.get_by_label("From").fill("1987-06-30")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".item h3")).to_have_text(["Singapore opens a harbour"])
    expect(page.locator("mark.sought")).to_have_text("harbour")
    page.get_by_label("To", exact=True).fill("1987-01-01")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("alert")).to_contain_text("after its end")
