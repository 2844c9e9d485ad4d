"""`forget` on a real `up`, judged by every byte of its data folder."""

import json
import os
import signal
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from newsglobe.kafka.topics import Topic
from newsglobe_services.local.service_process import NEWSGLOBE
from newsglobe_services.runtime.redis_keys import request_recount
from newsglobe_services.runtime.settings import Settings
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for
from tests.services.local.running import Up
from tests.services.operations.byte_search import files_holding
from tests.services.runtime.test_compaction import own_settings
from tests.services.stream.running import Running, news


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    environment = {**os.environ, "NEWSGLOBE_DATA": str(tmp_path_factory.mktemp("up") / "data")}
    with Up(environment) as up:
        running = Running(Settings(data=up.data), environment)
        running.up = up
        yield running
        running.client.close()
        up.press_ctrl_c()


def holders(running, word):
    """Return the topics and other top folders that hold the word."""
    paths = [path.split("/") for path in files_holding(running.up.data, word)]
    return {p[2].removeprefix("newsglobe.").rpartition("-")[0] if p[0] == "kafka" else p[0] for p in paths}


def started(running, *arguments):
    return subprocess.Popen([*NEWSGLOBE, *arguments], env=running.environment, stdout=subprocess.DEVNULL)


def test_no_byte_of_the_data_folder_holds_the_text_of_an_outside_producers_items(running):
    def item(number, **fields):
        title = f"Talks with Hushabye resume in Kenya over plan {number}"
        return json.dumps({"id": f"s{number}", "source": "Leaky", "title": title, **fields}).encode()

    running.send(kept := news(2, start=datetime.now(UTC) - timedelta(days=1)), "live")
    for number, codec in enumerate(["zstd", "lz4", "snappy", "gzip"]):
        producer = OutsideProducer(running.settings, compression_type=codec, linger_ms=50)
        producer.send(Topic.ITEMS, *((b"live/s%d" % n, item(n)) for n in range(4 * number, 4 * number + 4)))
        producer.send(Topic.ITEMS, (b"mine-%d" % number, item(0, revision=number + 2)), partition=number)
    producer.send(Topic.ITEMS, (b"bad", item(99, published="soon")))
    aborting = OutsideProducer(running.settings, transactional_id="aborting")
    with aborting.transaction(commit=False):
        aborting.send(Topic.ITEMS, (b"live/s1", item(1, revision=9)), partition=2)
    wait_for(lambda: len(running.labels("live")) == len(kept) + 16)
    wait_for(lambda: "hushabye" in str(running.client.image("kenya", min_items=2).words).lower())
    # It saves its snapshot when it stops, and `up` starts another.
    running.up.children()["imaging"].terminate()
    # A recount publishes at once, where new items alone might wait for the hour.
    request_recount(running.settings)
    topics = {
        "items",
        "requeued",
        "tokens",
        "classified",
        "scores",
        "dead-letters",
        "image-replies",
        "events",
    }
    wait_for(lambda: holders(running, "Hushabye") >= topics | {"redis", "imaging", "web"})

    done = running.command("forget", "--source", "leaky")

    assert holders(running, "Hushabye") == set()
    assert (done.stdout, done.stderr) == ("Forgot 17 items (live).\n", "")
    assert running.labels("live").keys() == {item.id for item in kept}
    assert holders(running, "Quillacta") >= {"items", "classified", "imaging", "web"}
    assert "no stored item" in running.command("forget", "--source", "leaky", check=False).stderr


def test_a_killed_forget_is_reported_and_then_finished_with_the_operators_settings_as_they_were(running):
    own_settings(running.settings, Topic.ITEMS, max_compaction_lag_ms="7200000")
    items = news(2)
    items[3].title += " with Lullaby"
    running.client.replay(items, "halted")
    running.client.correct("0-3", "BO", "halted")
    before = own_settings(running.settings, Topic.ITEMS)
    assert before["max.compaction.lag.ms"] == "7200000"

    # With the classifier frozen, it cannot get beyond its tombstones.
    (classifier := running.up.children()["classifier"]).suspend()
    with started(running, "forget", "--collection", "halted", "--id", "0-3") as killed:
        wait_for(lambda: own_settings(running.settings, Topic.ITEMS) != before)
        killed.kill()
    classifier.resume()
    assert holders(running, "Lullaby")
    assert "forget is unfinished" in running.command("status", check=False).stdout

    assert running.command("forget").stdout == "Forgot the rest of what an earlier forget began.\n"
    assert holders(running, "Lullaby") == set()
    assert running.client.corrections() == []
    assert len(running.labels("halted")) == len(items) - 1
    assert own_settings(running.settings, Topic.ITEMS) == before
    assert "forget" not in running.command("status", check=False).stdout


def test_a_running_rebuild_does_not_bring_a_forgotten_item_back(running):
    items = news(40, per_day=3)
    items[-1].title += " with Rockabye"
    running.client.replay(items, "rebuilt")

    # With the classifier frozen, the rebuild has read the item, but cannot get as far as its day.
    (classifier := running.up.children()["classifier"]).suspend()
    with started(running, "rebuild", "--collection", "rebuilt") as rebuild:
        wait_for(lambda: running.lag("classifier"))
        rebuild.send_signal(signal.SIGSTOP)
        classifier.resume()
        try:
            running.command("forget", "--collection", "rebuilt", "--id", items[-1].id)
        finally:
            rebuild.send_signal(signal.SIGCONT)
    wait_for(lambda: min(label.revision for label in running.labels("rebuilt").values()) > 1)
    running.drain()

    assert running.labels("rebuilt").keys() == {item.id for item in items[:-1]}
    assert holders(running, "Rockabye") == set()
