"""Replays and rebuilds beside edits, deletions, each other, and their own death."""

import json
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

import newsglobe
from newsglobe.client.replay.commands import rebuild
from newsglobe.client.replay.plan import RunPlan
from newsglobe.client.replay.runs import read_replays
from newsglobe.errors import ConflictError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item, item_key
from newsglobe.messages.replays import Replay
from newsglobe_services.local.demo import demo_items
from newsglobe_services.local.service_process import NEWSGLOBE
from newsglobe_services.runtime.status.report import read_status
from tests.faults.checker import read_topic
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for
from tests.services.stream.running import START, news, write_archive

DEMO = demo_items(START)[::3]


def label_fields(items):
    return {item.id: (item.country, item.confidence, item.countries, item.evidence) for item in items}


def history(running, collection, item_id):
    """What a consumer of `classified` gets for one item, in order."""
    records = read_topic(running.settings.kafka, running.settings.topic(Topic.CLASSIFIED))
    return [r.value and json.loads(r.value) for r in records if r.key == item_key(collection, item_id)]


def send_edit(running, collection, item_id, title):
    edit = Item(collection=collection, id=item_id, published=START, title=title, revision=2)
    OutsideProducer(running.settings).send(Topic.ITEMS, (edit.key, edit.encode()))
    wait_for(
        lambda: any(label and label["title"] == title for label in history(running, collection, item_id))
    )


def assert_wins(running, collection, item_id, title):
    """With a consumer that keeps the last record, and with one that takes only a higher revision."""
    labels = history(running, collection, item_id)
    assert labels[-1]["title"] == max(labels, key=lambda label: label["revision"])["title"] == title


@contextmanager
def without_new_scores(running):
    running.pipeline["dictionary"].send(signal.SIGSTOP)
    try:
        yield
    finally:
        running.pipeline["dictionary"].send(signal.SIGCONT)


def wait_for_closed_days(running, collection, days):
    wait_for(lambda: (run := read_replays(running.settings).get(collection)) and len(run.closed) >= days)


def test_a_correction_wins_after_any_number_of_rebuilds(running):
    running.send(news(1), "corrected")
    wait_for(lambda: len(running.labels("corrected")) == 12)
    for _ in range(2):
        assert [report.labelled for report in rebuild(running.settings, "corrected")] == [12]
    assert [label["revision"] for label in history(running, "corrected", "0-0")] == [1, 2, 3]
    send_edit(running, "corrected", "0-0", "Floods in Chile")
    assert_wins(running, "corrected", "0-0", "Floods in Chile")


def test_a_correction_wins_over_what_the_first_release_rebuilt(running):
    item = news(1)[0].model_copy(update={"collection": "inherited"})
    running.send([item], "inherited")
    label = wait_for(lambda: running.labels("inherited").get(item.id)).model_copy(update={"revision": 3})
    run = {"version": 1, "collection": "inherited", "run": 3, "relabelling": True, "finished": True}
    write_records(running.settings, Topic.REPLAYS, [(b"inherited", json.dumps(run).encode())])
    write_records(running.settings, Topic.CLASSIFIED, [(item.key, label.encode())])
    send_edit(running, "inherited", item.id, "Floods in Chile")
    assert_wins(running, "inherited", item.id, "Floods in Chile")


def test_edits_and_deletions_during_a_rebuild_have_the_last_word(running):
    """Day 0 has been sent and waits for its scores, while day 19 has not been sent yet."""
    running.client.replay(news(20), "busy")
    with ThreadPoolExecutor() as pool:
        with without_new_scores(running):
            rebuilding = pool.submit(list, rebuild(running.settings, "busy"))
            wait_for_closed_days(running, "busy", 16)
            deleted = [item_key("busy", item_id) for item_id in ("0-1", "19-1")]
            write_records(running.settings, Topic.ITEMS, [(key, None) for key in deleted])
            wait_for(lambda: len(running.labels("busy")) == 238)
            for item_id in ("0-0", "19-0"):
                send_edit(running, "busy", item_id, "Floods in Chile")
        rebuilding.result()
    running.drain()
    for day in (0, 19):
        assert_wins(running, "busy", f"{day}-0", "Floods in Chile")
        assert [label for label in history(running, "busy", f"{day}-1")[1:] if label] == []
    assert len(running.labels("busy")) == 238
    assert "19-1" not in running.counts("busy")["places"]


