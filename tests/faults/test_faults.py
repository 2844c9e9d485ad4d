import json
from datetime import UTC, datetime

import pytest

from newsglobe.events.store import EventStore
from newsglobe.kafka.clients import open_admin, write_records
from newsglobe.kafka.topics import Topic
from newsglobe_services.local.demo import demo_items
from newsglobe_services.runtime.groups import group_positions
from tests.faults import checker
from tests.faults.event_checker import wrong_events
from tests.faults.scenario import SHORT, run_scenario
from tests.faults.stage import sabotaged
from tests.library.events.news import reports
from tests.pipeline import Pipeline, wait_for


@pytest.mark.timeout(900)
def test_nothing_is_lost_or_counted_twice_under_faults(tmp_path):
    items = demo_items(datetime(2026, 3, 1, tzinfo=UTC))
    result = run_scenario(tmp_path, items, "country:US", SHORT, seed=1)
    assert result.problems == []
    assert result.labels > len(items)
    assert result.image_requests > 5


@pytest.mark.parametrize("acknowledges_early", [False, True])
def test_the_checker_fails_when_acknowledgement_comes_before_delivery(
    settings, environment, tmp_path, acknowledges_early
):
    def lag(service):
        with open_admin(settings) as admin:
            return sum(position.lag for position in group_positions(admin, settings, service).values())

    delivering = tmp_path / "delivering"
    planted = {"SLOW_DELIVERY": str(delivering), **({"EARLY_ACK": "1"} if acknowledges_early else {})}
    write_records(
        settings, Topic.ITEMS, [(b"live/1", json.dumps({"id": "1", "title": "Snow in Oslo"}).encode())]
    )
    with sabotaged("tokenizer", tmp_path / "tokenizer.log", environment | planted) as doomed:
        wait_for(delivering.exists)
        if acknowledges_early:
            wait_for(lambda: lag("tokenizer") == 0)
        doomed.kill()

    with Pipeline(environment, ["tokenizer", "classifier"]):
        wait_for(lambda: lag("tokenizer") == 0 and lag("classifier") == 0)
    outcome = checker.Outcome.read(settings.kafka, settings.redis, settings.prefix, "live")
    expected = ["1 items have no label, such as b'live/1'"] if acknowledges_early else []
    assert list(checker.unlabelled(outcome)) == expected


def test_the_checker_fails_on_an_outside_item_that_is_lost_stale_or_not_deleted():
    def label(offset, item_id, title):
        value = json.dumps({"id": item_id, "collection": "wire", "revision": 1, "title": title}).encode()
        return checker.StoredRecord(0, offset, offset, f"wire/{item_id}".encode(), value)

    outcome = checker.Outcome({"classified": [label(0, "stale", "Old"), label(1, "deleted", "Gone")]}, {})
    counts = {"places": {b"stale": [], b"lost": []}}
    assert list(checker.wrong_outside_items(outcome, counts, "wire", {"stale": "New", "lost": "Here"})) == [
        "the outside item deleted has the title 'Gone', not None",
        "the outside item lost has the title None, not 'Here'",
        "the outside item stale has the title 'Old', not 'New'",
    ]
    assert "is not counted" in next(
        checker.wrong_outside_items(outcome, {}, "wire", {"stale": "Old", "deleted": "Gone"})
    )


def test_the_checker_fails_on_an_event_that_is_lost_or_lists_a_deleted_item():
    store, items = EventStore("old", is_live=False), reports("quake", collection="old")
    for item in items:
        store.add(item)
    [(_, event)] = store.changes()
    records = [checker.StoredRecord(0, 0, 0, event.key, event.encode())]
    labels = {item.key: json.loads(item.encode()) for item in items}
    assert list(wrong_events(records, labels)) == []
    assert list(wrong_events([], labels)) == [f"the event {event.key} is not as in a file"]
    del labels[b"old/quake0"]
    assert "b'old/quake0' is listed in 1 events" in wrong_events(records, labels)
