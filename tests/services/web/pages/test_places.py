"""Places, from a replay to the map, the API and the command line."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

import newsglobe
from newsglobe import Client, Item
from newsglobe_services.cli.pipeline.tail import app as tail_command
from tests.services.web.pages.browsing import download, panel

TITLES = [
    *(f"Sudan: shelling in Nyala kills {number}" for number in range(3)),
    "Sudan's army retreats as aid arrives in El Fasher",
    "Hunger spreads in North Darfur, Sudan says",
    "Sudan names a new minister",
]
ITEMS = [
    Item(id=str(number), title=title, lang="en", published=datetime(2024, 5, 1, number, tzinfo=UTC))
    for number, title in enumerate(TITLES)
]


@pytest.fixture(scope="module")
def towns(site):
    with Client(site.settings) as client:
        client.replay(ITEMS, "towns")
    site.wait_for_items(len(ITEMS), "towns")
    return {"collection": "towns", "country": "SD"}


def test_each_count_of_a_place_is_what_its_query_finds(site, towns):
    answer = site.get("places", **towns)
    assert (answer["items"], answer["placed_items"]) == (6, 5)
    counts = {row["name"]: (row["items"], row["own_items"]) for row in answer["rows"]}
    assert counts == {
        "Nyala": (3, 3),
        "Southern Darfur": (3, 0),
        "Northern Darfur": (2, 1),
        "El Fasher": (1, 1),
    }
    for row in answer["rows"]:
        assert site.get("items", q=f"place:{row['id']}", **towns)["total"] == row["items"]
    assert site.get("places", q="aid OR until:2020-01-01", **towns)["placed_items"] == 1


def test_geojson_is_the_same_from_files_http_and_tail(site, towns):
    def points(collection):
        return {one["id"]: (one["geometry"], one["properties"]["places"]) for one in collection["features"]}

    tail = CliRunner().invoke(tail_command, ["--geojson", "--collection", "towns"], env=site.environment)
    expected = points(newsglobe.to_geojson(newsglobe.classify(ITEMS)))
    assert points(site.get("items", format="geojson", **towns)) == points(json.loads(tail.stdout)) == expected


def test_a_town_on_the_map_leads_to_its_items(page, towns):
    page.goto("/country/SD?collection=towns&days=all")
    places = panel(page, "Places")
    expect(places.locator("circle.town")).to_have_count(2)
    expect(places.locator("circle.region")).to_have_count(1)
    assert len(download(page, places)) == 4
    places.locator("circle.town").first.click()
    expect(page.locator(".item .place")).to_have_text(["Nyala"] * 3)
