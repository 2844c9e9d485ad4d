"""Corrections through every interface, on the pipeline that the page tests share."""

import json
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import newsglobe
from newsglobe.client.corrections import relabelling
from newsglobe.client.corrections.state import Corrections
from newsglobe.client.replay.commands import rebuild
from newsglobe.errors import NotFoundError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.corrections import UNFINISHED, Correction
from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe_services.runtime.status.report import read_status
from tests.pipeline import wait_for
from tests.services.stream.running import START, Running, news
from tests.services.web.pages.browsing import panel

COLLECTION = "mended"
HEADLINES = {
    "match": "Crowds cheer as Zorvath Rovers win the cup",
    "coach": "Coach leaves Zorvath Rovers after ten years",
    "kept": "Zorvath Rovers sell their stadium",
    "talks": "Floods in Mombasa as Peru sends tents to Kenya and Arequipa",
    "hotel": "Guests flee fire at the Quimble Norway",
    "markup": "<img src=x onerror=alert(1)> Vandermeel resigns",
}
ITEMS = news(2) + [
    Item(id=key, title=title, published=START + timedelta(days=1), lang="en")
    for key, title in HEADLINES.items()
]


@pytest.fixture(scope="module")
def running(site):
    running = Running(site.settings, site.environment)
    running.client.replay(ITEMS, COLLECTION)
    site.wait_for_items(len(ITEMS), COLLECTION)
    return running


def countries(labels):
    return {item.id: item.country for item in labels}


def test_a_correction_outlasts_an_edit_and_a_rebuild_and_can_be_undone(site, running):
    def label():
        return running.labels(COLLECTION)["talks"]

    assert (label().country, label().place.name, label().corrected) == ("KE", "Mombasa", False)
    [effect] = running.json("correct", "talks", "peru")
    assert [(row["id"], row["before"], row["after"]) for row in effect["changed"]] == [("talks", "KE", "PE")]
    assert (label().countries, label().place.name, label().corrected) == (["PE"], "Arequipa", True)

    [item] = [item for item in ITEMS if item.id == "talks"]
    running.send([item.model_copy(update={"revision": 2, "summary": "More rain is due."})], COLLECTION)
    wait_for(lambda: label().summary)
    list(rebuild(site.settings, COLLECTION))
    assert (label().country, label().summary, label().corrected) == ("PE", "More rain is due.", True)

    running.client.correct("talks", None, COLLECTION)
    assert (label().country, label().countries, label().place) == (None, [], None)
    running.client.undo_correction("talks")
    assert (label().country, label().corrected) == ("KE", False)
    with TopicReader(site.settings, Topic.CLASSIFIED) as reader:
        revisions = [json.loads(r.value)["revision"] for r in reader.catch_up() if r.key == b"mended/talks"]
    assert len(revisions) == 6
    assert all(earlier < later for earlier, later in pairwise(revisions))
    with pytest.raises(NotFoundError):
        running.client.undo_correction("talks")


def test_a_name_does_what_its_preview_said_and_the_same_on_files(site, running, tmp_path):
    before = countries(running.labels(COLLECTION).values())
    running.client.correct("kept", "FR", COLLECTION)
    [preview] = running.json("teach", "Zorvath Rovers", "HU", "--dry-run")
    assert countries(running.labels(COLLECTION).values()) == before | {"kept": "FR"}
    taught = site.http.post("/api/corrections/names", json={"name": "Zorvath Rovers", "country": "HU"}).json()
    assert (taught["items"], taught["changed"]) == (preview["items"], preview["changed"])
    assert {row["id"]: row["after"] for row in taught["changed"]} == {"match": "HU", "coach": "HU"}
    running.client.undo_correction("kept")
    assert [row.id for row in running.client.teach("Quimble Norway", None).changed] == ["hotel"]

    running.send([Item(id="new", title="Zorvath Rovers sign a keeper")], "mended-later")
    assert wait_for(lambda: running.labels("mended-later"))["new"].country == "HU"
    assert site.http.post("/api/label", json={"title": HEADLINES["match"]}).json()["country"] == "HU"
    running.command("corrections", "export", tmp_path / "taught.yml")
    on_files = newsglobe.classify(ITEMS, lexicon=load_lexicon([tmp_path / "taught.yml"], extend=True))
    assert countries(on_files) == countries(running.labels(COLLECTION).values()) != before

    for name in ("zorvath rovers", "Quimble Norway"):
        site.http.delete("/api/corrections/names", params={"name": name}).raise_for_status()
    assert countries(running.labels(COLLECTION).values()) == before
    assert running.client.corrections() == []


