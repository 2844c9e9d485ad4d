"""Sends a run's items a day at a time, at the pipeline's pace, and sees each one labelled."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Self

from kafka.errors import KafkaError
from tenacity import retry, retry_if_exception_type, wait_fixed

from newsglobe.client.replay.pace import Pace
from newsglobe.client.replay.plan import RunPlan
from newsglobe.client.replay.runs import RunLease, RunReader
from newsglobe.client.replay.stored import StoredItems, item_of
from newsglobe.errors import SetupError
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.items import MAX_ITEM_BYTES, Item, split_key
from newsglobe.messages.operations import DeadLetter
from newsglobe.messages.replays import (
    DAY_HEADER,
    DAYS_IN_FLIGHT,
    FUTURE_ALLOWANCE,
    RUN_HEADER,
    Headers,
    Replay,
)

# Enough to keep every service busy.
_MOST_UNLABELLED = 20_000
# At a limit, a run waits for room for several days, which the services can then take in large batches.
_RESUMING_SHARE = 0.75
_STALL_SECONDS = 20
# In place of the run's own header, which would have the item wait for scores that never come.
_MISDATED_HEADER = "newsglobe-misdated"


@dataclass
class ReplayReport:
    """How far a replay or a rebuild has got."""

    collection: str
    labelled: int = 0
    """The archive's items or, in a rebuild, the stored ones."""
    relabelled: int = 0
    """The stored items that a replay labelled again, beside the archive's."""
    rejected: dict[str, str] = field(default_factory=dict)
    """Why, by item id."""
    stalled: bool = False
    """Whether nothing has been labelled for a while."""
    queued: bool = False
    """Whether the run waits for another run of its collection to end."""


