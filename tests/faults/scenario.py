"""Replays an archive twice, calmly and under faults in a seeded order, and has the checker compare them."""

import json
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from unittest.mock import patch
from urllib.request import urlopen

from kafka.errors import KafkaError

from newsglobe.client.client import Client
from newsglobe.client.replay.plan import RunPlan
from newsglobe.errors import NewsglobeError
from newsglobe_services.runtime.services import SERVICES
from tests.faults import checker, faults, outside_wire
from tests.faults.alert_checker import wrong_alerts
from tests.faults.correction_checker import edit_corrected_items, make_corrections, wrong_corrections
from tests.faults.event_checker import wrong_events
from tests.faults.faults import BAD, COLLECTION, PREFIX
from tests.faults.growing_feed import GrowingFeed
from tests.faults.stage import Stage
from tests.receivers import WebReceiver


@dataclass(frozen=True)
class Size:
    kills: int
    killed_together: int
    replicas_swapped: int
    outage_seconds: int
    frozen_seconds: int


SHORT = Size(kills=1, killed_together=6, replicas_swapped=2, outage_seconds=8, frozen_seconds=2)
FULL = Size(kills=3, killed_together=2, replicas_swapped=6, outage_seconds=70, frozen_seconds=15)


@dataclass
class Result:
    problems: list
    faults: list
    labels: int
    repeated_labels: int
    image_requests: int
    crashes: list


def plan(rng, size, can_fill_disk):
    chosen = [
        faults.add_and_remove_replicas,
        faults.add_partitions,
        faults.stop_kafka,
        faults.kill_redis,
        faults.wipe_redis,
        faults.freeze_the_publisher,
        faults.send_bad_messages,
        *[faults.fill_the_disk] * can_fill_disk,
    ]
    for _ in range(size.kills):
        names, step = rng.sample(list(SERVICES), len(SERVICES)), size.killed_together
        chosen += [faults.kill_services(*names[at : at + step]) for at in range(0, len(names), step)]
    return rng.sample(chosen, len(chosen))


def run_scenario(home, items, query, size, seed):
    rng = random.Random(seed)
    with Stage(home) as stage, GrowingFeed() as feed, WebReceiver() as webhook:
        calm, calm_words = _run_calmly(stage, items, query)
        stage.kafka.stop()
        stage.redis.stop()

        (home / "feeds.txt").write_text(feed.url)
        stage.variables = {
            "NEWSGLOBE_FEEDS": str(home / "feeds.txt"),
            "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true",
        }
        for service in [*SERVICES] * 2:
            stage.add(service, PREFIX)
        time.sleep(size.outage_seconds / 2)
        stage.kafka.start()
        stage.redis.start()
        stage.wait_until_ready()

        order = plan(rng, size, stage.has_own_disk)
        wire = outside_wire.OutsideWire(stage.settings(PREFIX), rng)
        with Client(stage.settings(PREFIX)) as client:
            client.add_alert_rule("bulletin", to=[f"http://{webhook.host}/"])
            rule_added = datetime.now(UTC)
            make_corrections(client)
            _replay_under_faults(stage, client, wire, items, query, order, rng, size)
            stage.wait_until_ready()
            edit_corrected_items(client)
            words = _words(client, query)

        def outcome():
            return checker.Outcome.read(stage.kafka.address, stage.redis.url, PREFIX, COLLECTION)

        def problems():
            found = outcome()
            counts = checker.read_counts(stage.redis.url, PREFIX, outside_wire.COLLECTION)
            return [
                *checker.check(found, calm, BAD),
                *checker.wrong_outside_items(found, counts, outside_wire.COLLECTION, wire.titles),
                *_served_wrongly(
                    stage, {COLLECTION: len(items) + 1, outside_wire.COLLECTION: len(wire.titles)}
                ),
                *feed.check(found),
                *wrong_corrections(checker.stream_state(found.topics["classified"])),
                *wrong_alerts(
                    checker.read_topic(stage.kafka.address, f"{PREFIX}.alerts"),
                    checker.stream_state(found.topics["classified"]),
                    list(webhook.requests),
                    rule_added,
                ),
                *wrong_events(
                    checker.read_topic(stage.kafka.address, f"{PREFIX}.events"),
                    checker.stream_state(found.topics["classified"]),
                ),
            ]

        # The last records may still be on their way.
        with suppress(AssertionError):
            stage.wait(lambda: not problems(), 120)
        final = outcome()
        return Result(
            problems=problems() + ["the image differs from the undisturbed run's"] * (words != calm_words),
            faults=[fault.__name__ for fault in order],
            labels=len(final.messages("classified")),
            repeated_labels=final.repeated_labels,
            image_requests=len(final.messages("image-requests")),
            crashes=stage.crashes,
        )


def _run_calmly(stage, items, query):
    stage.kafka.start()
    stage.redis.start()
    for service in ("tokenizer", "dictionary", "classifier", "imaging"):
        stage.add(service, "calm")
    stage.wait_until_ready()
    with Client(stage.settings("calm")) as client:
        client.replay(items, COLLECTION)
        words = _words(client, query)
    stage.clear()
    assert words
    return checker.Outcome.read(stage.kafka.address, stage.redis.url, "calm", COLLECTION), words


def _words(client, query):
    deadline = datetime.now(UTC) + timedelta(minutes=3)
    reply = client.image(query, collection=COLLECTION, until="2900-01-01", deadline=deadline)
    return [(word.word, word.inside, word.outside) for word in reply.words]


def _replay_under_faults(stage, client, wire, items, query, order, rng, size):
    """The days are let through in as many parts as there are faults, so that each fault meets traffic."""
    days = len({item.published.date() for item in items})
    parts, sending, finished = threading.Semaphore(0), threading.Event(), threading.Event()

    by_day = RunPlan.days

    def gated(plan, undated_day):
        let_through = 0
        for number, day in enumerate(by_day(plan, undated_day)):
            while let_through <= number * len(order) // days:
                parts.acquire()
                let_through += 1
                sending.set()
            yield day

    def keep_asking():
        while not finished.wait(2):
            with suppress(NewsglobeError, KafkaError):
                client.image(query, deadline=datetime.now(UTC) + timedelta(seconds=5))

    threading.Thread(target=keep_asking, daemon=True).start()
    pool = ThreadPoolExecutor(1)
    with patch.object(RunPlan, "days", gated):
        replay = pool.submit(client.replay, items, COLLECTION)
        for fault in order:
            sending.clear()
            parts.release()
            stage.wait(lambda: sending.wait(0.5) or replay.done())
            assert not (replay.done() and replay.exception()), replay.exception()
            wire.send_some()
            time.sleep(rng.uniform(0.05, 0.6))
            print(f"{datetime.now(UTC):%X} {fault.__name__}", file=sys.stderr)
            fault(stage, rng, size)
            stage.wait_until_ready()
        wire.send_some()
        stage.wait(replay.done)
    finished.set()
    assert (replay.result().labelled, replay.result().rejected) == (len(items), {})


def _served_wrongly(stage, expected):
    problems = []
    for web in stage.replicas("web"):
        with urlopen(f"http://127.0.0.1:{web.web_port}/api/collections") as response:
            served = {row["name"]: row["items"] for row in json.load(response)["rows"]}
        problems += [
            f"a web replica has {served.get(name)} items of {name}, not {count}"
            for name, count in expected.items()
            if served.get(name) != count
        ]
    return problems
