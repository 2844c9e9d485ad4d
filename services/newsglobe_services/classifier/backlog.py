"""Batches of tokens that wait for their day's scores, while live items go past them."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.tokens import TokenBatch, Tokenized

# The most that is labelled between two looks for live items. Short turns cost more.
_BYTES_A_TURN, _BYTES_A_SHORT_TURN = 1_200_000, 120_000

RunDay = tuple[str, int, date]
"""A collection, one of its runs, and a day."""


class _Waiting(NamedTuple):
    first_arrival: int
    days: set[RunDay]
    size: int


class WaitingBatches:
    """Keeps the batches that have a run's items in a temporary file, as one day can be of any size."""

    def __init__(self, is_ready: Callable[[str, int, date], bool]) -> None:
        self._is_ready = is_ready
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA cache_size = -32000; PRAGMA secure_delete = ON;"
            "CREATE TABLE batches (first_arrival INTEGER PRIMARY KEY, value BLOB)"
        )
        self._waiting: dict[tuple[int, int], _Waiting] = {}
        self._arrivals = 0
        # For each item that went past: when it arrived, and its revision. A tombstone outranks any.
        self._passed: dict[tuple[str, str], tuple[int, float]] = {}

    def add(self, record: KafkaRecord, entries: Sequence[Tokenized]) -> list[Tokenized]:
        """Keep a batch if any of its entries belong to a run, and return the others."""
        first_arrival, self._arrivals = self._arrivals, self._arrivals + len(entries)
        days = {(entry.collection, entry.run, entry.day) for entry in entries if entry.run and entry.day}
        if days and (record.partition, record.offset) not in self._waiting:
            self._database.execute("INSERT INTO batches VALUES (?, ?)", (first_arrival, record.value))
            self._waiting[record.partition, record.offset] = _Waiting(
                first_arrival, days, len(record.value or b"")
            )
        live = [(arrival, entry) for arrival, entry in enumerate(entries, first_arrival) if not entry.run]
        for arrival, entry in live if self._waiting else ():
            self._passed[entry.collection, entry.id] = arrival, entry.revision if entry.day else float("inf")
        return [entry for _, entry in live]

    def first_offsets(self) -> dict[int, int]:
        """Return the lowest offset that waits in each partition."""
        return dict(sorted(self._waiting, reverse=True))

    def keep_only(self, partitions: Collection[int]) -> None:
        """Drop the batches of other partitions, which another replica now reads."""
        self._remove([place for place in self._waiting if place[0] not in partitions])

    @contextmanager
    def take_ready(self) -> Iterator[list[Tokenized]]:
        """Give some entries whose scores are out, and remove them unless the block raises.

        An entry whose item was edited or deleted while it waited is left out.
        """
        places, entries, size = [], [], 0
        most = _BYTES_A_SHORT_TURN if self._passed else _BYTES_A_TURN
        for place, waiting in self._waiting.items():
            if size < most and all(self._is_ready(*day) for day in waiting.days):
                places.append(place)
                entries += self._read(waiting.first_arrival)
                size += waiting.size
        yield entries
        self._remove(places)

    def _read(self, first_arrival: int) -> list[Tokenized]:
        query = "SELECT value FROM batches WHERE first_arrival = ?"
        batch = TokenBatch.decode(self._database.execute(query, [first_arrival]).fetchone()[0])
        arrivals = enumerate(batch.entries, first_arrival)
        return [entry for arrival, entry in arrivals if entry.run and not self._was_passed(entry, arrival)]

    def _was_passed(self, entry: Tokenized, arrival: int) -> bool:
        passed = self._passed.get((entry.collection, entry.id))
        return passed is not None and passed[0] > arrival and passed[1] >= entry.revision

    def _remove(self, places: list[tuple[int, int]]) -> None:
        rows = [(self._waiting.pop(place).first_arrival,) for place in places]
        self._database.executemany("DELETE FROM batches WHERE first_arrival = ?", rows)
        if not self._waiting:
            self._passed.clear()
