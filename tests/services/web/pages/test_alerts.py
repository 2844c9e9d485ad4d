"""The Alerts page, and its routes."""

from datetime import UTC, datetime

import feedparser
from playwright.sync_api import expect

from newsglobe import Client
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.topics import Topic
from tests.library.alerts.news import DAY, item
from tests.pipeline import wait_for
from tests.receivers import WebReceiver

TITLE = "Zeppelin <img src=x onerror=alert(1)> lands"


def publish(site, *items):
    write_records(site.settings, Topic.CLASSIFIED, [(each.key, each.encode()) for each in items])


def test_a_view_becomes_a_rule_that_is_previewed_tested_and_fires(page, site):
    now = datetime.now(UTC)
    publish(site, item("past", "Zeppelin takes off", now - 2 * DAY, collection="airships"))
    site.wait_for_items(1, "airships")
    page.goto("/search?collection=airships&q=zeppelin&unit=headline")
    page.get_by_role("link", name="Alert me").click()
    form, rules, sent = (page.get_by_role("region", name=name) for name in ("New rule", "Rules", "Sent"))
    expect(form.get_by_label("Query")).to_have_value("zeppelin")
    expect(form.get_by_label("Within")).to_have_value("headline")
    form.get_by_role("button", name="Preview").click()
    expect(form).to_contain_text("It would have sent 1 alert")

    with WebReceiver() as web:
        form.get_by_label("Watch").select_option("airships")
        form.get_by_label("Also send to").fill(f"http://{web.host}/s3cret")
        form.get_by_role("button", name="Add rule").click()
        expect(form).to_contain_text("whsec_")
        expect(rules).to_contain_text("within one headline")
        rules.get_by_role("button", name="Test").click()
        expect(rules).to_contain_text("Delivered")
        publish(site, item("new", TITLE, datetime.now(UTC), collection="airships", url="javascript:alert(1)"))
        wait_for(lambda: len(web.at("/s3cret")) == 2)

    page.reload()
    expect(sent.get_by_role("heading", name=TITLE)).to_be_visible()
    assert "s3cret" not in page.content()
    assert "javascript:" not in page.content()
    with Client(site.settings) as client:
        assert [alert.id for alert in client.alerts("zeppelin")] == [web.requests[1].json["id"]]
    [entry] = feedparser.parse(site.http.get("/api/alerts/atom?rule=zeppelin").content).entries
    assert (entry.title, entry.title_detail.type) == (TITLE, "text/plain")
    assert "Zeppelin" in site.http.get("/api/alerts?format=csv").text

    page.once("dialog", lambda dialog: dialog.accept())
    rules.get_by_role("button", name="Remove zeppelin").click()
    expect(rules).not_to_contain_text("zeppelin")


def test_a_wrong_rule_is_refused_with_the_reason(site):
    for body, reason in [
        ({"query": "(flood"}, "bracket"),
        ({"trigger": "digest", "zone": "Paris"}, "time zone"),
        ({"to": ["desk@example.org"]}, "A destination is"),
        ({"surces": 3}, "surces"),
        ({"trigger": "surge", "sources": 3}, "belongs to the trigger event"),
    ]:
        answer = site.http.post("/api/alerts/rules", json=body)
        assert answer.status_code == 422
        assert reason in answer.json()["detail"]
    assert site.http.delete("/api/alerts/rules/nothing").status_code == 404
