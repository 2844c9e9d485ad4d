"""When scores are published: as a replay closes each day, and by the clock for a live stream."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import structlog

from newsglobe.client.replay.runs import RunReader
from newsglobe.client.scores import ScoreReader
from newsglobe.messages.replays import Replay
from newsglobe.messages.scores import Manifest
from newsglobe.newsmap.learning.memory import history_days
from newsglobe_services.dictionary.lease import LeaseLostError, PublisherLease
from newsglobe_services.dictionary.publisher import ScorePublisher
from newsglobe_services.dictionary.recount import recount
from newsglobe_services.dictionary.recovery import RunRecovery
from newsglobe_services.dictionary.store import CountStore, Epoch
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.retry import retry_outages, server_errors
from newsglobe_services.runtime.settings import Settings

_ROUND_SECONDS = 3
_MOST_BLOBS = 100

log = structlog.get_logger()


def is_due(last: Manifest | None, items: int, now: datetime) -> bool:
    """Return whether a window that has changed is published now: hourly, and sooner while it fills."""
    if last is None:
        return True
    age = now - last.published
    return age >= timedelta(hours=1) or (age >= timedelta(seconds=10) and items >= 1.25 * last.items)


class PublishingSchedule:
    """Publishes what is due, and recounts when Redis is not whole, while this replica has the lease."""

    def __init__(self, settings: Settings, store: CountStore, lease: PublisherLease, health: Health) -> None:
        self._settings, self._store, self._lease, self._health = settings, store, lease, health
        self._scores = ScoreReader(settings)
        self._publisher = ScorePublisher(settings, store, lease, self._scores.versions)
        self._runs = RunReader(settings)
        self._recovery = RunRecovery(settings, self._runs)
        self._next_round = 0.0
        self._swept: object = None

    def run(self) -> None:
        """Work until the service is told to stop, and wait out any outage."""
        awaited = False
        while not self._health.stopping.is_set():
            self._runs.poll(0.02 if awaited else _ROUND_SECONDS)
            awaited = False
            with suppress(LeaseLostError):
                awaited = retry_outages(self._health, self._publish_due_versions, server_errors())

    def _publish_due_versions(self) -> bool:
        """Publish the scores that are due. Return True while a run's closed day is still being counted."""
        self._lease.require()
        epoch = self._store.epoch()
        if not epoch.is_complete():
            epoch = self._recount()
        self._scores.versions.apply(self._scores.manifests.poll(0))
        replays = self._runs.latest
        epoch.begin_runs({name: replay.run for name, replay in replays.items()})
        awaited = [self._publish_closed_days(epoch, replay) for replay in replays.values()]
        if time.monotonic() >= self._next_round:
            self._round(epoch)
            self._recovery.check()
            self._next_round = time.monotonic() + _ROUND_SECONDS
        return any(awaited)

    def _recount(self) -> Epoch:
        log.info("counting from Kafka, as Redis holds no complete counts")
        epoch = self._store.new_epoch()
        self._store.sweep(epoch)
        self._runs.catch_up()
        self._scores.refresh()

        def check() -> None:
            self._lease.require()
            if self._health.stopping.is_set():
                raise Stopping

        recount(self._settings, epoch, self._runs.latest, self._scores.versions, check)
        if self._store.epoch().number != epoch.number:
            raise LeaseLostError
        window_days = self._settings.window_days
        for collection, run in epoch.runs().items():
            epoch.window(collection, run).expire(window_days, history_days(window_days))
        return epoch

    def _publish_closed_days(self, epoch: Epoch, replay: Replay) -> bool:
        window = epoch.window(replay.collection, replay.run)
        head = window.head()
        for day, items in sorted(replay.closed.items()):
            if head is None or day > head:
                if window.seen(day) < items:
                    return True
                self._publisher.publish(epoch, replay.collection, replay.run, day)
        return False

    def _round(self, epoch: Epoch) -> None:
        runs = epoch.runs()
        for collection, run in runs.items():
            replay = self._runs.latest.get(collection)
            if run == 0 or (replay and replay.run == run and replay.finished):
                self._publish_by_clock(epoch, collection, run)
                self._publisher.withdraw(old for old in self._scores.versions.of(collection) if old.run < run)
        if self._swept != (epoch.number, runs):
            self._store.sweep(epoch)
            self._swept = (epoch.number, runs)

    def _publish_by_clock(self, epoch: Epoch, collection: str, run: int) -> None:
        now, window = datetime.now(UTC), epoch.window(collection, run)
        head, days = window.head(), [day for day in window.changes() if day <= now.date()]
        if not days:
            return
        newest, published = max(days), window.published()
        if head and published != window.fingerprint(head, self._settings.window_days):
            last = self._scores.versions.latest(collection)
            items = window.items(head, self._settings.window_days)
            if published is None or newest > head or is_due(last, items, now):
                self._publisher.publish(epoch, collection, run, head)
        if head is None or newest > head:
            self._publisher.publish(epoch, collection, run, newest)
        if window.blobs(newest) > _MOST_BLOBS:
            window.sums(newest)
