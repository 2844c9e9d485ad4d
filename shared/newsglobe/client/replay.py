"""Sends a collection's items through the pipeline a day at a time, and sees each one labelled."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from itertools import chain

from kafka.errors import KafkaError
from tenacity import retry, retry_if_exception_type, wait_fixed

from newsglobe.client.scores import ScoreReader
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.items import MAX_ITEM_BYTES, Item, split_key
from newsglobe.messages.operations import DeadLetter
from newsglobe.messages.replays import DAYS_IN_FLIGHT, FUTURE_ALLOWANCE, RUN_HEADER, Replay

# Enough to keep every service busy, and little enough that live items are not held up for long.
_ITEMS_IN_FLIGHT = 20_000
_STALL_SECONDS = 20
_SIGN_OF_LIFE = timedelta(minutes=1)


@dataclass
class ReplayReport:
    collection: str
    labelled: int = 0
    rejected: dict[str, str] = field(default_factory=dict)
    """Why, by item id."""
    stalled: bool = False
    """Whether nothing has been labelled for a while."""


def read_replays(connection: Connection) -> dict[str, Replay]:
    """Each collection's latest run."""
    return {replay.collection: replay for replay in read_latest(connection, Topic.REPLAYS, Replay).values()}


class Replayer:
    """One run. The items must already bear the run's collection and their final revision."""

    def __init__(
        self,
        connection: Connection,
        replay: Replay,
        on_progress: Callable[[ReplayReport], None] | None = None,
    ) -> None:
        self._connection, self._replay, self._on_progress = connection, replay, on_progress
        self._topic = connection.topic(Topic.REQUEUED if replay.relabelling else Topic.ITEMS)
        self._report = ReplayReport(replay.collection)
        self._unlabelled: dict[date, dict[bytes, bytes]] = {}
        self._last_day = datetime.now(UTC).date() + FUTURE_ALLOWANCE
        self._progress_at, self._patience = time.monotonic(), _STALL_SECONDS
        self._checked_at = 0.0
        self._refusals: list[Exception] = []

    def run(self, days: Iterator[tuple[date, Iterable[Item]]]) -> ReplayReport:
        # Sorting by day reads all the input first, so a file that cannot be read starts no run.
        if (first := next(days, None)) is None:
            raise NewsglobeError("there are no items to replay")
        with self._connect():
            self._announce()
            for day, items in chain([first], days):
                self._send_day(day, items)
                self._wait(_ITEMS_IN_FLIGHT, DAYS_IN_FLIGHT)
            self._wait(0, 0)
            self._replay.finished, self._replay.closed = True, {}
            self._announce()
            self._producer.flush()
        return self._report

    @retry(retry=retry_if_exception_type(KafkaError), wait=wait_fixed(1))
    def _connect(self) -> ExitStack:
        """Kafka answered when the run was planned, so an outage now is waited out like any later one."""
        with ExitStack() as stack:
            connection = self._connection
            self._labels = stack.enter_context(
                TopicReader(connection, Topic.CLASSIFIED, follow=True, from_end=True, check_crcs=False)
            )
            self._letters = stack.enter_context(
                TopicReader(connection, Topic.DEAD_LETTERS, follow=True, from_end=True)
            )
            self._replay_records = stack.enter_context(
                TopicReader(connection, Topic.REPLAYS, follow=True, from_end=True)
            )
            self._scores = stack.enter_context(ScoreReader(self._connection))
            self._producer = open_producer(self._connection, linger_ms=100, max_block_ms=600_000)
            stack.callback(self._producer.close, timeout=1)
            return stack.pop_all()

    def _send_day(self, day: date, items: Iterable[Item]) -> None:
        if day > self._last_day:
            self._wait(0, 0)  # A misdated item closes no day, and gets the last real day's scores.
        records = {}
        for item in items:
            if len(value := item.encode()) > MAX_ITEM_BYTES:
                self._report.rejected[item.id] = f"it takes {len(value):,} bytes, over {MAX_ITEM_BYTES:,}"
            else:
                records[item.key] = value
        if records:
            self._unlabelled[day] = records
            self._send(day)
            if day <= self._last_day:
                scored = self._scored_days()
                still_open = {other: n for other, n in self._replay.closed.items() if other not in scored}
                self._replay.closed = still_open | {day: len(records)}
                self._announce()

    def _send(self, day: date) -> None:
        headers = [(RUN_HEADER, str(self._replay.run).encode())] if day <= self._last_day else []
        for key, value in self._unlabelled[day].items():
            self._producer.send(self._topic, key=key, value=value, headers=headers).add_errback(
                self._refusals.append
            )

    def _announce(self) -> None:
        key, self._replay.updated = self._replay.collection.encode(), datetime.now(UTC)
        self._producer.send(
            self._connection.topic(Topic.REPLAYS), key=key, value=self._replay.encode()
        ).add_errback(self._refusals.append)

    def _scored_days(self) -> set[date]:
        self._scores.versions.apply(self._scores.manifests.poll(0))
        versions = self._scores.versions.of(self._replay.collection)
        return {manifest.day for manifest in versions if manifest.run == self._replay.run}

    def _wait(self, most_items: int, most_days: int) -> None:
        def is_too_much() -> bool:
            days = self._unlabelled.values()
            return len(days) > most_days or (len(days) > 1 and sum(map(len, days)) > most_items)

        self._progress_at = time.monotonic()
        while is_too_much():
            self._report.labelled += self._settle([record.key or b"" for record in self._labels.poll(0.5)])
            if time.monotonic() - self._checked_at > 0.5:
                self._check()

    def _settle(self, keys: Sequence[bytes]) -> int:
        settled = 0
        for day, records in list(self._unlabelled.items()):
            for key in records.keys() & keys:
                del records[key]
                settled += 1
            if not records:
                del self._unlabelled[day]
        if settled:
            self._progress_at, self._patience = time.monotonic(), _STALL_SECONDS
            self._report.stalled = False
        return settled

    def _check(self) -> None:
        self._checked_at = time.monotonic()
        if self._refusals:
            raise NewsglobeError(f"Kafka refused a record: {explain(self._refusals[0])}")
        for record in self._letters.poll(0):
            letter = decode_or_skip(DeadLetter, record)
            if letter and letter.key and self._settle([letter.key]):
                self._report.rejected[split_key(letter.key)[1]] = letter.reason
        self._require_collection()
        if datetime.now(UTC) - self._replay.updated > _SIGN_OF_LIFE:
            self._announce()
        if self._checked_at - self._progress_at > self._patience:
            self._report.stalled, self._patience = True, self._patience * 2
            # A classifier skips a day whose scores are long in coming, rather than hold up live items.
            for day in self._scored_days() & self._unlabelled.keys():
                self._send(day)
        if self._on_progress:
            self._on_progress(self._report)

    def _require_collection(self) -> None:
        name, run = self._replay.collection, self._replay.run
        for record in self._replay_records.poll(0):
            if (other := decode_or_skip(Replay, record)) and other.collection == name:
                if other.run > run:
                    raise NewsglobeError(f"another command has taken over the collection {name}")
                if other.run == run and other.abandoned:
                    raise NewsglobeError(f"the rebuild of {name} stood still for too long: run it again")
