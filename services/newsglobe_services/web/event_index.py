"""Keeps an index of events up to date with the `events` topic."""

from contextlib import AbstractContextManager, nullcontext

from newsglobe.events.index import EventIndex
from newsglobe.kafka.event_records import EventDecoder
from newsglobe.kafka.record import KafkaRecord
from newsglobe_services.runtime.projection import Offsets


class EventIndexProjection:
    """Events are few beside items, so their index is made anew at each start."""

    def __init__(self) -> None:
        self.index, self.changes, self._decoder = EventIndex(), 0, EventDecoder()
        self._offsets: Offsets = {}
        self._topic_id: str | None = None

    def open(self, topic_id: str, ends: Offsets) -> AbstractContextManager[Offsets]:
        """Carry on with the index if it is of this topic, or else start an empty one."""
        if self._topic_id not in (None, topic_id):
            self.discard()
        self._topic_id = topic_id
        return nullcontext(self._offsets)

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> None:
        """Index the records."""
        self.index.update(self._decoder.read(records))
        self._offsets = offsets
        self.changes += len(records)

    def holds_deleted_text(self) -> bool:
        """Return False, since the index overwrites what it deletes."""
        return False

    def discard(self) -> None:
        """Start an empty index. The old file goes with the last request that reads it."""
        self.index, self._offsets = EventIndex(), {}
