"""The things that go wrong. Each is a function of the stage, a seeded generator and the scenario's size."""

import json
import signal
import time

import redis

from newsglobe.kafka.clients import open_admin, write_records
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.services import SERVICES
from tests.faults.sabotage import POISON

PREFIX = "disturbed"
COLLECTION = "archive"
BAD = {
    b"live/undecodable": "Invalid JSON",
    b"live/oversized": "the limit is",
    b"live/unknown-version": "unknown schema version",
    b"live/poison": "poisoned",
}


def kill_services(*names):
    def kill_9(stage, rng, size):
        for name in names:
            victim = rng.choice(stage.replicas(name))
            victim.kill()
            victim.launch()

    kill_9.__name__ = f"kill -9 {', '.join(names)}"
    return kill_9


def add_and_remove_replicas(stage, rng, size):
    names = rng.sample(list(SERVICES), size.replicas_swapped)
    for name in names:
        stage.add(name, PREFIX)
    for name in names:
        assert stage.remove(stage.replicas(name)[0]) < 10, f"{name} took too long to stop"


def stop_kafka(stage, rng, size):
    stage.kafka.stop()
    time.sleep(size.outage_seconds)
    stage.kafka.start()


def kill_redis(stage, rng, size):
    stage.redis.kill()
    time.sleep(3)
    stage.redis.start()


def wipe_redis(stage, rng, size):
    with redis.Redis.from_url(stage.redis.url) as store:
        store.flushall()


def freeze_the_publisher(stage, rng, size):
    with redis.Redis.from_url(stage.redis.url) as store:

        def publisher():
            return int((store.get(f"{PREFIX}:v1:publisher") or b"-0").rpartition(b"-")[2])

        stage.wait(lambda: publisher() in [process.pid for process in stage.replicas("dictionary")])
        [frozen] = [process for process in stage.replicas("dictionary") if process.pid == publisher()]
        frozen.send(signal.SIGSTOP)
        stage.wait(lambda: publisher() not in (0, frozen.pid))
    time.sleep(size.frozen_seconds)
    frozen.send(signal.SIGCONT)


def add_partitions(stage, rng, size):
    settings = stage.settings(PREFIX)
    topics = ["items", "requeued", "tokens", "classified", "image-requests", "subscriptions", "feed-entries"]
    with open_admin(settings) as admin:
        admin.create_partitions({settings.topic(Topic(name)): rng.randint(5, 8) for name in topics})


def fill_the_disk(stage, rng, size):
    stage.fill_disk(size.outage_seconds / 4)


def send_bad_messages(stage, rng, size):
    def item(**fields):
        return json.dumps({"title": "Floods in Peru", **fields}).encode()

    future = item(id="future", collection=COLLECTION, published="2999-01-01T00:00:00Z")
    values = [b"\xff{", item(body="word " * 150_000), item(version=2), item(id="poison", title=POISON)]
    records = [*zip(BAD, values, strict=True), (f"{COLLECTION}/future".encode(), future)]
    write_records(stage.settings(PREFIX), Topic.ITEMS, records)
