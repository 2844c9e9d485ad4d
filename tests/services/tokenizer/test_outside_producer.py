"""Whatever keys and partitions a producer uses, every reader comes to the same state."""

import base64
import gzip
import json
import shutil
import time
from collections import Counter
from datetime import date
from itertools import count

import httpx
import pytest

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.redis_keys import request_recount
from newsglobe_services.runtime.services import LABELLING
from tests.faults.checker import read_topic, stream_state
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for
from tests.services.stream.running import running_services

# No two records share a millisecond, which would leave their order across partitions open.
_TIMES = count(int(time.time() - 3600) * 1000)


@pytest.fixture(scope="module")
def running(servers, tmp_path_factory):
    with running_services(
        servers, tmp_path_factory.mktemp("data"), [*LABELLING, "imaging", "web"]
    ) as running:
        yield running


def send(running, collection, *sends):
    """Each send is (key, partition, id, revision, word), or (key, partition) for a tombstone."""
    producer = OutsideProducer(running.settings, compression_type="zstd")
    for key, partition, *rest in sends:
        value = None
        if rest:
            item_id, revision, word = rest
            fields = {"id": item_id, "collection": collection, "revision": revision, "published": "20250304"}
            value = json.dumps(fields | {"title": f"Floods in Peru reach {word}"}).encode()
        producer.send(Topic.ITEMS, (key.encode(), value), partition=partition, timestamp=next(_TIMES))


def last_words(items):
    return {item["id"]: item["title"].split()[-1] for item in items}


def on_the_stream(running, collection):
    records = read_topic(running.settings.kafka, running.settings.topic(Topic.CLASSIFIED))
    return last_words(label for label in stream_state(records).values() if label["collection"] == collection)


def on_the_dashboard(running, collection):
    address = f"http://127.0.0.1:{running.environment['NEWSGLOBE_WEB_PORT']}/api/items"
    found = httpx.get(
        address, params={"collection": collection, "fold": False, "limit": 200}, trust_env=False
    )
    return last_words(found.json().get("rows", []))


def in_the_images(running, collection, words):
    replies = {word: running.client.image(word, collection=collection, min_items=1) for word in words}
    return {word for word, reply in replies.items() if not (reply.error and reply.error.code == "no_match")}


def assert_all_agree(running, collection, expected, sent_words):
    wait_for(lambda: on_the_stream(running, collection) == expected)
    wait_for(lambda: on_the_dashboard(running, collection) == expected)
    assert last_words(map(vars, running.labels(collection).values())) == expected
    wait_for(lambda: in_the_images(running, collection, sent_words) == set(expected.values()))
    wait_for(
        lambda: running.counts(collection).get("places", {}).keys() == {key.encode() for key in expected}
    )


def test_several_keys_and_partitions_give_one_state_in_every_reader_and_command(running, tmp_path):
    sends = [
        ("own/edited", 3, "edited", 1, "Aa"),
        ("own/edited", 0, "edited", 2, "Bb"),
        ("own/late", 0, "late", 2, "Cc"),
        ("own/late", 3, "late", 1, "Dd"),
        ("own/same", 2, "same", 1, "Ee"),
        ("uuid-1", 1, "same", 1, "Ff"),
        ("own/fallen", 1, "fallen", 2, "Gg"),
        ("own/fallen", 1, "fallen", 1, "Hh"),
        ("own/deleted", 3, "deleted", 1, "Ii"),
        ("own/deleted", 0),
        ("https://wire.example/7", 2, "withdrawn", 1, "Jj"),
        ("https://wire.example/7", 2),
        ("own/back", 3, "back", 5, "Kk"),
        ("own/back", 0),
        ("own/back", 1, "back", 1, "Ll"),
        ("uuid-2", 1, "later", 1, "Mm"),
    ]
    sends = [(*some[:4], some[4] + "town") if len(some) > 2 else some for some in sends]
    words = [some[4] for some in sends if len(some) > 2]
    expected = {"edited": "Bbtown", "late": "Cctown", "same": "Fftown", "fallen": "Ggtown", "back": "Lltown"}
    # As a backlog, so that the partitions are read in no order; and no process sees both an item and its end.
    running.pipeline["tokenizer"].stop()
    send(running, "own", *sends)
    running.pipeline["tokenizer"].launch()
    wait_for(lambda: on_the_stream(running, "own") == expected | {"later": "Mmtown"})
    running.pipeline["tokenizer"].stop()
    send(running, "own", ("uuid-2", 3))
    running.pipeline["tokenizer"].launch()

    assert_all_agree(running, "own", expected, words)
    assert {label.published.date() for label in running.labels("own").values()} == {date(2025, 3, 4)}
    assert read_dead_letters(running.settings) == []

    running.command("backup", backup := tmp_path / "backup.gz")
    lines = [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]
    for topic in ("items", "classified"):
        saved = [
            json.loads(base64.urlsafe_b64decode(n["value"] + "==")) for n in lines if n["topic"] == topic
        ]
        assert (last_words(saved), len(saved)) == (expected, len(expected))

    counts = running.counts("own")
    request_recount(running.settings)
    wait_for(lambda: running.counts("own") == counts)

    revisions = {label.id: label.revision for label in running.labels("own").values()}
    running.command("rebuild", "--collection", "own")
    assert all(label.revision > revisions[label.id] for label in running.labels("own").values())
    assert_all_agree(running, "own", expected, words)


def test_partitions_can_be_added_to_a_running_pipeline(running):
    ids = [str(number) for number in range(24)]
    send(running, "grown", *((f"grown/{i}", int(i) % 4, i, 1, "Oldtown") for i in ids))
    wait_for(lambda: len(on_the_dashboard(running, "grown")) == len(ids))
    edits = [(f"grown/{i}", int(i) % 9, i, 2, "Newtown") for i in ids[:12]]
    deletions = [(f"grown/{i}", int(i) % 9) for i in ids[12:]]

    # First `items` alone, which then has more partitions than `tokens`.
    with open_admin(running.settings) as admin:
        admin.create_partitions({running.settings.topic(Topic.ITEMS): 9})
        send(running, "grown", *edits[:9])
        wait_for(lambda: Counter(on_the_stream(running, "grown").values())["Newtown"] == 9)
        others = (Topic.TOKENS, Topic.REQUEUED, Topic.CLASSIFIED, Topic.IMAGE_REQUESTS)
        admin.create_partitions({running.settings.topic(topic): 9 for topic in others})

    def labels_reach_a_new_partition():
        send(running, "probe", *((f"probe/{i}", 8, i, 1, "Probe") for i in ids[:6]))
        labels = read_topic(running.settings.kafka, running.settings.topic(Topic.CLASSIFIED))
        return any(record.partition >= 4 for record in labels)

    wait_for(labels_reach_a_new_partition)
    send(running, "grown", *edits[9:], *deletions)
    expected = dict.fromkeys(ids[:12], "Newtown")
    assert_all_agree(running, "grown", expected, ["Oldtown", "Newtown"])

    # Readers that start from nothing find old labels and their tombstones in different partitions.
    for service in ("imaging", "web"):
        assert running.pipeline[service].running
        running.pipeline[service].stop()
        shutil.rmtree(running.settings.data / service)
        running.pipeline[service].launch()
    running.pipeline.wait_until_ready()
    assert_all_agree(running, "grown", expected, ["Oldtown", "Newtown"])
