"""Learns a version of the scores from a window, and sends it out."""

import time
from collections.abc import Iterable
from datetime import UTC, date, datetime

import structlog
from prometheus_client import Histogram

from newsglobe.client.scores import ScoreVersions, withdraw
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.scores import CHUNK_PARTITION, MANIFEST_PARTITION, Chunk, Manifest
from newsglobe.newsmap.learning.counts import Counts
from newsglobe.newsmap.learning.dictionary import learn
from newsglobe.newsmap.learning.memory import history_days, remembered
from newsglobe_services.dictionary.lease import PublisherLease
from newsglobe_services.dictionary.store import CountStore, Epoch
from newsglobe_services.dictionary.window import CountWindow, first_of
from newsglobe_services.runtime.settings import Settings

PUBLISHING = Histogram("newsglobe_publishing_seconds", "To learn and publish one version of the scores.")

log = structlog.get_logger()


class ScorePublisher:
    """Sends versions of the scores, and keeps `versions` up to date with what it sends."""

    def __init__(
        self, settings: Settings, store: CountStore, lease: PublisherLease, versions: ScoreVersions
    ) -> None:
        self._settings, self._store, self._lease, self._versions = settings, store, lease, versions
        self._producer = open_producer(settings, linger_ms=0)
        self._topic = settings.topic(Topic.SCORES)
        self._sums: dict[tuple[str, date, int], Counts] = {}

    def publish(self, epoch: Epoch, collection: str, run: int, day: date) -> None:
        """Publish the scores of the window that ends on `day`, and move the window on to that day.

        Raises `LeaseLostError` if another replica publishes now.
        """
        started = time.monotonic()
        # Numbered before the lease is checked and the counts are read: a replica that freezes from here
        # on holds a lower number than its successor, and readers keep the highest.
        earlier = self._versions.of(collection)
        number = max([self._store.clock(), *(manifest.number + 1 for manifest in earlier)])
        self._lease.require()
        window = epoch.window(collection, run)
        days = self._settings.window_days
        fingerprint, items = window.fingerprint(day, days), window.items(day, days)
        dictionary = learn(self._read_sums(window, day), day, days)
        if not epoch.is_complete():
            return  # Redis was wiped under us, and the sums may be partial.
        # A run waits for each day's version, and any other collection is known by having one.
        if run or collection != LIVE or len(dictionary):
            chunks = (
                Chunk(collection=collection, day=day, number=number, index=index, content=content)
                for index, content in enumerate(dictionary.to_chunks())
            )
            manifest = Manifest(
                collection=collection,
                day=day,
                number=number,
                run=run,
                items=items,
                names=len(dictionary),
                offsets=self._send(chunks, CHUNK_PARTITION),
                published=datetime.now(UTC),
            )
            self._lease.require()
            self._send([manifest], MANIFEST_PARTITION)
            self._versions.add(manifest)
            self.withdraw(old for old in earlier if old.day == day)
            PUBLISHING.observe(seconds := time.monotonic() - started)
            log.debug("published", collection=collection, version=manifest.name, seconds=round(seconds, 3))
        window.move_head(day)
        window.expire(days, history_days(days))
        window.mark_published(fingerprint)

    def withdraw(self, manifests: Iterable[Manifest]) -> None:
        """Remove these versions from the topic."""
        for manifest in manifests:
            withdraw(self._producer, self._topic, manifest)
            self._versions.discard(manifest.key)

    def _read_sums(self, window: CountWindow, day: date) -> dict[date, Counts]:
        """Read the sums that a dictionary needs, and drop from Redis what none will need again."""
        first = first_of(history_days(self._settings.window_days), day)
        keys = [(window.prefix, *change) for change in window.changes().items() if first <= change[0] <= day]
        sums = {key[1]: self._sums[key] if key in self._sums else window.sums(key[1]) for key in keys}
        kept = remembered(sums, day, self._settings.window_days)
        for old, counts in kept.items():
            if len(counts.tables) < len(sums[old].tables):
                window.replace_sums(old, counts)
        self._sums = {key: kept.get(key[1], Counts()) for key in keys}
        return kept

    def _send(self, messages: Iterable[Chunk | Manifest], partition: int) -> list[int]:
        deliveries = [
            self._producer.send(self._topic, key=message.key, value=message.encode(), partition=partition)
            for message in messages
        ]
        return [delivery.get().offset for delivery in deliveries]
