"""A copy of all that cannot be derived, as gzipped JSON Lines with one Kafka record a line."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import groupby, islice, takewhile
from pathlib import Path

from pydantic import ConfigDict, ValidationError

from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.latest import Latest
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import Message, explain
from newsglobe.messages.scores import CHUNK_PARTITION, MANIFEST_PARTITION, Manifest
from newsglobe_services.runtime.records import LABELLED, RESTORED_HEADER
from newsglobe_services.runtime.redis_keys import request_recount
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics

# Each is read before what follows from it, so a copy of a running pipeline may repeat an item but lacks
# none. They are written in reverse, so that a service finds its state before it is given work.
_TOPICS = (
    Topic.SUBSCRIPTIONS,
    Topic.FEED_STATE,
    Topic.FEED_ENTRIES,
    Topic.ITEMS,
    Topic.CLASSIFIED,
    Topic.REPLAYS,
    Topic.SCORES,
)


class _Line(Message):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    topic: Topic
    key: bytes
    value: bytes
    partition: int
    headers: list[tuple[str, bytes]]


def back_up(settings: Settings, path: Path) -> int:
    """Returns the number of records. Their feed addresses may hold passwords."""
    records = 0
    with gzip.open(path, "wb", compresslevel=3) as file:
        for line in _read_topics(settings):
            file.write(line.encode() + b"\n")
            records += 1
    return records


def _read_topics(settings: Settings) -> Iterator[_Line]:
    with ExitStack() as stack:
        topics = {topic: stack.enter_context(Latest.of(settings, topic)) for topic in _TOPICS}
        for topic in reversed(_TOPICS):
            for _, partition, _, sent, key, value, headers in topics[topic]:
                if topic is Topic.ITEMS:
                    state = LABELLED if topics[Topic.CLASSIFIED].sent_at(key) >= sent else b"unlabelled"
                    headers = list((dict(headers) | {RESTORED_HEADER: state}).items())
                yield _Line(topic=topic, key=key, value=value, partition=partition, headers=headers)


def restore(settings: Settings, path: Path) -> int:
    """Into an installation with no items of its own. One that was interrupted can be run again."""
    records = sum(1 for _ in _read_file(path))  # A damaged file restores nothing.
    ensure_topics(settings)
    with TopicReader(settings, Topic.ITEMS) as reader:
        if any(RESTORED_HEADER not in dict(record.headers) for record in reader.catch_up()):
            raise NewsglobeError(
                "this installation already has items: restore into a new data folder or prefix, "
                "started with `newsglobe up --feeds /dev/null`"
            )
    _restore_scores(settings, path)
    with open_producer(settings) as producer:
        for topic, lines in groupby(_read_file(path), lambda line: line.topic):
            while topic is not Topic.SCORES and (batch := list(islice(lines, 5000))):
                name = settings.topic(topic)
                for sent in [producer.send(name, key=r.key, value=r.value, headers=r.headers) for r in batch]:
                    sent.get()
    request_recount(settings)
    return records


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
        raise NewsglobeError(f"{path} is not a whole Newsglobe backup: {explain(error)}") from None
