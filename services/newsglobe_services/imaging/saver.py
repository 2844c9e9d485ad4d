"""Decides when to write a snapshot, and writes it beside the worker's other work."""

import time

import structlog

from newsglobe_services.imaging.keeper import Keeper
from newsglobe_services.imaging.snapshot import SnapshotFile, freeze
from newsglobe_services.runtime.process.health import Health

# A restart reads this many records again in about two seconds.
_MANY_RECORDS = 20_000
_LONGEST_PAUSE_SECONDS = 3600
_RETRY_SECONDS = 60
_TURN_SECONDS = 2

log = structlog.get_logger()


class Saver:
    def __init__(self, health: Health, keeper: Keeper, snapshot: SnapshotFile) -> None:
        self._health, self._keeper, self._snapshot = health, keeper, snapshot
        self._saved_records = self._saved_forgotten = 0
        self._saved_at, self._rest = time.monotonic(), 0.0

    def run(self) -> None:
        while not self._health.stopping.wait(_TURN_SECONDS):
            holdings, waited = self._keeper.holdings, time.monotonic() - self._saved_at
            unsaved = abs(holdings.records_applied - self._saved_records)
            is_due = unsaved >= _MANY_RECORDS or (unsaved and waited > _LONGEST_PAUSE_SECONDS)
            if holdings.items_forgotten != self._saved_forgotten or (is_due and waited > self._rest):
                self._save()
        if self._keeper.holdings.records_applied != self._saved_records:
            self._save()

    def _save(self) -> None:
        started = time.monotonic()
        with self._keeper.changed:
            holdings = self._keeper.holdings
            frozen, records, forgotten = freeze(holdings), holdings.records_applied, holdings.items_forgotten
        try:
            self._snapshot.write(frozen)
        except OSError as error:
            log.warning("cannot write the snapshot; will try again", reason=str(error))
            if forgotten != self._saved_forgotten:
                # The old one holds what was forgotten, and Kafka has all else.
                self._snapshot.remove()
            self._rest = _RETRY_SECONDS
        else:
            # Snapshots take at most a twentieth of the time.
            self._saved_records, self._rest = records, max(20 * (time.monotonic() - started), 10)
        self._saved_forgotten, self._saved_at = forgotten, time.monotonic()
