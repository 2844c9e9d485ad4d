"""An archive's undated rows, from the replay to every place that shows or counts a date."""

import csv
import io

import feedparser
import pytest
from playwright.sync_api import expect

from newsglobe.client.client import Client
from newsglobe_services.runtime.services import LABELLING
from tests.services.stream.running import START, news
from tests.services.web.running import Site

DATED = news(3, 60)
UNDATED = [item.model_copy(update={"id": f"u{item.id}", "published": None}) for item in news(9, 60)[-60:]]


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    with Site(servers, tmp_path_factory.mktemp("undated"), [*LABELLING, "imaging"]) as site:
        for collection, items in {"mixed": DATED + UNDATED, "dateless": UNDATED}.items():
            Client(site.settings).replay(items, collection)
            site.wait_for_items(len(items), collection)
        yield site


def test_they_are_in_no_chart_or_period(site):
    timeline = site.get("timeline", collection="mixed", country="KE", sources=0)
    assert [(row["items"], row["all_items"]) for row in timeline["rows"]] == [(20, 60)] * 3
    assert site.get("items", collection="mixed", days=30)["total"] == len(DATED)
    assert site.get("timeline", collection="dateless", country="KE")["rows"] == []
    image = site.get("image", collection="mixed", query="kenya", by="year")
    assert [(period["label"], period["items"]) for period in image["periods"]] == [(str(START.year), 60)]


def test_they_are_found_and_exported_without_a_date(site):
    everything = {"collection": "mixed", "q": "talks", "fold": False, "format": "csv"}
    rows = csv.DictReader(io.StringIO(site.http.get("/api/items", params=everything).content.decode()))
    assert {row["id"] for row in rows if not row["published"]} == {item.id for item in UNDATED}
    for collection, is_dated in [("mixed", True), ("dateless", False)]:
        atom = site.http.get("/api/atom", params={"collection": collection, "country": "KE"})
        assert ("published" in feedparser.parse(atom.content).entries[0]) == is_dated


@pytest.mark.parametrize("path", ["/", "/search"])
def test_the_dashboard_calls_them_undated(site, browser, path):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site.url}{path}?collection=dateless")
        expect(page.locator("li.item .meta").first).to_contain_text("Undated", timeout=30_000)
        expect(page.locator("main")).not_to_contain_text("1970")
