"""Keeps a worker's indexes up with `classified`, and lends them out once they are complete."""

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from prometheus_client import Gauge

from newsglobe.imaging.errors import NoImageError
from newsglobe.kafka.record import KafkaRecord
from newsglobe_services.imaging.collection_indexes import CollectionIndexes
from newsglobe_services.imaging.replica_folder import ReplicaFolder
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.projection import Offsets

ITEMS = Gauge("newsglobe_imaging_items", "Items that this worker's images draw on.")

# A restart reads this many records again in about two seconds.
_MANY_RECORDS = 20_000
_LONGEST_PAUSE_SECONDS = 3600
_RETRY_SECONDS = 60
_RELEASE_SECONDS = 2
# Only the GNU C library has it, and keeps what an image has freed until it is called.
_trim_heap = getattr(ctypes.CDLL(None), "malloc_trim", lambda _: 0)

log = structlog.get_logger()


class IndexProjection:
    """The projection of `classified` into an index for each collection, on disk.

    It saves after many records, after an hour, as soon as an item is deleted, and when it stops.
    """

    def __init__(self, health: Health, folder: ReplicaFolder, span_days: int | None) -> None:
        self._health, self._folder, self._span_days = health, folder, span_days
        self.changed = threading.Condition()
        """Guards `collections`, which only the projection's thread changes."""
        self.collections = CollectionIndexes("", span_days)
        self._unsaved_records, self._rest = 0, 0.0
        self._saved_at = self._released_or_lent_at = time.monotonic()
        self._was_lent = False

    @contextmanager
    def open(self, topic_id: str, ends: Offsets) -> Iterator[Offsets]:
        """Open the saved indexes if they are of this topic, and give their offsets."""
        with self.changed:
            self.collections = self._folder.open(topic_id, self._span_days, ends)
        log.info("following", items_from_disk=sum(map(len, self.collections.indexes.values())))
        yield self.collections.offsets
        if self._unsaved_records:
            self._save()

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> None:
        """Index the records, wake the requests that wait for them, and save if that is due."""
        with self.changed:
            self.collections.apply(records)
            self.collections.offsets = dict(offsets)
            ITEMS.set(sum(map(len, self.collections.indexes.values())))
            self.changed.notify_all()
        self._unsaved_records += len(records)
        if self._is_time_to_save(lag):
            self._save()
        if time.monotonic() > self._released_or_lent_at + _RELEASE_SECONDS:
            # Otherwise the process would seem to hold every page that it has ever read. Mapping them again
            # takes time, so they stay while requests follow each other.
            for index in self.collections.indexes.values():
                index.store.release_pages()
            if self._was_lent:
                _trim_heap(0)
            self._released_or_lent_at, self._was_lent = time.monotonic(), False

    def holds_deleted_text(self) -> bool:
        """Say whether a deleted item's text has still to be overwritten."""
        return bool(self.collections.unerased)

    def discard(self) -> None:
        """Empty the indexes, and delete their files."""
        with self.changed:
            self.collections = CollectionIndexes("", self._span_days)
        self._folder.discard()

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
            self._released_or_lent_at, self._was_lent = time.monotonic(), True

    def _is_time_to_save(self, lag: int) -> bool:
        waited, records = time.monotonic() - self._saved_at, self._unsaved_records
        if self.holds_deleted_text():
            return not lag or waited > self._rest
        is_due = records >= _MANY_RECORDS or (records > 0 and waited > _LONGEST_PAUSE_SECONDS)
        return is_due and waited > self._rest

    def _save(self) -> None:
        started = time.monotonic()
        if self.holds_deleted_text():
            self._folder.delete_unused(self.collections)
            self._folder.delete_abandoned()
            with self.changed:
                self.collections.erase_deleted_text()
        try:
            self._folder.save(self.collections)
        except OSError as error:
            log.warning("cannot save the index; will try again", reason=str(error))
            self._rest = _RETRY_SECONDS
        else:
            # Saving takes at most a twentieth of the time.
            self._unsaved_records, self._rest = 0, max(20 * (time.monotonic() - started), 10)
        self._saved_at = time.monotonic()
