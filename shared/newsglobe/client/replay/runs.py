"""Which run each collection is in, and how one process at a time comes to own it."""

import threading
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Self

from kafka import KafkaProducer
from kafka.errors import KafkaError

from newsglobe.errors import ConflictError
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.replays import Replay

_RENEWAL_SECONDS = 2


class RunLostError(ConflictError):
    """Another process has begun a run of the collection."""


class RunReader:
    """Follows `replays`, and holds each collection's latest run in `latest`."""

    def __init__(self, connection: Connection, *, follow: bool = True) -> None:
        self._reader = TopicReader(connection, Topic.REPLAYS, follow=follow)
        self._silent_checks: Counter[str] = Counter()
        self.latest: dict[str, Replay] = {}
        try:
            self.catch_up()
        except BaseException:
            self.close()
            raise

    def poll(self, timeout: float) -> None:
        """Take in what arrives within `timeout` seconds."""
        self._apply(self._reader.poll(timeout))

    def catch_up(self) -> None:
        """Take in all that was written so far. Raises `KafkaError` during an outage."""
        self._apply(self._reader.catch_up())

    def silent_runs(self, checks: int) -> list[Replay]:
        """Return the unfinished runs that have given no sign of life over that many calls.

        Calls are counted, not seconds, so that an outage or a laptop's sleep is no silence.
        """
        if all(replay.finished for replay in self.latest.values()):
            return []
        self.catch_up()
        unfinished = {name: replay for name, replay in self.latest.items() if not replay.finished}
        self._silent_checks.update(unfinished.keys())
        return [replay for name, replay in unfinished.items() if self._silent_checks[name] > checks]

    def close(self) -> None:
        """Disconnect from Kafka."""
        self._reader.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _apply(self, records: Iterable[KafkaRecord]) -> None:
        for record in records:
            replay = decode_or_skip(Replay, record)
            if replay and replay.follows(self.latest.get(replay.collection)):
                self.latest[replay.collection] = replay
                self._silent_checks[replay.collection] = 0


def read_replays(connection: Connection) -> dict[str, Replay]:
    """Return each collection's latest run."""
    with RunReader(connection, follow=False) as runs:
        return runs.latest


class RunLease:
    """Claims a run on entry, and renews it in the background until exit. Meanwhile it alone uses `runs`.

    Entering raises `RunLostError` if another process claimed the run first.
    """

    def __init__(self, connection: Connection, producer: KafkaProducer, runs: RunReader, replay: Replay):
        self._topic, self._producer, self._runs = connection.topic(Topic.REPLAYS), producer, runs
        self._replay = replay
        self._changed, self._ended = threading.Event(), False
        self._thread = threading.Thread(target=self._keep_renewing, name="run", daemon=True)

    def __enter__(self) -> Self:
        self._runs.catch_up()
        if self._replay.follows(self._runs.latest.get(self._replay.collection)):
            self._write()
            self._runs.catch_up()
        self.require()
        self._thread.start()
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self._ended = True
        self._changed.set()
        # An interrupt must not wait out an outage.
        self._thread.join(5 if error else None)
        if not error:
            self.require()
            self._replay = self._replay.model_copy(update={"finished": True, "closed": {}})
            self._write()

    def require(self) -> None:
        """Raise `RunLostError` unless the run is still this process's."""
        if self._runs.latest[self._replay.collection].owner != self._replay.owner:
            raise RunLostError(f"another process has taken over the collection {self._replay.collection}")

    def announce(self, closed: dict[date, int]) -> None:
        """Tell the dictionary service which days were sent in full, and how many items each has."""
        self._replay = self._replay.model_copy(update={"closed": dict(closed)})
        self._changed.set()

    def _keep_renewing(self) -> None:
        while not self._ended:
            self._changed.wait(_RENEWAL_SECONDS)
            self._changed.clear()
            with suppress(KafkaError, RunLostError):
                self._runs.catch_up()
                self.require()
                self._write()

    def _write(self) -> None:
        replay = self._replay.model_copy(update={"updated": datetime.now(UTC)})
        self._producer.send(self._topic, key=replay.collection.encode(), value=replay.encode()).get()
