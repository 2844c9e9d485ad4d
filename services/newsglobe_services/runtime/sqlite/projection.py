"""The part of a projection that looks after its SQLite file."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

import structlog

from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.projection import Offsets, StateLostError
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.sqlite.database import (
    ReplicaDatabase,
    is_damage,
    needs_scrub,
    read_offsets,
    scrub,
)

_DISK_FAULTS = (sqlite3.OperationalError, OSError)
_SCRUB_RETRY_SECONDS = 60
_SCRUB_BELOW_LAG = 1000

log = structlog.get_logger()
T = TypeVar("T")


class DatabaseProjection:
    """A projection of `classified` into a file, less its `apply`. A full disk makes it wait."""

    def __init__(self, health: Health, database: ReplicaDatabase) -> None:
        self._health, self._database = health, database
        self._next_scrub = 0.0

    @contextmanager
    def open(self, topic_id: str, ends: Offsets) -> Iterator[Offsets]:
        """Open the file for writing, and give its offsets. Damage becomes a `StateLostError`."""
        try:
            with closing(self._retry_disk(lambda: self._database.open_for_writing(topic_id))) as self._db:
                self._offsets: Offsets = read_offsets(self._db)
                yield self._offsets
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise StateLostError("the store is damaged") from error
            raise

    def holds_deleted_text(self) -> bool:
        """Say whether the file has still to be rewritten."""
        return needs_scrub(self._db)

    def discard(self) -> None:
        """Delete the file."""
        self._database.discard()

    def _require_file(self) -> None:
        if not self._database.is_intact():
            raise StateLostError("the store is gone or damaged")

    def _retry_disk(self, work: Callable[[], T]) -> T:
        return retry_outages(self._health, work, _DISK_FAULTS, f"cannot write {self._database.path}")

    def _scrub_if_due(self, records: list[KafkaRecord], lag: int) -> None:
        """Clear out forgotten text, once no more is coming."""
        is_more_coming = lag >= _SCRUB_BELOW_LAG or any(record.value is None for record in records)
        if is_more_coming or time.monotonic() < self._next_scrub or not needs_scrub(self._db):
            return
        try:
            self._database.discard_abandoned()
            self._scrub()
        except _DISK_FAULTS as error:
            log.warning("forgotten text is still in the file; will try again", reason=str(error))
            self._next_scrub = time.monotonic() + _SCRUB_RETRY_SECONDS

    def _scrub(self) -> None:
        scrub(self._db, self._is_interrupted)

    def _is_interrupted(self) -> bool:
        """Show that long work is going on, and return whether the service is told to stop."""
        self._health.beat(ready=self._health.ready, loop=Topic.CLASSIFIED)
        return self._health.stopping.is_set()
