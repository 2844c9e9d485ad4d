"""Finds and loads versions of the published scores."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from kafka import KafkaProducer

from newsglobe.closeable import Closeable
from newsglobe.errors import NotFoundError
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.scores import CHUNK_PARTITION, MANIFEST_PARTITION, Chunk, Manifest

if TYPE_CHECKING:
    from newsglobe.newsmap.learning.dictionary import Dictionary


class VersionGoneError(NotFoundError):
    """The version was replaced or forgotten, and its chunks are no longer kept."""


def withdraw(producer: KafkaProducer, topic: str, manifest: Manifest) -> None:
    """Remove a version: the manifest first, so that nobody looks for its chunks."""
    producer.send(topic, key=manifest.key, partition=MANIFEST_PARTITION).get()
    for index in range(len(manifest.offsets)):
        producer.send(topic, key=manifest.chunk_key(index), partition=CHUNK_PARTITION)


class ScoreVersions:
    """The manifests that are on the topic, by collection."""

    def __init__(self) -> None:
        self._by_collection: dict[str, dict[bytes, Manifest]] = {}

    def apply(self, records: Iterable[KafkaRecord]) -> None:
        """Take in records of the manifests' partition, in their order."""
        for record in records:
            if manifest := decode_or_skip(Manifest, record):
                self.add(manifest)
            elif record.key and record.value is None:
                self.discard(record.key)

    def add(self, manifest: Manifest) -> None:
        """Note a version as published."""
        self._by_collection.setdefault(manifest.collection, {})[manifest.key] = manifest

    def discard(self, key: bytes) -> None:
        """Note the version with this key as withdrawn."""
        self._by_collection.get(key.decode(errors="replace").partition("/")[0], {}).pop(key, None)

    def collections(self) -> list[str]:
        """Return the names of the collections that have a version."""
        return sorted(name for name, manifests in self._by_collection.items() if manifests)

    def of(self, collection: str) -> list[Manifest]:
        """Return a collection's versions, in no order."""
        return list(self._by_collection.get(collection, {}).values())

    def latest(self, collection: str, day: date | None = None) -> Manifest | None:
        """Return the newest version that has seen nothing later than `day`, if there is one."""
        usable = (manifest for manifest in self.of(collection) if day is None or manifest.day <= day)
        return max(usable, key=lambda manifest: (manifest.day, manifest.number), default=None)


class ScoreReader(Closeable):
    """Reads `scores`. Its `versions` are as of the last `refresh`, and only `load` is thread-safe."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._chunks: TopicReader | None = None
        self._loading = threading.Lock()
        self.versions = ScoreVersions()
        self.manifests = TopicReader(connection, Topic.SCORES, follow=True, partitions=[MANIFEST_PARTITION])
        try:
            self.refresh()
        except BaseException:
            self.close()
            raise

    def refresh(self) -> None:
        """Bring `versions` up to date."""
        self.versions.apply(self.manifests.catch_up())

    def load(self, manifest: Manifest) -> Dictionary:
        """Return a version's scores, or raise `VersionGoneError`."""
        from newsglobe.newsmap.learning.dictionary import Dictionary

        chunks = self._read_chunks(manifest.offsets) if manifest.offsets else []
        if len(chunks) < len(manifest.offsets):
            raise VersionGoneError(f"version {manifest.name} of {manifest.collection} is no longer kept")
        return Dictionary.from_chunks([chunk.content for chunk in chunks])

    def _read_chunks(self, offsets: list[int]) -> list[Chunk]:
        with self._loading:
            reader = self._chunks = self._chunks or TopicReader(
                self._connection, Topic.SCORES, partitions=[CHUNK_PARTITION]
            )
            reader.seek(CHUNK_PARTITION, min(offsets))
            records = {
                record.offset: record for record in reader.read_until({CHUNK_PARTITION: max(offsets) + 1})
            }
        return [Chunk.decode(value) for at in offsets if at in records and (value := records[at].value)]

    def close(self) -> None:
        """Disconnect from Kafka."""
        self.manifests.close()
        if self._chunks:
            self._chunks.close()
