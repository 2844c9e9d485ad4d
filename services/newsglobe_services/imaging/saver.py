"""Decides when to write a snapshot, and writes it beside the worker's other work."""

import time

import structlog

from newsglobe_services.imaging.projection import IndexProjection
from newsglobe_services.imaging.snapshot import SnapshotFile, freeze
from newsglobe_services.runtime.process.health import Health

# A restart reads this many records again in about two seconds.
_MANY_RECORDS = 20_000
_LONGEST_PAUSE_SECONDS = 3600
_RETRY_SECONDS = 60
_TURN_SECONDS = 0.5

log = structlog.get_logger()


class SnapshotSaver:
    """Saves the indexes after many records, after an hour, and as soon as an item is forgotten."""

    def __init__(self, health: Health, projection: IndexProjection, snapshot: SnapshotFile) -> None:
        self._health, self._projection, self._snapshot = health, projection, snapshot
        self._saved_records = 0
        self._saved_at, self._rest = time.monotonic(), 0.0

    def run(self) -> None:
        """Save whenever it is due, and once more when the service stops."""
        while not self._health.stopping.wait(_TURN_SECONDS):
            collections, waited = self._projection.collections, time.monotonic() - self._saved_at
            unsaved = abs(collections.records_applied - self._saved_records)
            is_due = unsaved >= _MANY_RECORDS or (unsaved and waited > _LONGEST_PAUSE_SECONDS)
            if self._projection.holds_deleted_text() or (is_due and waited > self._rest):
                self._save()
        if self._projection.collections.records_applied != self._saved_records:
            self._save()

    def _save(self) -> None:
        started = time.monotonic()
        with self._projection.changed:
            collections = self._projection.collections
            frozen, records, forgotten = (
                freeze(collections),
                collections.records_applied,
                collections.items_forgotten,
            )
        try:
            self._snapshot.write(frozen)
        except OSError as error:
            log.warning("cannot write the snapshot; will try again", reason=str(error))
            if forgotten != collections.forgotten_in_snapshot:
                # The old one holds what was forgotten, and Kafka has all else.
                self._snapshot.remove()
            self._rest = _RETRY_SECONDS
        else:
            # Snapshots take at most a twentieth of the time.
            self._saved_records, self._rest = records, max(20 * (time.monotonic() - started), 10)
        collections.forgotten_in_snapshot, self._saved_at = forgotten, time.monotonic()
