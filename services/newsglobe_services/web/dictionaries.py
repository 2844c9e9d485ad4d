"""The published dictionaries, loaded when a request first needs them."""

import threading
import time
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache

from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.connection import Connection
from newsglobe.newsmap.learning.dictionary import Dictionary

TOP_NAMES = 500
_NEW_WITHIN = timedelta(days=7)
_KEPT_VERSIONS = 3
_REFRESH_SECONDS = 1


@dataclass
class LoadedDictionary:
    """A loaded dictionary remembers each country's strongest names."""

    name: str
    day: date
    dictionary: Dictionary
    _tops: dict[str, list[tuple[str, float]]] = field(default_factory=dict)

    def top(self, country: str) -> list[tuple[str, float]]:
        """Return a country's strongest names with their scores, or none for an unknown country."""
        if country not in self._tops and country in self.dictionary.countries:
            self._tops[country] = self.dictionary.top(country, TOP_NAMES)
        return self._tops.get(country, [])


class Dictionaries:
    """Loads published dictionaries on demand, and keeps the last few."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._reader: ScoreReader | None = None
        self._next_refresh = 0.0
        self._lock = threading.Lock()
        self._load = lru_cache(_KEPT_VERSIONS)(self._read)

    def latest(self, collection: str, day: date | None = None) -> LoadedDictionary | None:
        """Return the newest version that has seen nothing later than `day`."""
        with self._lock:
            manifest = self._current().versions.latest(collection, day)
            return self._load(collection, manifest.key) if manifest else None

    def earlier(self, collection: str, day: date) -> LoadedDictionary | None:
        """Return what the names of `day` are new against: a week before, or a collection's first day."""
        with self._lock:
            first = min((manifest.day for manifest in self._current().versions.of(collection)), default=day)
        return self.latest(collection, day - min(_NEW_WITHIN, day - first)) if first < day else None

    def _current(self) -> ScoreReader:
        self._reader = self._reader or ScoreReader(self._connection)
        if time.monotonic() > self._next_refresh:
            self._reader.refresh()
            self._next_refresh = time.monotonic() + _REFRESH_SECONDS
        return self._reader

    def _read(self, collection: str, key: bytes) -> LoadedDictionary:
        assert self._reader
        manifest = next(found for found in self._reader.versions.of(collection) if found.key == key)
        return LoadedDictionary(manifest.name, manifest.day, self._reader.load(manifest))