@pytest.mark.parametrize("title", ["Edited in Kenya", None])
def test_an_edit_or_a_deletion_that_overtakes_a_correction_has_the_last_word(running, monkeypatch, title):
    item = Item(collection="overtaken", id=str(title), title="Floods in Kenya")
    change = title and item.model_copy(update={"revision": 2, "title": title}).encode()

    def held():
        label = running.labels(item.collection).get(item.id)
        return label and (label.title, label.country)

    def overtaken(*arguments):
        monkeypatch.undo()
        write_records(running.settings, Topic.ITEMS, [(item.key, change)])
        wait_for(lambda: held() != (item.title, "KE"))
        return relabelling._send_round(*arguments)

    running.send([item], item.collection)
    wait_for(held)
    monkeypatch.setattr(relabelling, "_send_round", overtaken)
    running.client.correct(item.id, "PE", item.collection)
    assert held() == (title and (title, "PE"))
    running.client.undo_correction(item.id)


def test_an_event_follows_its_corrected_items(running):
    def events(country):
        found = running.client.events(collection="mended-event", country=country)
        return [len(event.items) for event in found]

    titles = ["Ferry Zanthura sinks off Kenya, 40 missing", "Forty missing as ferry Zanthura sinks in Kenya"]
    reports = [
        Item(id=f"r{n}", source=f"P{n}", title=title, published=START) for n, title in enumerate(titles)
    ]
    running.client.replay([*news(1), *reports], "mended-event")
    assert events("SO") == []
    for report in reports:
        running.client.correct(report.id, "SO", "mended-event")
    assert events("SO") == [2]
    for report in reports:
        running.client.undo_correction(report.id)


def test_an_interrupted_change_is_reported_and_finished(site, running):
    begun = Correction(collection=COLLECTION, id="0-0", country="BO", made=datetime(2025, 1, 1, tzinfo=UTC))
    keys = (UNFINISHED + begun.key, begun.key)
    write_records(site.settings, Topic.CORRECTIONS, [(key, begun.encode()) for key in keys])
    assert any("corrections finish" in problem for problem in read_status(site.settings).problems)
    running.command("corrections", "finish")
    assert running.labels(COLLECTION)["0-0"].country == "BO"
    assert Corrections.read(site.settings).unfinished() == []
    running.client.undo_correction("0-0")


def test_bad_input_is_refused_with_the_reason(site, running):
    for route, body, status, reason in [
        ("items", {"id": "nothing", "country": "KE"}, 404, "nothing"),
        ("items", {"id": "talks", "country": "Kenia2"}, 422, "Kenya (KE)"),
        ("items", {"id": "talks"}, 422, "country"),
        ("names", {"name": " 2024 ", "country": "KE"}, 422, "letter"),
        ("names", {"name": "Zorv*", "country": "KE"}, 422, "without *"),
    ]:
        answer = site.http.post(f"/api/corrections/{route}", json=body)
        assert (answer.status_code, reason in answer.json()["detail"]) == (status, True), answer.text
    assert running.client.corrections() == []


def test_the_dashboard_corrects_an_item_teaches_a_name_and_undoes_both(page, running):
    page.goto(f"/search?collection={COLLECTION}&q=vandermeel")
    row, dialog = page.locator(".item"), page.get_by_role("dialog")
    row.get_by_role("button", name="Correct").click()
    dialog.get_by_role("combobox", name="Country").select_option("BE")
    dialog.get_by_role("button", name="Correct").click()
    expect(row.locator(".chip")).to_contain_text("Belgium")
    expect(row).to_contain_text("Corrected")

    row.get_by_role("button", name="Correct").click()
    dialog.get_by_role("combobox", name="Name", exact=True).fill("Zorvath")
    dialog.get_by_label("Belongs to").select_option("HU")
    dialog.get_by_role("button", name="Preview").click()
    # A name holds in every collection, and an earlier test may have stored it in another.
    [preview] = running.json("teach", "Zorvath", "HU", "--dry-run")
    assert {"match", "coach", "kept"} <= {row["id"] for row in preview["changed"]}
    expect(dialog).to_contain_text(f"{len(preview['changed'])} labels would change")
    dialog.get_by_role("button", name="Teach it").click()
    expect(dialog).to_contain_text(f"{len(preview['changed'])} labels changed")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Corrections").click()
    in_force = panel(page, "In force")
    expect(in_force).to_contain_text(HEADLINES["markup"])
    with page.expect_download() as started:
        in_force.get_by_role("link", name="Lexicon file").click()
    assert started.value.path().read_text() == running.client.taught_lexicon()
    for subject in ("Zorvath", HEADLINES["markup"]):
        in_force.get_by_role("button", name=f"Undo {subject}").click()
        expect(in_force).not_to_contain_text(subject)
    assert not running.labels(COLLECTION)["markup"].corrected
