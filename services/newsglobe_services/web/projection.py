"""Keeps the store up to date with the `classified` topic."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import TypeVar

import structlog
from prometheus_client import Counter

from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Labelled
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.projection import Offsets, StateLostError
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.web.store.database import Database, is_damage
from newsglobe_services.web.store.writer import Change, Writer, read_offsets

_DISK_FAULTS = (sqlite3.OperationalError, OSError)
_SCRUB_RETRY_SECONDS = 60
_SCRUB_BELOW_LAG = 1000

RECORDS = Counter("newsglobe_web_records", "Records of `classified` applied to the store.")

log = structlog.get_logger()
T = TypeVar("T")


class StoreProjection:
    """The projection of `classified` into the dashboard's SQLite file. A full disk makes it wait."""

    def __init__(self, health: Health, database: Database) -> None:
        self._health, self._database = health, database
        self._next_scrub = 0.0

    @contextmanager
    def open(self, topic_id: str, ends: Offsets) -> Iterator[Offsets]:
        """Open the file for writing, and give its offsets. Damage becomes a `StateLostError`."""
        try:
            with closing(self._retry_disk(lambda: self._database.open_for_writing(topic_id))) as connection:
                self._writer = Writer(connection)
                self._offsets: Offsets = read_offsets(connection)
                yield self._offsets
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise StateLostError("the store is damaged") from error
            raise

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> None:
        """Store the records with their offsets, and clear out forgotten text once no more is coming."""
        self._require_file()
        changes = [change for record in records if (change := _change_in(record))]
        if offsets != self._offsets:
            self._retry_disk(lambda: self._write(changes, offsets))
        if lag < _SCRUB_BELOW_LAG and all(change.item for change in changes):
            self._scrub_if_needed()

    def holds_deleted_text(self) -> bool:
        """Say whether the file has still to be rewritten."""
        return self._writer.needs_scrub

    def discard(self) -> None:
        """Delete the file."""
        self._database.discard()

    def _require_file(self) -> None:
        if not self._database.is_intact():
            raise StateLostError("the store is gone or damaged")

    def _write(self, changes: list[Change], offsets: Offsets) -> None:
        self._require_file()
        self._writer.apply(changes, offsets)
        self._offsets = offsets
        self._database.commits += 1
        RECORDS.inc(len(changes))

    def _retry_disk(self, work: Callable[[], T]) -> T:
        return retry_outages(self._health, work, _DISK_FAULTS, f"cannot write {self._database.path}")

    def _scrub_if_needed(self) -> None:
        def interrupted() -> bool:
            self._health.beat(ready=self._health.ready, loop=Topic.CLASSIFIED)
            return self._health.stopping.is_set()

        if time.monotonic() < self._next_scrub or not self._writer.needs_scrub:
            return
        try:
            self._database.discard_abandoned()
            self._writer.scrub(interrupted)
        except _DISK_FAULTS as error:
            log.warning("forgotten text is still in the file; will try again", reason=str(error))
            self._next_scrub = time.monotonic() + _SCRUB_RETRY_SECONDS


def _change_in(record: KafkaRecord) -> Change | None:
    item = decode_or_skip(Labelled, record)
    if record.value is not None and item is None:
        return None
    key = item.key if item else record.key or b""
    sent = datetime.fromtimestamp(record.sent, UTC)
    return Change(key, item, record.value or b"", record.partition, record.offset, sent)
