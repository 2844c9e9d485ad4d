"""Follows a whole topic into local state, such as an index or a database file."""

import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, closing
from typing import Protocol

import structlog

from newsglobe.kafka.latest import OutdatedFilter
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.records import Batching
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics

Offsets = Mapping[int, int]
"""The next offset of each partition."""

# A topic that is replaced moves the offsets, unless its successor ends where it did.
_TOPIC_CHECK_SECONDS, _IDLE_TOPIC_CHECK_SECONDS = 10, 60
# Deleted text is erased at the first pause after its tombstone, and `forget` waits for that.
_PAUSE_AFTER_DELETION_SECONDS = 0.25

log = structlog.get_logger()


class StateLostError(Exception):
    """A projection's state is gone or damaged. The runner discards it, and reads the topic again."""


class Projection(Protocol):
    """Local state that is derived from one topic. Its methods are all called on one thread."""

    def open(self, topic_id: str, ends: Offsets) -> AbstractContextManager[Offsets]:
        """Open the state that was saved from this topic, or else an empty one, and give its offsets."""

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> bool | None:
        """Take in records, after which the state stands at `offsets`, with about `lag` still to come.

        While the topic is idle, this is called with no records about once a second; or at once, if it
        returned True to say that it has work left.
        """

    def holds_deleted_text(self) -> bool:
        """Say whether its files may still hold the text of a record that it has seen tombstoned."""

    def discard(self) -> None:
        """Delete the saved state, so that the next `open` gives an empty one."""


class ProjectionRunner:
    """Keeps a projection up with a topic, through outages, and rebuilds it if the topic is replaced.

    The process is not ready until the projection has caught up.
    """

    def __init__(
        self, settings: Settings, health: Health, topic: Topic, projection: Projection, batching: Batching
    ) -> None:
        self._settings, self._health, self._topic = settings, health, topic
        self._projection, self._batching = projection, batching
        if topic is Topic.CLASSIFIED:
            self._health.erased = {}
        self._reader = self._connect()

    def run(self) -> None:
        """Follow the topic until the service is told to stop."""
        while True:
            try:
                self._follow()
            except StateLostError as error:
                log.warning("reading the topic again", topic=self._topic, reason=str(error))
                self._projection.discard()
            if self._health.stopping.is_set():
                return
            # Other threads ask the old reader for offsets until there is a new one.
            old, self._reader = self._reader, self._connect()
            old.close()

    def end_offsets(self) -> Offsets:
        """Ask Kafka where the topic ends now. Any thread may call this."""
        return self._reader.end_offsets()

    def _connect(self) -> TopicReader:
        def connect() -> TopicReader:
            ensure_topics(self._settings)
            most = self._batching.records
            return TopicReader(self._settings, self._topic, follow=True, max_poll_records=most)

        self._health.beat(ready=False, loop=self._topic)
        return retry_outages(self._health, connect)

    def _follow(self) -> None:
        reader, health = self._reader, self._health
        ends = retry_outages(health, reader.end_offsets)
        health.hold("starting", "opening the saved state")
        with self._projection.open(reader.topic_id, ends) as saved, closing(OutdatedFilter()) as outdated:
            if self._is_replaced(saved):
                raise StateLostError("the topic was made anew or restored")
            for partition in saved.keys() & ends.keys():
                reader.seek(partition, saved[partition])
            self._apply_batches(ends, outdated)

    def _apply_batches(self, ends: Offsets, outdated: OutdatedFilter) -> None:
        """Return when the service stops, or when the topic has changed and needs a new reader."""
        reader, records, is_erasing = self._reader, list[KafkaRecord](), True
        checked_at, furthest = time.monotonic(), dict(reader.offsets)
        while not self._health.stopping.is_set():
            # A topic with nothing more to give has no lag, though an open transaction may lie ahead.
            lag = max(reader.distance_to(ends), reader.lag() if records else 0)
            is_busy = self._projection.apply(outdated.filter(records), dict(reader.offsets), lag)
            has_tombstone = any(record.value is None for record in records)
            is_erasing = is_erasing or has_tombstone
            if self._topic is Topic.CLASSIFIED and not self._projection.holds_deleted_text():
                self._health.erased = dict(reader.offsets)
                if is_erasing and not lag:
                    self._health.changed.set()  # `forget` waits for this heartbeat.
                    is_erasing = False
            self._health.beat(ready=reader.reached(ends), lag=lag, loop=self._topic)
            pause = _IDLE_TOPIC_CHECK_SECONDS if reader.offsets == furthest else _TOPIC_CHECK_SECONDS
            if time.monotonic() > checked_at + pause:
                if self._is_replaced(furthest):
                    return
                checked_at, furthest = time.monotonic(), dict(reader.offsets)
            records = self._gather(0.01 if is_busy else _PAUSE_AFTER_DELETION_SECONDS if has_tombstone else 1)

    def _gather(self, seconds: float) -> list[KafkaRecord]:
        reader, wait = self._reader, self._batching.wait_seconds
        records = reader.poll(seconds)
        deadline = time.monotonic() + wait
        while 0 < len(records) < self._batching.records and time.monotonic() < deadline:
            if not reader.lag():
                time.sleep(wait / 2)
            records += reader.poll(0.01)
        return records

    def _is_replaced(self, read_to: Offsets) -> bool:
        return retry_outages(self._health, lambda: self._reader.is_replaced(read_to))
