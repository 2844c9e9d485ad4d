"""The versions of the scores that a classifier has to hand."""

import threading
from collections import OrderedDict
from contextlib import suppress
from datetime import UTC, date, datetime

from kafka.errors import KafkaError
from prometheus_client import Gauge

from newsglobe.client.scores import ScoreReader, VersionGoneError
from newsglobe.kafka.record import decode_or_skip
from newsglobe.messages.base import LIVE
from newsglobe.messages.replays import DAYS_IN_FLIGHT
from newsglobe.messages.scores import Manifest
from newsglobe.newsmap.learning.dictionary import Dictionary

_KEPT_VERSIONS = DAYS_IN_FLIGHT + 2

AGE = Gauge("newsglobe_dictionary_age_seconds", "Since the newest live scores were published.")


class DictionaryCache:
    """Loads versions of the scores, and keeps the recent ones. One thread polls while another labels."""

    def __init__(self, reader: ScoreReader) -> None:
        self._reader = reader
        self._loaded: OrderedDict[bytes, Dictionary] = OrderedDict()
        self._lock = threading.Lock()
        self._reached: dict[str, tuple[int, date]] = {}
        for collection in reader.versions.collections():
            self._reached[collection] = max((each.run, each.day) for each in reader.versions.of(collection))
        AGE.set_function(self._live_age)

    def poll(self, timeout: float) -> None:
        """Take in new versions. Each is loaded before it is shown, so that labelling never waits for one."""
        for record in self._reader.manifests.poll(timeout):
            if manifest := decode_or_skip(Manifest, record):
                with suppress(VersionGoneError, KafkaError):
                    self._load(manifest)
            with self._lock:
                self._reader.versions.apply([record])
                if manifest:
                    mark = (manifest.run, manifest.day)
                    self._reached[manifest.collection] = max(
                        mark, self._reached.get(manifest.collection, mark)
                    )
                else:
                    self._loaded.pop(record.key or b"", None)

    def has_reached(self, collection: str, run: int, day: date) -> bool:
        """Return whether the run has published that day or a later one, even if it was withdrawn since."""
        return self._reached.get(collection, (0, date.min)) >= (run, day)

    def latest(self, collection: str, day: date) -> tuple[str, Dictionary] | None:
        """Return the name and scores of the newest version that has seen nothing later than `day`."""
        while True:
            with self._lock:
                manifest = self._reader.versions.latest(collection, day)
            if manifest is None:
                return None
            try:
                return manifest.name, self._load(manifest)
            except VersionGoneError:
                with self._lock:
                    self._reader.versions.discard(manifest.key)

    def _load(self, manifest: Manifest) -> Dictionary:
        with self._lock:
            if manifest.key in self._loaded:
                self._loaded.move_to_end(manifest.key)
                return self._loaded[manifest.key]
        dictionary = self._reader.load(manifest)
        with self._lock:
            self._loaded[manifest.key] = dictionary
            # A replay's many versions must not push out the one that live items need.
            if (live := self._reader.versions.latest(LIVE)) and live.key in self._loaded:
                self._loaded.move_to_end(live.key)
            while len(self._loaded) > _KEPT_VERSIONS:
                self._loaded.popitem(last=False)
        return dictionary

    def _live_age(self) -> float:
        with self._lock:
            manifest = self._reader.versions.latest(LIVE)
        return (datetime.now(UTC) - manifest.published).total_seconds() if manifest else float("nan")
