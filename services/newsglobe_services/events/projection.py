"""Stores the items of `classified`, and publishes the events that they change."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from itertools import islice
from math import inf

from newsglobe.events.digests import UNDATED
from newsglobe.events.store import EventStore, collections_with_work
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import Labelled, split_key
from newsglobe.messages.operations import GroupingProgress
from newsglobe_services.events.topic import EventsTopic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.projection import Offsets
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.share import WorkShare
from newsglobe_services.runtime.sqlite.database import ReplicaDatabase, note_deletion, write_offsets
from newsglobe_services.runtime.sqlite.projection import DatabaseProjection

# While an archive arrives only its past days are grouped, so that each day is grouped once.
_QUIET_SECONDS, _LONGEST_DELAY_SECONDS = 1.5, 120
# Further behind than this, grouping waits: the rest of a day, and the items of a known event, may be to come.
_MOST_LAG = 500
_EVENTS_A_COMMIT = 200
_ADOPTION_SECONDS = 10


class EventsProjection(DatabaseProjection):
    """The projection of `classified` into the events service's file and the `events` topic.

    Events reach Kafka before the file says so. Whatever a crash leaves between the two is read back.
    """

    def __init__(
        self, settings: Settings, health: Health, database: ReplicaDatabase, share: WorkShare
    ) -> None:
        super().__init__(health, database)
        self._settings, self._share = settings, share
        self._arrived_at: dict[str, float] = {}
        self._arriving_day: dict[str, int] = {}
        self._waiting_since: dict[str, float] = {}

    @contextmanager
    def open(self, topic_id: str, ends: Offsets) -> Iterator[Offsets]:
        """Open the file and the `events` topic, and give the file's offsets."""
        with (
            super().open(topic_id, ends) as offsets,
            closing(EventsTopic(self._settings, self._health, self._db)) as self._topic,
        ):
            self._ends, self._has_caught_up, self._next_adoption = ends, False, 0.0
            yield offsets

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> bool:
        """Store the records, and publish what is due. Return whether an archive has more that is due."""
        self._require_file()
        if offsets != self._offsets:
            self._retry_disk(lambda: self._store(records, offsets))
        self._scrub_if_due(records, lag)
        self._has_caught_up |= all(offsets.get(number, 0) >= end for number, end in self._ends.items())
        if not self._has_caught_up or (lag > _MOST_LAG and not self._has_new_live_items(records)):
            return False
        due, has_more = self._due_collections(), False
        if inf in due.values() or time.monotonic() > self._next_adoption:
            self._retry_disk(self._adopt)
        # Live news is finished at once, and archives take a step each between its batches.
        for collection, before in due.items():
            step = partial(self._step, collection, before)
            while (is_unfinished := self._retry_disk(step)) and collection == LIVE:
                if self._is_interrupted():
                    break
            if is_unfinished and before < inf:
                self._waiting_since[collection] = time.monotonic()
            has_more |= is_unfinished
        self._report_progress()
        return has_more

    def _store_of(self, collection: str) -> EventStore:
        return EventStore(collection, is_live=collection == LIVE, database=self._db)

    def _store(self, records: list[KafkaRecord], offsets: Offsets) -> None:
        self._require_file()
        store_of, days = cache(self._store_of), defaultdict(list)
        with self._db:
            for record in records:
                if record.value is None:
                    collection, item_id = split_key(record.key or b"")
                    store_of(collection).remove(item_id)
                    note_deletion(self._db)
                elif item := decode_or_skip(Labelled, record):
                    store_of(item.collection).add(item)
                    days[item.collection].append(item.published.toordinal() if item.published else UNDATED)
            write_offsets(self._db, offsets)
        self._offsets = offsets
        self._arrived_at |= dict.fromkeys(days, time.monotonic())
        self._arriving_day |= {collection: min(some) for collection, some in days.items()}

    def _has_new_live_items(self, records: list[KafkaRecord]) -> bool:
        """Return whether a few live items lie among a replay's, which must not hold them up."""
        return 0 < sum((record.key or b"").startswith(b"live/") for record in records) <= _MOST_LAG

    def _due_collections(self) -> dict[str, float]:
        """Return this replica's collections that have work, each with the day before which it is due."""
        now = time.monotonic()
        own = filter(self._share.owns, collections_with_work(self._db))
        self._waiting_since = {name: self._waiting_since.get(name, now) for name in own}
        due = {}
        for name, since in self._waiting_since.items():
            is_arriving = name != LIVE and now - self._arrived_at.get(name, -inf) <= _QUIET_SECONDS
            is_overdue = now - since > _LONGEST_DELAY_SECONDS
            due[name] = self._arriving_day[name] if is_arriving and not is_overdue else inf
        return due

    def _adopt(self) -> None:
        """Take in what other processes have published: another replica, an earlier one, or `restore`."""
        self._next_adoption = time.monotonic() + _ADOPTION_SECONDS
        with self._db:
            for collection, event_id, event in self._topic.read_others():
                self._store_of(collection).ledger.adopt(event_id, event)

    def _step(self, collection: str, before: float) -> bool:
        """Regroup one day or, if none has changed, publish some events. Return whether there may be more."""
        store = self._store_of(collection)
        with self._db:
            if store.regroup_next_day(before):
                return True
            changes = islice(store.ledger.changes(before), _EVENTS_A_COMMIT)
            return self._topic.publish(collection, changes) == _EVENTS_A_COMMIT

    def _report_progress(self) -> None:
        progress = GroupingProgress(offsets=dict(self._offsets), pending=collections_with_work(self._db))
        if progress != self._health.grouping:
            self._health.grouping = progress
            if not self._waiting_since.keys() & set(progress.pending) - {LIVE} or LIVE in self._waiting_since:
                self._health.changed.set()  # `newsglobe events` waits for this heartbeat.
