"""Whatever another program writes to our topics, the services carry on."""

import json
import random

import pytest
from kafka.record.default_records import DefaultRecordBatchBuilder

from newsglobe.kafka.batches import MAX_BATCH_BYTES, MAX_RECORD_BYTES
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.topics import Topic
from newsglobe.messages.images import ImageReply
from newsglobe_services.local.service_process import ServiceProcess
from newsglobe_services.local.supervisor import Supervisor
from newsglobe_services.operations.dead_letters import retry
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.services import SERVICES
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for
from tests.services.stream.running import running_services

CODECS = ["gzip", "snappy", "lz4", "zstd"]


@pytest.fixture(scope="module")
def running(servers, tmp_path_factory):
    with running_services(servers, tmp_path_factory.mktemp("data"), SERVICES) as running:
        yield running


def item(collection, name):
    body = {"collection": collection, "id": name, "title": f"Floods in Peru, {name}", "body": "Rain. " * 99}
    return f"{collection}/{name}".encode(), json.dumps(body).encode()


def request(name):
    return None, json.dumps({"id": name, "query": "floods", "padding": " " * 999}).encode()


def replies(running):
    return {key.decode() for key in read_latest(running.settings, Topic.IMAGE_REPLIES, ImageReply)}


def wait_until_idle(running):
    wait_for(lambda: not any(running.lag(name) for name, spec in SERVICES.items() if spec.inputs))


def test_every_codec_is_read(running):
    for codec in CODECS:
        producer = OutsideProducer(running.settings, compression_type=codec)
        producer.send(Topic.ITEMS, item("codecs", codec))
        producer.send(Topic.IMAGE_REQUESTS, request(codec))
    wait_for(lambda: running.labels("codecs").keys() == set(CODECS))
    wait_for(lambda: replies(running) >= set(CODECS))


def test_aborted_records_are_never_read_and_transactions_leave_no_lag(running):
    producer = OutsideProducer(running.settings, transactional_id=running.settings.prefix)
    for number in range(100):
        with producer.transaction(commit=number % 2 == 0):
            producer.send(Topic.ITEMS, item("ledger", str(number)), partition=0)
            if number > 97:
                producer.send(Topic.IMAGE_REQUESTS, request(str(number)), partition=0)
    committed = set(map(str, range(0, 100, 2)))
    with producer.transaction():
        producer.send(Topic.ITEMS, item("ledger", "open"), partition=0)
        wait_until_idle(running)
        assert running.labels("ledger").keys() == committed
    wait_for(lambda: running.labels("ledger").keys() == committed | {"open"})
    wait_until_idle(running)
    assert replies(running) & {"98", "99"} == {"98"}


def send_in_spite_of_our_own_checks(settings, topic, monkeypatch):
    """No library will write a header whose name is not UTF-8, or a negative time, but brokers take both."""

    class Name(str):
        def encode(self, *_):
            return b"\xff\xfe"

    append = DefaultRecordBatchBuilder.append
    with monkeypatch.context() as patch, open_producer(settings) as producer:
        patch.setattr(
            DefaultRecordBatchBuilder, "append", lambda b, at, _, *rest: append(b, at, -(2**62), *rest)
        )
        key, value = item("odd", "header")
        producer.send(settings.topic(topic), key=key, value=value, headers=[(Name("x"), b"")]).get(60)


def test_no_record_on_any_topic_stops_a_service_or_a_command(running, tmp_path, monkeypatch):
    settings = running.settings
    producer = OutsideProducer(settings, compression_type="zstd", message_max_bytes=2 * MAX_BATCH_BYTES)
    noise = random.Random(0).randbytes(900_000)
    for topic in Topic:
        for record in [
            (b"odd/bomb", bytes(MAX_BATCH_BYTES)),
            (b"odd/huge", bytes(MAX_RECORD_BYTES)),
            (b"odd/" + b"k" * 1_030_000, None),
            (b"odd/" + noise, None),
            (noise, b"{}"),
            (b"odd/noise", noise),
            (b"odd/deep", b"[" * 100_000),
            (b"", b""),
            (b"\xff/\xff", None),
        ]:
            producer.send(topic, record, partition=0)
        producer.send(topic, item("odd", "null"), headers=[("", None), ("a", None), ("a", b"\xff")])
        send_in_spite_of_our_own_checks(settings, topic, monkeypatch)
    producer.send(Topic.IMAGE_REQUESTS, (None, None), request("after"), partition=0)
    producer.send(Topic.ITEMS, item("odd", "after"), partition=0)

    wait_for(lambda: running.labels("odd").keys() >= {"null", "header", "after"})
    wait_for(lambda: "after" in replies(running))
    wait_until_idle(running)
    reasons = {letter.reason for letter in read_dead_letters(settings) if letter.service == "tokenizer"}
    assert any("does not decompress" in reason for reason in reasons)
    assert any("the limit is 1,040,000" in reason for reason in reasons)
    too_large = [letter for letter in read_dead_letters(settings) if "1,040,000" in letter.reason]
    assert retry(settings, too_large) == too_large

    for command in (["dead-letters", "list"], ["feeds", "list"], ["backup", tmp_path / "backup.jsonl"]):
        running.command(*command)
    running.command("rebuild", "--collection", "odd")
    [status] = running.json("status")
    assert {service["state"] for service in status["services"]} == {"running"}
    running.pipeline.wait_until_ready()


def test_a_flood_of_bad_records_does_not_keep_up_from_starting(settings, environment, tmp_path):
    OutsideProducer(settings).send(Topic.ITEMS, *[(b"bad", b"{")] * 200)
    tokenizer = ServiceProcess("tokenizer", tmp_path / "tokenizer.log", environment)
    with Supervisor(print) as supervisor:
        supervisor.start([tokenizer])
        wait_for(lambda: '"paused"' in tokenizer.log.read_text() and not tokenizer.ready())
        assert tokenizer.has_started()
