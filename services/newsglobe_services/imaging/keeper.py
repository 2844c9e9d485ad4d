"""Keeps a worker's holdings up with `classified`, and lends them out once they are complete."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import structlog
from prometheus_client import Gauge

from newsglobe.imaging.refusal import Refusal
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.imaging.collection_indexes import CollectionIndexes
from newsglobe_services.imaging.settings import ImagingSettings
from newsglobe_services.imaging.snapshot import SnapshotFile
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.topics import ensure_topics

_TOPIC_CHECK_SECONDS = 30

ITEMS = Gauge("newsglobe_imaging_items", "Items that this worker's images draw on.")

log = structlog.get_logger()


class Keeper:
    def __init__(self, settings: ImagingSettings, health: Health, snapshot: SnapshotFile) -> None:
        self._settings, self._health, self._snapshot = settings, health, snapshot
        self._reader = retry_outages(health, self._connect)
        self.changed = threading.Condition()
        """Guards `holdings`."""
        self.holdings = CollectionIndexes(self._reader.topic_id, settings.imaging_span_days)

    def run(self) -> None:
        while not self._health.stopping.is_set():
            self._restore()
            self._follow()
            if not self._health.stopping.is_set():
                log.warning("the topic was made anew, restored or given more partitions; starting again")
                old, self._reader = self._reader, retry_outages(self._health, self._connect)
                old.close()

    @contextmanager
    def caught_up(self, until: float) -> Iterator[CollectionIndexes]:
        """The holdings, once they have all that `classified` has now. Waits `until` this Unix time."""
        ends = self._reader.end_offsets()
        with self.changed:
            while behind := sum(max(end - self.holdings.offsets.get(n, 0), 0) for n, end in ends.items()):
                if self._health.stopping.is_set():
                    raise Stopping
                if time.time() >= until:
                    raise Refusal(
                        "catching_up", f"the worker has still to read {behind:,} items: ask again soon"
                    )
                self.changed.wait(min(until - time.time(), 0.5))
            yield self.holdings

    def _connect(self) -> TopicReader:
        ensure_topics(self._settings)
        # A request waits for the batch in hand, so batches are small.
        return TopicReader(self._settings, Topic.CLASSIFIED, follow=True, max_poll_records=500)

    def _restore(self) -> None:
        reader, span_days = self._reader, self._settings.imaging_span_days
        with self.changed:
            self.holdings = CollectionIndexes(reader.topic_id, span_days)
        ends = retry_outages(self._health, reader.end_offsets)
        self._health.hold("waiting", "catching up with the labelled items")
        holdings = self._snapshot.read(reader.topic_id, span_days, ends)
        log.info("following", items_from_snapshot=sum(map(len, holdings.indexes.values())))
        for partition, offset in holdings.offsets.items():
            reader.seek(partition, offset)
        with self.changed:
            self.holdings = holdings
        self._read(0)
        while not (reader.reached(ends) or self._health.stopping.is_set()):
            self._read(1)
        self._health.release()

    def _follow(self) -> None:
        """Returns when the topic is no longer the one that the holdings came from."""
        while not self._health.stopping.is_set():
            check_at = time.monotonic() + _TOPIC_CHECK_SECONDS
            furthest = self.holdings.offsets
            while time.monotonic() < check_at and not self._health.stopping.is_set():
                self._read(3)
            if retry_outages(self._health, partial(self._reader.is_replaced, furthest)):
                return

    def _read(self, timeout: float) -> None:
        records = self._reader.poll(timeout)
        with self.changed:
            self.holdings.apply(records)
            self.holdings.offsets = dict(self._reader.offsets)
            ITEMS.set(sum(map(len, self.holdings.indexes.values())))
            self.changed.notify_all()
