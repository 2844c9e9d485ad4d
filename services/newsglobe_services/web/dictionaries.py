"""The published dictionaries, loaded when a request first needs them."""

import threading
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from newsglobe.client.connection import Connection
from newsglobe.client.scores import ScoreReader
from newsglobe.newsmap.dictionary import Dictionary

NEW_WITHIN = timedelta(days=7)
_KEPT_VERSIONS = 3


class Version(NamedTuple):
    name: str
    day: date
    dictionary: Dictionary


class Dictionaries:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._reader: ScoreReader | None = None
        self._lock = threading.Lock()
        self._load = lru_cache(_KEPT_VERSIONS)(self._read)

    def latest(self, collection: str, day: date | None = None) -> Version | None:
        """The newest version that has seen nothing later than `day`."""
        with self._lock:
            manifest = self._current().versions.latest(collection, day)
            if manifest is None:
                return None
            return Version(manifest.name, manifest.day, self._load(collection, manifest.key))

    def earlier(self, collection: str, day: date) -> Version | None:
        """What the names of `day` are new against: a week before, or a young collection's first day."""
        with self._lock:
            first = min((manifest.day for manifest in self._current().versions.of(collection)), default=day)
        return self.latest(collection, day - min(NEW_WITHIN, day - first)) if first < day else None

    def _current(self) -> ScoreReader:
        self._reader = self._reader or ScoreReader(self._connection)
        self._reader.refresh()
        return self._reader

    def _read(self, collection: str, key: bytes) -> Dictionary:
        assert self._reader
        return self._reader.load(next(m for m in self._reader.versions.of(collection) if m.key == key))
