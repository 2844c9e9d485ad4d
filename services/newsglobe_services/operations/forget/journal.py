"""Keeps on `deletions` what a `forget` has still to do."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import UTC, date, datetime
from uuid import uuid4

from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.upkeep import CompactionMark, UnfinishedDeletion

_ENTRY_BYTES = 400_000


class Journal:
    """The unfinished work that this run has found or added. It leaves alone what others add later."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._started = connection, datetime.now(UTC)
        self.entries = read_latest(connection, Topic.DELETIONS, UnfinishedDeletion)

    @property
    def marks(self) -> list[CompactionMark]:
        """The records whose compaction is awaited."""
        return [mark for entry in self.entries.values() for mark in entry.marks]

    def note_items(self, keys: Collection[bytes], days: Mapping[str, set[date]]) -> None:
        """Note that these items are to be removed, and on which days each collection counted them."""
        entries = [UnfinishedDeletion(started=self._started, days={n: sorted(d)}) for n, d in days.items()]
        entries += [UnfinishedDeletion(started=self._started, keys=some) for some in _split(keys)]
        self._write(entries, replacing=())

    def note_marks(self, marks: list[CompactionMark]) -> None:
        """Note that nothing is left to do but wait for these marks. With none, the work is finished."""
        entries = [UnfinishedDeletion(started=self._started, marks=marks)] if marks else []
        self._write(entries, replacing=list(self.entries))

    def _write(self, entries: list[UnfinishedDeletion], replacing: Collection[bytes]) -> None:
        added = {uuid4().hex.encode(): entry for entry in entries}
        records = [*((key, entry.encode()) for key, entry in added.items()), *((k, None) for k in replacing)]
        write_records(self._connection, Topic.DELETIONS, records)
        self.entries = {key: entry for key, entry in self.entries.items() if key not in replacing} | added


def _split(keys: Iterable[bytes]) -> Iterator[list[bytes]]:
    some, size = [], 0
    for key in keys:
        some.append(key)
        size += len(key) + 4
        if size > _ENTRY_BYTES:
            yield some
            some, size = [], 0
    if some:
        yield some