def test_a_rebuild_under_way_does_not_bring_back_what_forget_has_removed(running, monkeypatch):
    running.client.replay(news(4), "erased")
    days = RunPlan.days

    def forgetting_halfway(plan, undated_day):
        for number, day in enumerate(days(plan, undated_day)):
            if number == 2:
                running.command("forget", "--collection", "erased", "--source", "Wire 1")
            yield day

    monkeypatch.setattr(RunPlan, "days", forgetting_halfway)
    list(rebuild(running.settings, "erased"))
    running.drain()
    assert [label.revision for label in running.labels("erased").values()] == [2] * 24
    assert not any(history(running, "erased", "0-1") + history(running, "erased", "2-1"))


def test_a_repeated_replay_reports_every_row_even_a_misdated_one(running):
    items = [*news(1), Item(id="future", published="2999-01-01", title="Floods in Peru")]
    assert [running.client.replay(items, "again").labelled for _ in range(2)] == [13, 13]


def test_another_months_rows_are_refused_then_added_or_replaced(running, tmp_path):
    export = tmp_path / "export.csv"

    def replay(rows, *options):
        export.write_text("id,date,title\n" + "".join(f"{n},{row}\n" for n, row in enumerate(rows, 1)))
        return running.command("replay", export, *options, check=False)

    def titles():
        return {item_id: label.title for item_id, label in running.labels("export").items()}

    replay(["2025-01-05,Floods close roads in Kenya", "2025-01-06,Snow traps skiers in Norway"])
    replay(["2025-01-05,Floods close 12 roads in Kenya"])
    january = {"1": "Floods close 12 roads in Kenya", "2": "Snow traps skiers in Norway"}
    refused = replay(["2025-02-05,Peru counts the votes"])
    assert (refused.returncode, "--add" in refused.stderr, titles()) == (1, True, january)
    with pytest.raises(ConflictError):
        running.client.replay(newsglobe.read(export), "export")
    assert read_replays(running.settings)["export"].run == 2

    replay(["2025-02-05,Peru counts the votes"], "--add")
    assert titles() == january | {"1~2": "Peru counts the votes"}
    running.client.replay([Item(id="2", title="Chile bans nets")], "export", on_conflict="replace")
    assert titles()["2"] == "Chile bans nets"


def test_two_replays_into_one_collection_give_the_labels_of_both_files(running):
    undated = [item.model_copy(update={"published": None}) for item in DEMO[:40]]
    files = [undated + DEMO[40:200], DEMO[200:]]
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(lambda items: running.client.replay(items, "shared"), files))
    assert [report.labelled for report in reports] == list(map(len, files))
    labels = running.labels("shared")
    assert label_fields(labels.values()) == label_fields(newsglobe.classify([*files[0], *files[1]]))
    assert {label.id for label in labels.values() if label.published is None} == {i.id for i in undated}
    assert "shared" not in str(running.json("status")[0]["problems"])


def test_killed_runs_hold_up_no_live_item_and_are_finished_without_a_rerun(running, tmp_path):
    running.client.replay(news(20), "half-rebuilt")
    commands = {
        "half-sent": ["replay", write_archive(tmp_path / "half-sent.jsonl", DEMO)],
        "half-rebuilt": ["rebuild", "--collection", "half-rebuilt"],
    }
    with without_new_scores(running):
        for collection, arguments in commands.items():
            with subprocess.Popen([*NEWSGLOBE, *arguments], env=running.environment) as command:
                wait_for_closed_days(running, collection, 16)
                command.kill()
        running.send(news(1, start=START + timedelta(99)), "live")
        wait_for(lambda: len(running.labels("live")) == 12)
        assert running.labels("half-sent") == {}
        # What it had set aside was not acknowledged, and comes again.
        running.pipeline["classifier"].send(signal.SIGKILL)
        running.pipeline["classifier"].wait(10)
        running.pipeline["classifier"].launch()
    wait_for(lambda: all(run.finished for run in read_replays(running.settings).values()), 120)

    records = read_topic(running.settings.kafka, running.settings.topic(Topic.ITEMS))
    stored = [Item.decode(record.value) for record in records if record.key.startswith(b"half-sent/")]
    assert 0 < len(stored) < len(DEMO)
    assert label_fields(running.labels("half-sent").values()) == label_fields(newsglobe.classify(stored))
    assert [label.revision for label in running.labels("half-rebuilt").values()] == [3] * 240
    running.drain()


def test_status_names_a_run_only_once_it_has_gone_silent(settings):
    runs = [Replay(collection="alive", run=1, updated=datetime.now(UTC) + timedelta(minutes=5))]
    runs.append(Replay(collection="silent", run=1, updated=START))
    write_records(settings, Topic.REPLAYS, [(run.collection.encode(), run.encode()) for run in runs])
    [problem] = [problem for problem in read_status(settings).problems if "rebuild" in problem]
    assert "of silent was interrupted" in problem
