"""Events on the pages and over HTTP, which agree with those of a file."""

import re

import pytest
from playwright.sync_api import expect

from newsglobe import Client, Item, find_events
from newsglobe.errors import QueryError
from tests.library.events.news import a_day, reports, unrelated
from tests.pipeline import wait_for
from tests.services.web.pages.browsing import download, panel

MARKUP = "<b>Survivors</b> of capsized Crete ferry are found"
COMPARED = {"id", "headline", "country", "source_count", "item_count", "period_sources", "period_items"}


@pytest.fixture(scope="module")
def events(site):
    labelled = [*unrelated(40, day=-3), *a_day(), *reports("strike", day=1)[:1]]
    items = [Item(**item.model_dump(include={"id", "title", "source", "published"})) for item in labelled]
    items.append(Item(id="odd", title=MARKUP, url="javascript:alert(1)", published=items[44].published))
    with Client(site.settings) as client:
        client.replay(items, "happenings")
        found = client.events(collection="happenings")
    assert [event.model_dump(include=COMPARED) for event in found] == [
        event.model_dump(include=COMPARED) for event in find_events(items)
    ]
    site.wait_for_items(len(items), "happenings")
    wait_for(lambda: rows(site) == [event.model_dump(include=COMPARED) for event in found])
    return found


def rows(site, route="events", **parameters):
    answer = site.get(route, collection="happenings", **parameters)
    return [{name: row[name] for name in COMPARED} for row in answer["rows"]]


def test_the_routes_select_rank_and_page(site, events):
    ferry, strike, quake = (event.id for event in events)

    def ids(route="events", **parameters):
        return [row["id"] for row in rows(site, route, **parameters)]

    assert ids(country="Kenya") == ids(q="nairobi") == ids(hours=3) == ids(limit=1, cursor=1) == [strike]
    assert [row["period_items"] for row in rows(site, days=1)] == [1]
    assert ids("leading-events", country=["PE", "FR", "GR"]) == [quake, ferry]
    assert site.get("events", collection="happenings", limit=2)["next"] == "2"
    assert site.get("items", collection="happenings", q=f"event:{ferry} -captain")["total"] == 5
    assert site.http.get("/api/event?collection=happenings&id=0").status_code == 404
    assert "no event '0'" in site.http.get("/api/items?collection=happenings&q=event:0").json()["detail"]
    assert site.http.get(f"/api/stream?collection=happenings&q=event:{quake}").status_code == 422
    with Client(site.settings) as client:
        with pytest.raises(QueryError, match="--no-follow"):
            next(client.labelled(query=f"event:{quake}"))
        assert {item.id for item in client.labelled(follow=False, query=f"event:{quake}")} == {
            "quake0",
            "quake1",
        }


def test_an_event_s_count_in_a_period_leads_to_those_items(page, events):
    strike = events[1]
    page.goto("/event?collection=happenings&days=1")
    page.get_by_role("link", name=f"1 of {strike.item_count} items").click()
    expect(panel(page, "Items")).to_contain_text("1 item,")


def test_the_world_leads_to_an_event_and_its_page_tells_the_story(site, page, events):
    ferry, strike, _ = events
    page.goto("/?collection=happenings&start=2024-05-06")
    top = panel(page, "Top events")
    expect(top.locator("h3")).to_have_text([event.headline for event in events])
    assert [row["id"] for row in download(page, top)] == [event.id for event in events]
    expect(panel(page, "Rising").locator("tr", has_text="Greece")).to_contain_text(ferry.headline)
    top.get_by_role("link", name="3 h").click()
    expect(top.locator("h3")).to_have_text([strike.headline])
    expect(page.locator(".event-dots a")).to_have_count(1)
    page.go_back()

    page.locator(f".event-dots a[href*='{ferry.id}']").click()
    expect(page.locator("h1")).to_have_text(ferry.headline)
    expect(page.locator(".subtitle")).to_contain_text("6 independent sources, 6 items")
    expect(panel(page, "Timeline").locator("[aria-label=dot] circle")).to_have_count(6)
    expect(panel(page, "Who reported first").locator("tbody tr").first).to_contain_text("Outlet ferry0")
    expect(panel(page, "Headlines").get_by_text(MARKUP)).to_have_js_property("tagName", "SPAN")
    expect(panel(page, "Word image")).to_contain_text(re.compile("ferry|crete", re.IGNORECASE))

    page.locator(".subtitle a").click()
    expect(panel(page, "Top events").locator("h3")).to_have_text([ferry.headline])
