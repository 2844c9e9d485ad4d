import gzip
import os
import signal
from datetime import timedelta
from pathlib import Path

import pytest
from kafka.admin import ConfigResource, ConfigResourceType

from newsglobe.client.client import Client
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.topics import Topic
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.services import LABELLING
from tests.faults.checker import read_topic
from tests.faults.sabotage import POISON
from tests.faults.stage import sabotaged
from tests.pipeline import Pipeline, wait_for
from tests.services.stream.running import START, Running, news

SAMPLES = Path(__file__).parent / "samples"


def test_forgetting_leaves_no_trace_in_any_topic_or_in_redis(running):
    items = news(3)
    secret = [item for item in items if item.source == "Wire 1"]
    for item in secret:
        item.title += " with Hushabye"
    running.client.replay(items, "partly")
    running.client.replay(news(1), "bystander")
    selection = ("--source", "wire 1", "--collection", "partly")
    assert running.command("forget", *selection, "--dry-run").stdout == "Would forget 18 items (partly).\n"
    done = running.command("forget", *selection)
    assert (done.stdout, done.stderr) == ("Forgot 18 items (partly).\n", "")

    assert running.labels("partly").keys() == {item.id for item in items if item not in secret}
    assert len(running.labels("bystander")) == 12
    for topic in Topic:
        for record in read_topic(running.settings.kafka, running.settings.topic(topic)):
            assert b"hushabye" not in (record.value or b"").lower(), topic
    wait_for(
        lambda: "partly" in running.client.collections() and len(running.counts("partly")["places"]) == 18
    )
    assert "hushabye" not in str(running.counts("partly")).lower()


def test_forgetting_by_date_id_and_collection(running):
    running.client.replay(news(3), "doomed")
    for selection, count in [
        (("--until", f"{START + timedelta(days=1):%F}"), "24 items"),
        (("--since", f"{START + timedelta(days=2):%F}"), "12 items"),
        (("--id", "0-1"), "1 item"),
        ((), "36 items"),
    ]:
        assert count in running.command("forget", "--collection", "doomed", *selection, "--dry-run").stdout
    assert "say what to forget" in running.command("forget", check=False).stderr
    assert "no stored item" in running.command("forget", "--id", "absent", check=False).stderr


def test_a_backup_restores_items_labels_scores_and_counts(running, settings, environment, tmp_path):
    running.client.replay(news(10), "kept")
    running.client.correct("9-0", "BO", "kept")
    running.drain()
    running.command("backup", backup := tmp_path / "backup.gz")
    assert backup.stat().st_mode & 0o077 == 0
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "not a file" in running.command("backup", pipe, check=False).stderr
    assert pipe.is_fifo()
    assert "already has items" in running.command("restore", backup, check=False).stderr

    fresh = Running(settings, environment)
    (cut := tmp_path / "cut.gz").write_bytes(backup.read_bytes()[:-50])
    assert "not a whole Newsglobe backup" in fresh.command("restore", cut, check=False).stderr
    assert fresh.labels("kept") == {}
    with Pipeline(environment, LABELLING):
        fresh.command("restore", backup)
        wait_for(lambda: fresh.counts("kept") == running.counts("kept"))
        fresh.drain()
    assert fresh.client.corrections() == running.client.corrections() != []
    assert fresh.labels("kept") == running.labels("kept")
    day = (START + timedelta(days=3)).date()
    assert fresh.client.dictionary("kept", day).top("PE", 5) == running.client.dictionary("kept", day).top(
        "PE", 5
    )


def test_a_saved_backup_restores(settings, environment, tmp_path):
    (backup := tmp_path / "backup.gz").write_bytes(gzip.compress((SAMPLES / "backup-v1.jsonl").read_bytes()))
    fresh = Running(settings, environment)
    fresh.command("restore", backup)
    assert fresh.labels("sample")["0-1"].country == "PE"
    assert "quillacta" in [name.lower() for name, _ in fresh.client.dictionary("sample").top("PE", 5)]


def test_rebuild_relabels_with_a_new_lexicon_and_expired_offsets_lose_nothing(
    settings, environment, tmp_path
):
    running = Running(settings, environment)
    with Pipeline(environment, LABELLING):
        running.client.replay(news(3), "archive")
        running.send(news(1), "live")
        running.drain()
        counts = running.counts("archive")

    with open_admin(settings) as admin:
        groups = [settings.group(service) for service in LABELLING]
        admin.delete_groups(groups)
        assert not any(admin.list_group_offsets(groups).values())
    running.send(news(2)[12:], "live")
    (lexicon := tmp_path / "themes.yml").write_text("TALKS: [talks]\n")
    with Pipeline(environment, LABELLING):
        running.drain()
        assert running.counts("archive") == counts
        assert len(running.labels("live")) == 24

    with Pipeline(environment | {"NEWSGLOBE_LEXICON": str(lexicon)}, LABELLING):
        assert [report["labelled"] for report in running.json("rebuild")] == [36, 24]
        for collection in ("archive", "live"):
            assert {(label.country, label.revision) for label in running.labels(collection).values()} == {
                ("TALKS", 2)
            }
            assert running.client.dictionary(collection).countries == ["TALKS"]


def test_a_flood_pauses_the_service_until_it_is_resumed_and_retried(settings, environment, tmp_path):
    running = Running(settings, environment)
    flood = [item.model_copy(update={"title": POISON}) for item in news(1)]
    limited = environment | {"NEWSGLOBE_DEAD_LETTER_LIMIT": "11"}
    with sabotaged("tokenizer", tmp_path / "tokenizer.log", limited) as tokenizer:
        running.send(flood, "live")
        wait_for(lambda: "dead-letters resume" in running.command("status", check=False).stdout)
        running.send(news(2)[12:], "live")
        assert (tokenizer.live(), tokenizer.ready()) == (True, False)
        running.command("status", check=False)  # Time in which it would have read them.
        assert running.lag("tokenizer") >= 12

        running.command("dead-letters", "resume")
        wait_for(lambda: running.lag("tokenizer") == 0)
        tokenizer.send(signal.SIGTERM)
        tokenizer.wait(10)
        assert tokenizer.exit_status == 0
    assert len(read_dead_letters(settings)) == 12

    with Pipeline(environment, ["tokenizer", "classifier"]):
        running.command("dead-letters", "retry")
        wait_for(lambda: len(running.labels("live")) == 24)
    assert read_dead_letters(settings) == []


def test_a_replay_ends_with_the_reason_when_kafka_refuses_its_items(settings):
    with open_admin(settings) as admin:
        topic = ConfigResource(
            ConfigResourceType.TOPIC, settings.topic(Topic.ITEMS), {"max.message.bytes": "100"}
        )
        admin.alter_configs([topic], incremental=True)
    with pytest.raises(NewsglobeError, match=r"Kafka refused a record.*TooLarge"):
        Client(settings).replay(news(1, 1), "refused")


def test_status_names_what_is_wrong_and_exits_with_1(settings, environment):
    running = Running(
        settings, environment | {"NEWSGLOBE_REDIS": f"redis://:hunter2@127.0.0.1:{free_port()}"}
    )
    done = running.command("status", check=False)
    assert done.returncode == 1
    assert "Redis does not answer" in done.stdout
    assert "classifier is not running" in done.stdout
    assert "hunter2" not in done.stdout + done.stderr
