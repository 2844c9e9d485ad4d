"""When scores are published: as a replay closes each day, and by the clock for a live stream."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import structlog

from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.replays import Replay
from newsglobe.messages.scores import Manifest
from newsglobe.newsmap.learning.memory import history_days
from newsglobe_services.dictionary.abandonment import AbandonmentWatch
from newsglobe_services.dictionary.lease import Lease, LeaseLostError
from newsglobe_services.dictionary.publisher import Publisher
from newsglobe_services.dictionary.recount import recount
from newsglobe_services.dictionary.store import Epoch, Store
from newsglobe_services.runtime.dead_letters import OUTAGES
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

_ROUND_SECONDS = 3
_MOST_BLOBS = 100

log = structlog.get_logger()


def is_due(last: Manifest | None, items: int, now: datetime) -> bool:
    """For a window that has changed: hourly, and sooner while it is still filling."""
    if last is None:
        return True
    age = now - last.published
    return age >= timedelta(hours=1) or (age >= timedelta(seconds=10) and items >= 1.25 * last.items)


class Schedule:
    def __init__(self, settings: Settings, store: Store, lease: Lease, health: Health) -> None:
        self._settings, self._store, self._lease, self._health = settings, store, lease, health
        self._scores = ScoreReader(settings)
        self._publisher = Publisher(settings, store, lease, self._scores.versions)
        self._replay_records = TopicReader(settings, Topic.REPLAYS, follow=True)
        self._replay_table = LatestMessages(Replay)
        self._replay_table.apply(self._replay_records.catch_up())
        self._abandonment = AbandonmentWatch()
        self._next_round = 0.0
        self._swept: object = None

    def run(self) -> None:
        awaited = False
        while not self._health.stopping.is_set():
            self._replay_table.apply(self._replay_records.poll(0.02 if awaited else _ROUND_SECONDS))
            awaited = False
            with suppress(LeaseLostError):
                awaited = retry_outages(self._health, self._turn, OUTAGES)

    @property
    def _replays(self) -> dict[str, Replay]:
        return {replay.collection: replay for replay in self._replay_table.rows.values()}

    def _turn(self) -> bool:
        """Whether a closed day is still being counted."""
        self._lease.require()
        epoch = self._store.epoch()
        if not epoch.is_complete():
            epoch = self._recount()
        self._scores.versions.apply(self._scores.manifests.poll(0))
        epoch.begin_runs({name: replay.run for name, replay in self._replays.items()})
        awaited = [
            self._close_days(epoch, replay) for replay in self._replays.values() if replay.is_under_way
        ]
        if time.monotonic() >= self._next_round:
            self._round(epoch)
            for replay in self._abandonment.after_round(self._replays.values()):
                self._give_up(replay)
            self._next_round = time.monotonic() + _ROUND_SECONDS
        return any(awaited)

    def _give_up(self, replay: Replay) -> None:
        log.warning("a rebuild was interrupted; its scores go on without it", collection=replay.collection)
        # First, so that the part that the rebuild counted is never taken for the whole window.
        self._store.new_epoch()
        record = replay.model_copy(update={"abandoned": True, "closed": {}})
        write_records(self._settings, Topic.REPLAYS, [(replay.collection.encode(), record.encode())])

    def _recount(self) -> Epoch:
        log.info("counting from Kafka, as Redis holds no complete counts")
        epoch = self._store.new_epoch()
        self._replay_table.apply(self._replay_records.catch_up())
        self._scores.refresh()

        def check() -> None:
            self._lease.require()
            if self._health.stopping.is_set():
                raise Stopping

        recount(self._settings, epoch, self._replays, self._scores.versions, check)
        if self._store.epoch().number != epoch.number:
            raise LeaseLostError
        window_days = self._settings.window_days
        for collection, run in epoch.runs().items():
            epoch.window(collection, run).expire(window_days, history_days(window_days))
        return epoch

    def _close_days(self, epoch: Epoch, replay: Replay) -> bool:
        window = epoch.window(replay.collection, replay.run)
        head = window.head()
        for day, items in sorted(replay.closed.items()):
            if head is None or day > head:
                if window.seen(day) < items:
                    return True
                self._publisher.publish(epoch, replay.collection, replay.run, day, even_empty=True)
        return False

    def _round(self, epoch: Epoch) -> None:
        runs = epoch.runs()
        replays = {(replay.collection, replay.run): replay for replay in self._replays.values()}
        for collection, run in runs.items():
            replay = replays.get((collection, run))
            if run == 0 or (replay and not replay.is_under_way):
                self._roll(epoch, collection, run)
            if replay and replay.finished:
                self._publisher.withdraw(old for old in self._scores.versions.of(collection) if old.run < run)
        if self._swept != (epoch.number, runs):
            self._store.sweep(epoch)
            self._swept = (epoch.number, runs)

    def _roll(self, epoch: Epoch, collection: str, run: int) -> None:
        now, window = datetime.now(UTC), epoch.window(collection, run)
        head, days = window.head(), [day for day in window.changes() if day <= now.date()]
        if not days:
            return
        newest, published = max(days), window.published()
        if head and published != window.fingerprint(head, self._settings.window_days):
            last = self._scores.versions.latest(collection)
            items = window.items(head, self._settings.window_days)
            if published is None or newest > head or is_due(last, items, now):
                self._publisher.publish(epoch, collection, run, head, even_empty=False)
        if head is None or newest > head:
            self._publisher.publish(epoch, collection, run, newest, even_empty=False)
        if window.blobs(newest) > _MOST_BLOBS:
            window.sums(newest)
