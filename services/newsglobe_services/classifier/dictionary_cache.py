"""The versions of the scores that a classifier has to hand."""

import threading
import time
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
from newsglobe_services.runtime.process.health import Health, Stopping

_KEPT_VERSIONS = DAYS_IN_FLIGHT + 2
# How long a replayed day may hold up other items. A replay that is still alive sends the skipped ones again.
PATIENCE_SECONDS = 30

AGE = Gauge("newsglobe_dictionary_age_seconds", "Since the newest live scores were published.")


class DictionaryCache:
    def __init__(self, reader: ScoreReader, health: Health) -> None:
        self._reader, self._health = reader, health
        self._loaded: OrderedDict[bytes, Dictionary] = OrderedDict()
        self._arrival = threading.Condition()
        self._given_up: set[tuple[str, int]] = set()
        AGE.set_function(self._live_age)

    def follow(self) -> None:
        """Loads each new version before showing it, so that labelling never waits for one."""
        while not self._health.stopping.is_set():
            for record in self._reader.manifests.poll(5):
                if manifest := decode_or_skip(Manifest, record):
                    with suppress(VersionGoneError, KafkaError):
                        self._load(manifest)
                with self._arrival:
                    self._reader.versions.apply([record])
                    if manifest:
                        self._given_up.discard((manifest.collection, manifest.run))
                    else:
                        self._loaded.pop(record.key or b"", None)
                    self._arrival.notify_all()

    def latest(self, collection: str, day: date) -> tuple[str, Dictionary] | None:
        """The newest scores that have seen nothing later than `day`."""
        while True:
            with self._arrival:
                manifest = self._reader.versions.latest(collection, day)
            if manifest is None:
                return None
            try:
                return manifest.name, self._load(manifest)
            except VersionGoneError:
                with self._arrival:
                    self._reader.versions.discard(manifest.key)

    def wait_for_day(self, collection: str, run: int, day: date) -> bool:
        """Whether a replayed day has its own scores. Not if its run was abandoned or superseded."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        with self._arrival:
            while time.monotonic() < deadline:
                manifests = self._reader.versions.of(collection)
                if any(manifest.run > run for manifest in manifests):
                    return False
                if any((manifest.run, manifest.day) == (run, day) for manifest in manifests):
                    return True
                if (collection, run) in self._given_up:
                    return False
                if self._health.stopping.is_set():
                    raise Stopping
                self._arrival.wait(1)
            self._given_up.add((collection, run))
            return False

    def _load(self, manifest: Manifest) -> Dictionary:
        with self._arrival:
            if manifest.key in self._loaded:
                self._loaded.move_to_end(manifest.key)
                return self._loaded[manifest.key]
        dictionary = self._reader.load(manifest)
        with self._arrival:
            self._loaded[manifest.key] = dictionary
            while len(self._loaded) > _KEPT_VERSIONS:
                self._loaded.popitem(last=False)
        return dictionary

    def _live_age(self) -> float:
        with self._arrival:
            manifest = self._reader.versions.latest(LIVE)
        return (datetime.now(UTC) - manifest.published).total_seconds() if manifest else float("nan")
