"""Telling a bad record from a bad moment, and setting the bad record aside."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import TypeVar

import structlog
from prometheus_client import Counter

from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import UNREADABLE_HEADER, KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.items import MAX_ITEM_BYTES
from newsglobe.messages.operations import DeadLetter
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.records import Outgoing
from newsglobe_services.runtime.retry import retry_outages, server_errors
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.runtime.settings import Settings

# A tombstone under this key on `heartbeats` tells paused services to carry on.
RESUME_KEY = b"resume"
_KEPT_BYTES = 2 * MAX_ITEM_BYTES
_KEPT_KEY_BYTES = 16 * 1024

DEAD_LETTERS = Counter("newsglobe_dead_letters", "Records that this process has set aside.")

log = structlog.get_logger()
In = TypeVar("In")
Out = TypeVar("Out")


def dead_letter(service: str, record: KafkaRecord, reason: str | Exception) -> Outgoing:
    """Return the dead letter that sets this record aside. A very long key or value is cut."""
    value = record.value or b""
    is_cut = len(value) > _KEPT_BYTES or len(record.key or b"") > _KEPT_KEY_BYTES
    letter = DeadLetter(
        service=service,
        topic=record.topic,
        partition=record.partition,
        offset=record.offset,
        reason=(reason if isinstance(reason, str) else explain(reason))[:1000]
        .encode(errors="replace")
        .decode(),
        failed_at=datetime.now(UTC),
        key=record.key and record.key[:_KEPT_KEY_BYTES],
        value=value[:_KEPT_BYTES],
        cut=is_cut or UNREADABLE_HEADER in dict(record.headers),
    )
    log.warning("dead letter", id=letter.id, reason=letter.reason)
    return Outgoing(Topic.DEAD_LETTERS, letter.id.encode(), letter.encode())


def isolate(
    work: Callable[[list[In]], Iterable[Out]], inputs: list[In], tries: int = 2
) -> tuple[list[Out], list[tuple[In, Exception]]]:
    """Return the results of `work`, and the inputs that keep failing on their own. Outages are raised."""
    try:
        return list(work(inputs)) if inputs else [], []
    except Exception as error:
        if isinstance(error, (*server_errors(), MemoryError, OSError)):
            raise
        if len(inputs) == 1:
            return isolate(work, inputs, tries - 1) if tries > 1 else ([], [(inputs[0], error)])
    middle = len(inputs) // 2
    (first, first_failed), (rest, rest_failed) = (
        isolate(work, inputs[:middle]),
        isolate(work, inputs[middle:]),
    )
    return first + rest, first_failed + rest_failed


class FloodGuard:
    """Pauses a service that would otherwise drain its input into the dead-letter topic."""

    def __init__(self, settings: Settings, health: Health) -> None:
        self._settings, self._health = settings, health
        self._times: deque[float] = deque(maxlen=settings.dead_letter_limit + 1)

    def count(self, letters: int) -> None:
        """Note that so many dead letters were just sent."""
        DEAD_LETTERS.inc(letters)
        self._times.extend([time.monotonic()] * letters)

    def wait_if_flooded(self) -> None:
        """Wait for the operator's order to resume, if the last minute brought too many dead letters."""
        if not SERVICES[self._health.service].labels:
            return  # Its input is not kept, so a pause would save nothing.
        if len(self._times) != self._times.maxlen or self._times[-1] - self._times[0] > 60:
            return
        health = self._health
        with retry_outages(
            health, lambda: TopicReader(self._settings, Topic.HEARTBEATS, follow=True, from_end=True)
        ) as orders:
            health.hold("paused", f"more than {self._settings.dead_letter_limit} dead letters in a minute")
            while not any(record.key == RESUME_KEY for record in orders.poll()):
                if health.stopping.is_set():
                    raise Stopping
        self._times.clear()
        health.release()


def read_dead_letters(connection: Connection) -> list[DeadLetter]:
    """Return the dead letters that are not yet retried or forgotten, oldest first."""
    letters = read_latest(connection, Topic.DEAD_LETTERS, DeadLetter).values()
    return sorted(letters, key=lambda letter: letter.failed_at)
