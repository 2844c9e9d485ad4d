"""Keeps a worker's indexes up with `classified`, and lends them out once they are complete."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from prometheus_client import Gauge

from newsglobe.imaging.errors import NoImageError
from newsglobe.kafka.record import KafkaRecord
from newsglobe_services.imaging.collection_indexes import CollectionIndexes
from newsglobe_services.imaging.snapshot import SnapshotFile
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.projection import Offsets

ITEMS = Gauge("newsglobe_imaging_items", "Items that this worker's images draw on.")

log = structlog.get_logger()


class IndexProjection:
    """The projection of `classified` into an index for each collection, saved in a snapshot."""

    def __init__(self, health: Health, snapshot: SnapshotFile, span_days: int | None) -> None:
        self._health, self._snapshot, self._span_days = health, snapshot, span_days
        self.changed = threading.Condition()
        """Guards `collections`."""
        self.collections = CollectionIndexes("", span_days)

    @contextmanager
    def open(self, topic_id: str, ends: Offsets) -> Iterator[Offsets]:
        """Load the snapshot if it is of this topic, and give its offsets."""
        collections = self._snapshot.read(topic_id, self._span_days, ends)
        log.info("following", items_from_snapshot=sum(map(len, collections.indexes.values())))
        with self.changed:
            self.collections = collections
        yield self.collections.offsets

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> None:
        """Index the records, and wake the requests that wait for them."""
        with self.changed:
            self.collections.apply(records)
            self.collections.offsets = dict(offsets)
            ITEMS.set(sum(map(len, self.collections.indexes.values())))
            self.changed.notify_all()

    def holds_deleted_text(self) -> bool:
        """Say whether the snapshot has still to be written again."""
        return self.collections.items_forgotten != self.collections.forgotten_in_snapshot

    def discard(self) -> None:
        """Empty the indexes, and delete the snapshot."""
        with self.changed:
            self.collections = CollectionIndexes("", self._span_days)
        self._snapshot.remove()

    @contextmanager
    def caught_up(self, ends: Offsets, until: float) -> Iterator[CollectionIndexes]:
        """Lend the indexes once they reach `ends`. Raises `NoImageError` at the Unix time `until`."""
        with self.changed:
            while behind := sum(max(end - self.collections.offsets.get(n, 0), 0) for n, end in ends.items()):
                if self._health.stopping.is_set():
                    raise Stopping
                if time.time() >= until:
                    raise NoImageError(
                        "catching_up", f"the worker has still to read {behind:,} items: ask again soon"
                    )
                self.changed.wait(min(until - time.time(), 0.5))
            yield self.collections
