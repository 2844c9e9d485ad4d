"""The worker as a process, on real Kafka, spoken to by a plain client."""

import json
import random
import signal
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from kafka import KafkaConsumer, KafkaProducer

from newsglobe import Client, Corpus
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.dead_letters import read_dead_letters
from tests.library.imaging.invented import content, news, words_of
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.services.operations.byte_search import files_holding


@pytest.fixture
def send(settings):
    with closing(KafkaProducer(bootstrap_servers=settings.kafka)) as producer:

        def send(records, topic=Topic.CLASSIFIED):
            for key, value in records:
                producer.send(settings.topic(topic), key=key, value=value)
            producer.flush()

        yield send


def records_of(items):
    return [(item.key, item.encode()) for item in items]


def test_the_worker_answers_as_files_do_and_always_says_why_not(settings, environment, send, tmp_path):
    archive = news(collection="archive")
    live = [item for item in news(300, seed=2) if item.country != "FR"]
    drafts = [item.model_copy(update={"revision": 0, "body": "Iraq draft."}) for item in archive[::7]]
    arrivals = archive + archive[::5] + drafts + live
    random.Random(0).shuffle(arrivals)
    send([*records_of(arrivals), (b"live/bad", b"{not json")])
    corpus = Corpus(archive)

    with Pipeline(environment, ["imaging"], wait=False), Client(settings) as client:
        # Asked before the worker has read anything: the answer is still that of all items.
        first = client.image("iraq", deadline=datetime.now(UTC) + timedelta(seconds=180))
        assert (first.collection, content(first)) == ("archive", content(corpus.image("iraq")))
        for options in ({"scheme": "chi"}, {"paper": True}, {"by": "month"}, {"against": "country:FR"}):
            assert content(client.image("iraq", **options)) == content(corpus.image("iraq", **options))
        assert content(client.image("iraq", collection="live")) == content(Corpus(live).image("iraq"))

        send(records_of(item.model_copy(update={"title": "Quokka"}) for item in news(40, seed=3)))
        fresh = client.image("quokka")
        assert (fresh.collection, fresh.items) == ("live", 40)

        file = tmp_path / "archive.jsonl"
        file.write_bytes(b"\n".join(item.encode() for item in archive))
        over_topic, from_file = (
            json.loads(newsglobe(environment, "image", "iraq", *files, "--json").stdout)
            for files in ([], [file])
        )
        assert over_topic["words"] == from_file["words"] != []

        requests = {
            "plain": (None, {"id": "plain", "query": "iraq"}, None),
            "keyed": (b"keyed", {"query": "iraq"}, None),
            "7": (None, {"id": 7, "query": "zebra"}, "no_match"),
            "old": (None, {"id": "old", "query": "iraq", "deadline": "2020-01-01T00:00:00Z"}, "expired"),
            "many": (None, {"id": "many", "query": "iraq", "k": 101}, "limit"),
            "long": (None, {"id": "long", "query": "iraq " * 200}, "limit"),
            "where": (None, {"id": "where", "query": "iraq", "collection": "x"}, "unknown_collection"),
            "empty": (None, {"id": "empty", "query": "?!"}, "bad_request"),
            "blank": (None, {"id": "blank", "query": ""}, "bad_request"),
            "half": (None, {"id": "half", "query": "iraq \ud83d"}, None),
            "half?": (None, {"id": "half\ud83d", "query": "zebra", "\udc00": 1}, "no_match"),
            "scheme": (None, {"id": "scheme", "query": "iraq", "scheme": "magic"}, "bad_request"),
        }
        records = [(key, json.dumps(body).encode()) for key, body, _ in requests.values()]
        send([(None, b"\xff"), (b"garbled", b"{"), *records], Topic.IMAGE_REQUESTS)
        expected = {name: code for name, (_, _, code) in requests.items()} | {"garbled": "bad_request"}
        options = {"auto_offset_reset": "earliest", "consumer_timeout_ms": 60_000}
        topic, codes = settings.topic(Topic.IMAGE_REPLIES), {}
        with closing(KafkaConsumer(topic, bootstrap_servers=settings.kafka, **options)) as consumer:
            for record in consumer:
                reply = json.loads(record.value)
                assert record.key.decode() == reply["id"]
                assert bool(reply["error"]) != bool(reply["words"])
                if reply["id"] in expected:
                    codes[reply["id"]] = reply["error"] and reply["error"]["code"]
                if codes.keys() == expected.keys():
                    break
        assert codes == expected
        # Only the request that nobody could be told about is the operator's business.
        assert [letter.value for letter in wait_for(lambda: read_dead_letters(settings))] == [b"\xff"]


def test_a_restart_uses_the_saved_index_and_a_forgotten_item_leaves_it(settings, environment, send):
    items = news(400)
    secret = items[0].model_copy(update={"id": "secret", "title": "Iraq xylophone", "source": "Whisper"})
    send(records_of([*items, secret]))
    folder = settings.data / "imaging"

    with Pipeline(environment, ["imaging"]) as pipeline, Client(settings) as client:
        assert words_of(client.image("iraq"))
        pipeline["imaging"].send(signal.SIGTERM)
        pipeline["imaging"].wait(15)
        assert files_holding(folder, "xylophone")

        later = news(100, seed=5)
        send([*records_of(later), (secret.key, None)])
        second = pipeline.add("imaging")
        wait_for(second.ready, 120)
        assert content(client.image("iraq")) == content(Corpus(items + later).image("iraq"))
        assert '"items_from_disk": 401' in second.log.read_text().replace('":401', '": 401')
        wait_for(lambda: not any(files_holding(folder, word) for word in ("xylophone", "whisper")))
