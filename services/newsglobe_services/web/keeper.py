"""Keeps the store up to date with the `classified` topic."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

import structlog
from prometheus_client import Counter

from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Labelled
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics
from newsglobe_services.web.store.database import Database, is_damage
from newsglobe_services.web.store.writer import Change, Writer, read_offsets

_BATCH_RECORDS = 5000
_BATCH_SECONDS = 0.25
_TOPIC_CHECK_SECONDS = 30
_SCRUB_RETRY_SECONDS = 60
_READY_LAG = 1000

RECORDS = Counter("newsglobe_web_records", "Records of `classified` applied to the store.")

log = structlog.get_logger()
T = TypeVar("T")


class Keeper:
    def __init__(self, settings: Settings, health: Health, database: Database) -> None:
        self._settings, self._health, self._database = settings, health, database
        self._next_scrub = 0.0

    def run(self) -> None:
        while not self._health.stopping.is_set():
            try:
                with retry_outages(self._health, self._connect) as reader:
                    opening = partial(self._database.open_for_writing, reader.topic_id)
                    with closing(self._outwait_disk(opening)) as connection:
                        self._follow(reader, connection)
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
            if not self._health.stopping.is_set():
                log.warning("the store is gone, damaged or out of date; rebuilding it from Kafka")
                self._database.discard()

    def _connect(self) -> TopicReader:
        ensure_topics(self._settings)
        return TopicReader(self._settings, Topic.CLASSIFIED, follow=True)

    def _follow(self, reader: TopicReader, connection: sqlite3.Connection) -> None:
        """Returns when the file can no longer be used."""
        writer, stored = Writer(connection), read_offsets(connection)
        ends = retry_outages(self._health, reader.end_offsets)
        for partition in stored.keys() & ends.keys():
            reader.seek(partition, stored[partition])
        ready, next_check = False, 0.0
        while self._database.is_intact() and not self._health.stopping.is_set():
            if time.monotonic() > next_check:
                if retry_outages(self._health, partial(reader.is_replaced, stored)):
                    return
                next_check = time.monotonic() + _TOPIC_CHECK_SECONDS
            unread = sum(max(end - reader.offsets[partition], 0) for partition, end in ends.items())
            lag = max(unread, reader.lag())
            ready = ready or lag < _READY_LAG
            self._health.beat(ready=ready, lag=lag)
            changes = [change for record in self._gather(reader) if (change := _change_in(record))]
            if reader.offsets != stored:
                stored = dict(reader.offsets)
                self._outwait_disk(partial(self._apply, writer, changes, stored))
            if lag < _READY_LAG and all(change.item for change in changes):
                self._scrub_if_needed(writer)

    def _gather(self, reader: TopicReader) -> list[KafkaRecord]:
        """A commit costs as much as dozens of items, so a stream is stored a few times a second."""
        records = reader.poll(1.0)
        deadline = time.monotonic() + _BATCH_SECONDS
        while 0 < len(records) < _BATCH_RECORDS and time.monotonic() < deadline:
            if not reader.lag():
                time.sleep(_BATCH_SECONDS / 2)
            records += reader.poll(0.01)
        return records

    def _apply(self, writer: Writer, changes: list[Change], offsets: dict[int, int]) -> None:
        if self._database.is_intact():
            writer.apply(changes, offsets)
            self._database.commits += 1
            RECORDS.inc(len(changes))

    def _outwait_disk(self, work: Callable[[], T]) -> T:
        while True:
            try:
                result = work()
            except (sqlite3.OperationalError, OSError) as error:
                self._health.hold("waiting", f"cannot write {self._database.path}: {error}")
                if self._health.stopping.wait(1):
                    raise Stopping from error
            else:
                self._health.release()
                return result

    def _scrub_if_needed(self, writer: Writer) -> None:
        def interrupted() -> bool:
            self._health.beat()
            return self._health.stopping.is_set()

        if time.monotonic() < self._next_scrub or not writer.needs_scrub:
            return
        try:
            self._database.discard_abandoned()
            writer.scrub(interrupted)
        except (sqlite3.OperationalError, OSError) as error:
            log.warning("forgotten text is still in the file; will try again", reason=str(error))
            self._next_scrub = time.monotonic() + _SCRUB_RETRY_SECONDS


def _change_in(record: KafkaRecord) -> Change | None:
    item = decode_or_skip(Labelled, record)
    if record.value is not None and item is None:
        return None
    key = item.key if item else record.key or b""
    sent = datetime.fromtimestamp(record.sent, UTC)
    return Change(key, item, record.value or b"", record.partition, record.offset, sent)
