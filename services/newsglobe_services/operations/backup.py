"""A copy of all that cannot be derived, as gzipped JSON Lines with one Kafka record a line."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import groupby, islice, takewhile
from pathlib import Path

from pydantic import ConfigDict, ValidationError

from newsglobe.client.current_items import CurrentItems
from newsglobe.errors import ConflictError, InputError
from newsglobe.feed_key import FeedKey, is_unprotected
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.latest import LatestRecords
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import Message, explain
from newsglobe.messages.feeds import Subscription
from newsglobe.messages.items import Item
from newsglobe.messages.scores import CHUNK_PARTITION, MANIFEST_PARTITION, Manifest
from newsglobe_services.ingest.upgrade import FeedUpgrade
from newsglobe_services.runtime.records import LABELLED, RESTORED_HEADER
from newsglobe_services.runtime.redis_keys import request_recount
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics

_FEED_TOPICS = (Topic.SUBSCRIPTIONS, Topic.FEED_STATE, Topic.FEED_ENTRIES)


class _Line(Message):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    topic: Topic
    key: bytes
    value: bytes
    partition: int
    headers: list[tuple[str, bytes]]
    sent: float | None = None
    """An item's record time, in Unix seconds, which dates an item that has no date of its own."""


def back_up(settings: Settings, path: Path) -> int:
    """Write the current record of everything to a file, and return the number of records."""
    records = 0
    with gzip.open(path, "wb", compresslevel=3) as file:
        for line in _read_topics(settings):
            file.write(line.encode() + b"\n")
            records += 1
    return records


def _read_topics(settings: Settings) -> Iterator[_Line]:
    """Each is read before what follows from it, so a copy of a running pipeline lacks no item.

    They are written in reverse, so that a service finds its state before it is given work.
    """
    with ExitStack() as stack:
        # Events are kept for their ids, which can only be given back to items that are there.
        topics: dict[Topic, Iterable[KafkaRecord]] = {
            topic: stack.enter_context(LatestRecords.of(settings, topic))
            for topic in (Topic.EVENTS, Topic.ALERT_RULES, Topic.SAVED_QUERIES, *_FEED_TOPICS)
        }
        items = stack.enter_context(CurrentItems.of(settings, Topic.ITEMS))
        labels = stack.enter_context(CurrentItems.of(settings, Topic.CLASSIFIED))
        topics |= {Topic.ITEMS: items, Topic.CLASSIFIED: labels}
        for topic in (Topic.ALERTS, Topic.DELIVERIES, Topic.REPLAYS, Topic.CORRECTIONS, Topic.SCORES):
            topics[topic] = stack.enter_context(LatestRecords.of(settings, topic))
        for topic in reversed(topics):
            for record in topics[topic]:
                line = _Line(
                    topic=topic,
                    key=record.key or b"",
                    value=record.value or b"",
                    partition=record.partition,
                    headers=list(record.headers),
                )
                if topic is Topic.ITEMS:
                    state = LABELLED if _is_labelled(record, labels) else b"unlabelled"
                    line.headers = list((dict(record.headers) | {RESTORED_HEADER: state}).items())
                    line.sent = record.sent
                yield line


def _is_labelled(record: KafkaRecord, labels: CurrentItems) -> bool:
    """By the text too, since an outside producer's clock may differ from ours."""
    item = Item.decode(record.value or b"")
    if (found := labels.get(item.key)) is None or found.sent < record.sent:
        return False
    label = Item.decode(found.value or b"")
    return (label.title, label.summary, label.body) == (item.title, item.summary, item.body)


def restore(settings: Settings, path: Path) -> int:
    """Load a backup, and return the number of records. An interrupted restore can be run again.

    Feed passwords that an old backup holds in the clear are encrypted before they reach Kafka.
    Raises `InputError` for a damaged file, and `ConflictError` if the installation has items of its own.
    """
    records, unprotected = _survey(path)  # A damaged file restores nothing.
    ensure_topics(settings)
    with TopicReader(settings, Topic.ITEMS) as reader:
        if any(r.value and RESTORED_HEADER not in dict(r.headers) for r in reader.catch_up()):
            raise ConflictError(
                "this installation already has items: restore into a new data folder or prefix, "
                "started with `newsglobe up --feeds /dev/null`"
            )
    _restore_scores(settings, path)
    with open_producer(settings) as producer:
        for topic, lines in groupby(_protected(settings, path, unprotected), lambda line: line.topic):
            while topic is not Topic.SCORES and (batch := list(islice(lines, 5000))):
                name = settings.topic(topic)
                for sent in [
                    producer.send(
                        name, r.value, r.key, r.headers, timestamp_ms=r.sent and round(r.sent * 1000)
                    )
                    for r in batch
                ]:
                    sent.get()
    request_recount(settings)
    return records


def _survey(path: Path) -> tuple[int, list[Subscription]]:
    """Count a backup's records, and find the subscriptions that give a secret away."""
    records, feeds = 0, []
    for line in _read_file(path):
        records += 1
        if line.topic is Topic.SUBSCRIPTIONS:
            with suppress(ValidationError):
                feeds.append(Subscription.decode(line.value))
    return records, list(filter(is_unprotected, feeds))


def _protected(settings: Settings, path: Path, unprotected: list[Subscription]) -> Iterator[_Line]:
    upgrade = FeedUpgrade(FeedKey.load_or_create(settings), unprotected) if unprotected else None
    for line in _read_file(path):
        if upgrade and line.topic in _FEED_TOPICS:
            line.key, line.value = upgrade.rewrite(line.topic, line.key, line.value)
        yield line


def _restore_scores(settings: Settings, path: Path) -> None:
    """Chunks land at new offsets, which their manifests must name."""
    topic, offsets, manifests = settings.topic(Topic.SCORES), {}, []
    with open_producer(settings, linger_ms=0) as producer:
        for line in takewhile(lambda line: line.topic is Topic.SCORES, _read_file(path)):
            if line.partition == MANIFEST_PARTITION:
                manifests.append(Manifest.decode(line.value))
            else:
                sent = producer.send(topic, key=line.key, value=line.value, partition=CHUNK_PARTITION)
                offsets[line.key] = sent.get().offset
        for manifest in manifests:
            keys = [manifest.chunk_key(index) for index in range(len(manifest.offsets))]
            if all(key in offsets for key in keys):
                manifest.offsets = [offsets[key] for key in keys]
                producer.send(
                    topic, key=manifest.key, value=manifest.encode(), partition=MANIFEST_PARTITION
                ).get()


def _read_file(path: Path) -> Iterator[_Line]:
    try:
        with gzip.open(path) as file:
            yield from map(_Line.decode, file)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError) as error:
        raise InputError(f"{path} is not a whole Newsglobe backup: {explain(error)}") from None