class RunSender:
    """Sends one run: the archive's items to `items`, and the other stored ones to `requeued`.

    With `stored`, whatever changes in the collection meanwhile has the last word.
    """

    def __init__(
        self,
        connection: Connection,
        runs: RunReader,
        replay: Replay,
        stored: StoredItems | None,
        on_progress: Callable[[ReplayReport], None],
    ) -> None:
        self._replay, self._stored, self._on_progress = replay, stored, on_progress
        self._topics = {topic: connection.topic(topic) for topic in (Topic.ITEMS, Topic.REQUEUED)}
        self._report, self._is_rebuild = ReplayReport(replay.collection), False
        self._run_header, self._misdated_header = (
            (name, str(replay.run).encode()) for name in (RUN_HEADER, _MISDATED_HEADER)
        )
        self._unlabelled: dict[bytes, tuple[date, bool]] = {}
        self._unlabelled_by_day: Counter[date] = Counter()
        self._closed: dict[date, int] = {}
        self._dropped: Counter[date] = Counter()
        self._changed: dict[bytes, float] = {}
        self._pace = Pace(replay.collection)
        self._progress_at = self._checked_at = time.monotonic()
        self._refusals: list[Exception] = []
        with ExitStack() as stack:
            self._labels, self._tokens, self._letters = (
                stack.enter_context(
                    TopicReader(connection, topic, follow=True, from_end=True, check_crcs=False)
                )
                for topic in (Topic.CLASSIFIED, Topic.TOKENS, Topic.DEAD_LETTERS)
            )
            self._producer = open_producer(connection, linger_ms=30, max_block_ms=600_000)
            stack.callback(self._producer.close, timeout=1)
            self._clients = stack.pop_all()
        self._lease = RunLease(connection, self._producer, runs, replay)

    def send(self, plan: RunPlan) -> ReplayReport:
        """Claim the run, and return when each item is labelled or rejected.

        Raises `RunLostError` if another process gets the collection, at the start or later.
        """
        self._is_rebuild = not plan.archive_items
        self._replay.undated_day = undated_day = plan.undated_day()
        last_day = datetime.now(UTC).date() + FUTURE_ALLOWANCE
        with self._lease:
            for day, items in plan.days(undated_day):
                # A misdated item closes no day, and gets the last real day's scores.
                self._wait_for_labels(DAYS_IN_FLIGHT if day <= last_day else 0)
                self._send_day(day, items, is_counted=day <= last_day)
            self._wait_for_labels(0)
        self._pass_on_changes()
        self._producer.flush()
        return self._report

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._clients.close()

    def _send_day(self, day: date, items: Iterable[tuple[Item, bool]], *, is_counted: bool) -> None:
        now, sent = datetime.now(UTC), 0
        dated = [self._run_header if is_counted else self._misdated_header]
        undated = [*dated, (DAY_HEADER, day.isoformat().encode())]
        for item, is_new in items:
            if self._pace.is_burst_full:
                self._end_burst()
            if is_new:
                item.collection, item.first_seen = self._replay.collection, item.first_seen or now
            key, value = item.key, item.encode()
            if key in self._changed and not (is_new and item.revision >= self._changed[key]):
                continue
            if len(value) > MAX_ITEM_BYTES:
                self._report.rejected[item.id] = f"it takes {len(value):,} bytes, over {MAX_ITEM_BYTES:,}"
                continue
            self._unlabelled[key] = day, is_new
            self._unlabelled_by_day[day] += 1
            sent += 1
            self._send(
                Topic.ITEMS if is_new else Topic.REQUEUED, key, value, dated if item.published else undated
            )
        if is_counted and sent:
            self._closed[day] = sent
            self._announce()

    def _send(self, topic: Topic, key: bytes, value: bytes | None, headers: Headers) -> None:
        delivery = self._producer.send(self._topics[topic], key=key, value=value, headers=list(headers))
        delivery.add_errback(self._refusals.append)
        self._pace.note_sent(len(value or b""), has_run=self._run_header in headers)

    def _announce(self) -> None:
        self._closed = {day: sent for day, sent in self._closed.items() if day in self._unlabelled_by_day}
        self._lease.announce({day: sent - self._dropped[day] for day, sent in self._closed.items()})

    def _end_burst(self) -> None:
        self._progress_at = time.monotonic()
        self._listen(self._tokens, 0)
        while self._pace.must_wait:
            self._listen(self._tokens, 0.5)
        self._pass_on_changes()
        self._pace.start_burst()

    def _wait_for_labels(self, most_days: int) -> None:
        self._progress_at, days = time.monotonic(), self._unlabelled_by_day
        self._pass_on_changes()

        def is_over(share: float) -> bool:
            has_many_items = len(self._unlabelled) > share * _MOST_UNLABELLED
            return len(days) > share * most_days or (len(days) > 1 and has_many_items)

        if is_over(1):
            while is_over(_RESUMING_SHARE):
                self._listen(self._labels, 0.5)
                self._pass_on_changes()

    def _listen(self, awaited: TopicReader, seconds: float) -> None:
        for record in self._tokens.poll(seconds if awaited is self._tokens else 0):
            self._pace.note_tokenized(record.key)
            self._progress_at = time.monotonic() if awaited is self._tokens else self._progress_at
        for record in self._labels.poll(seconds if awaited is self._labels else 0):
            if record.key in self._unlabelled:
                self._count_label(record)
        self._lease.require()
        if self._refusals:
            raise SetupError(f"Kafka refused a record: {explain(self._refusals[0])}")
        if time.monotonic() - self._checked_at > 0.5:
            self._check()

    def _count_label(self, record: KafkaRecord) -> None:
        if record.value is None:
            self._drop(record.key or b"")
        elif self._settle(record.key or b"")[1] or self._is_rebuild:
            self._report.labelled += 1
        else:
            self._report.relabelled += 1

    def _settle(self, key: bytes) -> tuple[date, bool]:
        day, is_new = self._unlabelled.pop(key)
        self._unlabelled_by_day[day] -= 1
        if not self._unlabelled_by_day[day]:
            del self._unlabelled_by_day[day]
        self._progress_at, self._report.stalled = time.monotonic(), False
        return day, is_new

    def _drop(self, key: bytes) -> None:
        """Stop waiting for an item that was edited or deleted. A recount would not find it on its day."""
        self._dropped[self._settle(key)[0]] += 1
        self._announce()

    def _check(self) -> None:
        self._checked_at = time.monotonic()
        for record in self._letters.poll(0):
            letter = decode_or_skip(DeadLetter, record)
            if letter and letter.key and letter.key in self._unlabelled:
                self._settle(letter.key)
                self._report.rejected[split_key(letter.key)[1]] = letter.reason
        if self._checked_at - self._progress_at > _STALL_SECONDS:
            # `forget` can delete batches of tokens before they are read here.
            self._report.stalled = True
            self._pace.stop_waiting()
        self._on_progress(self._report)

    @retry(retry=retry_if_exception_type(KafkaError), wait=wait_fixed(1))
    def _pass_on_changes(self) -> None:
        """Repeat each edit and tombstone behind all that was sent, and send no more of the earlier text."""
        for key, record in self._stored.changes().items() if self._stored else ():
            is_ours = record and {self._run_header, self._misdated_header}.intersection(record.headers)
            if is_ours or split_key(key)[0] != self._replay.collection:
                continue
            with suppress(ValueError):
                item = record and item_of(record)
                self._changed[key] = item.revision if item else float("inf")
                headers = [header for header in record.headers if header[0] == DAY_HEADER] if record else []
                self._send(Topic.REQUEUED, key, item.encode() if item else None, headers)
                if key in self._unlabelled:
                    self._drop(key)
