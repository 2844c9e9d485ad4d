"""The `corrections` topic in memory."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Self

from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.corrections import UNFINISHED, Correction, correction_key
from newsglobe.newsmap.corrections import taught_seeds, with_taught
from newsglobe.newsmap.lexicon import Lexicon, SeedList


@dataclass(frozen=True, eq=False)
class Corrections:
    """Holds the latest record of each key before `offset`. It never changes, so threads can share it."""

    records: Mapping[bytes, Correction] = field(default_factory=dict)
    offset: int = 0

    @classmethod
    def read(cls, connection: Connection) -> Self:
        """Read the whole topic."""
        latest = LatestMessages(Correction)
        with TopicReader(connection, Topic.CORRECTIONS) as reader:
            latest.apply(reader.catch_up())
            return cls(latest.rows, sum(reader.offsets.values()))

    def in_force(self) -> list[Correction]:
        """Return those that are not undone, newest first."""
        found = (each for key, each in self.records.items() if key == each.key and not each.undone)
        return sorted(found, key=lambda each: each.made, reverse=True)

    def unfinished(self) -> list[Correction]:
        """Return the changes that the stored labels may not have followed yet."""
        return [each for key, each in self.records.items() if key.startswith(UNFINISHED)]

    def of_item(self, item_key: bytes) -> Correction | None:
        """Return the item's correction, even if it is undone."""
        return self.records.get(correction_key(item_key))

    def changes_of(self, item_key: bytes) -> int:
        """Return by how much the item's revision is raised: the changes to its correction and to any name."""
        own = self.of_item(item_key)
        return self._name_changes + (own.changes if own else 0)

    @cached_property
    def _name_changes(self) -> int:
        return sum(each.changes for key, each in self.records.items() if each.name and key == each.key)

    @cached_property
    def taught(self) -> SeedList:
        """The taught names, as seeds."""
        return taught_seeds(self.in_force())

    def extend(self, lexicon: Lexicon) -> Lexicon:
        """Return the lexicon with the taught names: the same object, for as long as they are the same."""
        return _extended(lexicon, self.taught)


# What is built for a lexicon is cached by its identity.
_extended = lru_cache(maxsize=2)(with_taught)


class CorrectionReader:
    """Holds the newest corrections that a service has read, in `known`. Threads can share it."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._reading = connection, threading.Lock()
        self.known = Corrections()

    def catch_up(self) -> None:
        """Read all that was written so far. Raises `KafkaError` during an outage."""
        with self._reading:
            self.known = Corrections.read(self._connection)

    def as_of(self, offset: int) -> Corrections:
        """Return the known corrections, after catching up if they end before this offset."""
        if offset > self.known.offset:
            self.catch_up()
        return self.known
