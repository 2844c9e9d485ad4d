"""What a worker holds: an index for each collection, and how far into `classified` they reach."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import numpy as np

from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import UNDATED
from newsglobe.imaging.selection.matches import SECONDS_A_DAY
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.messages.items import Labelled, split_key

_LEAST_WASTE = 10_000


@dataclass
class CollectionIndexes:
    """Holds an index for each collection, and the offsets that they include."""

    topic_id: str
    span_days: int | None
    folder: Path | None = None
    offsets: dict[int, int] = field(default_factory=dict)
    indexes: dict[str, Index] = field(default_factory=dict)
    unsaved: set[str] = field(default_factory=set)
    """The collections that have changed since they were saved."""
    unerased: set[str] = field(default_factory=set)
    """The collections whose files may hold the text of a deleted item."""

    def apply(self, records: Iterable[KafkaRecord]) -> None:
        """Index records of `classified`: new items, revisions and tombstones."""
        arrivals: dict[str, list[Labelled]] = defaultdict(list)
        for record in records:
            if record.value is None:
                collection, item_id = split_key(record.key or b"")
                self._index(collection).add(arrivals[collection])
                self._index(collection).remove(item_id)
                arrivals[collection].clear()
                self.unerased.add(collection)
            elif item := decode_or_skip(Labelled, record):
                arrivals[item.collection].append(item)
        for collection, items in arrivals.items():
            self._index(collection).add(items)
            self._keep_to_span(self.indexes[collection])
            self._free_waste(collection)
            self.unsaved.add(collection)

    def erase_deleted_text(self) -> None:
        """Overwrite what the indexes have of deleted items. They must then be saved."""
        for collection in self.unerased & self.indexes.keys():
            self.indexes[collection].erase_released()
            self.unsaved.add(collection)
        self.unerased.clear()

    def _index(self, collection: str) -> Index:
        if collection not in self.indexes:
            self.indexes[collection] = Index(ArrayStore(self.folder and self.folder / uuid4().hex))
        return self.indexes[collection]

    def _keep_to_span(self, index: Index) -> None:
        """Undated items stay, and one dated in the future does not move the span."""
        if self.span_days is None:
            return
        times = index.column("time")
        dated = index.held.values & (times != UNDATED)
        newest = times.max(where=dated & (times <= time.time()), initial=UNDATED)
        first_day = int(newest) // SECONDS_A_DAY - self.span_days + 1
        index.release(np.flatnonzero(dated & (times < first_day * SECONDS_A_DAY)))

    def _free_waste(self, collection: str) -> None:
        held, numbered = len(self.indexes[collection]), len(self.indexes[collection].held.values)
        if not held:
            del self.indexes[collection]
        elif numbered - held > max(held // 4, _LEAST_WASTE):
            self.indexes.pop(collection).copy_to(self._index(collection))
