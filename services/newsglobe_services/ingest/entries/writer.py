"""The thread that decides what is new and writes to Kafka, many feeds to a round trip."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from kafka.errors import KafkaError

from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FORGOTTEN_PREFIX, FeedState, Forgotten, Sighting
from newsglobe.messages.items import Item
from newsglobe.reading.feeds.identity import MarkedEntry
from newsglobe_services.ingest import metrics
from newsglobe_services.ingest.entries.amendments import Amender, WantedArticle
from newsglobe_services.ingest.entries.changes import FeedChanges, find_changes
from newsglobe_services.ingest.entries.sent_items import SentItems
from newsglobe_services.ingest.entries.sighting_index import SightingIndex
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.records import OWN_HEADERS
from newsglobe_services.runtime.retry import retry_outages

T = TypeVar("T")
# A job that returns `FeedChanges` has them written before its caller hears back.
_Job = tuple[Callable[[], Any], Future[Any]]
_Records = Sequence[tuple[bytes, bytes | None]]
_FLUSH_SECONDS = 5


class ItemWriter:
    """Takes documents and states from the pollers, and writes their records from the thread of `run`."""

    def __init__(self, settings: IngestSettings, health: Health) -> None:
        self._settings = settings
        self._health = health
        self._remembered_for = timedelta(days=settings.feed_memory_days)
        self._index = SightingIndex()
        self._sent = SentItems(settings)
        self._amender = Amender(
            self._index, lambda seen: retry_outages(health, lambda: self._sent.find(seen))
        )
        self._queue: SimpleQueue[_Job | FeedState | None] = SimpleQueue()
        self._producer = retry_outages(health, lambda: open_producer(settings))
        self._entries = retry_outages(health, lambda: TopicReader(settings, Topic.FEED_ENTRIES, follow=True))
        retry_outages(health, self._catch_up)

    async def publish(self, state: FeedState, entries: Sequence[MarkedEntry]) -> FeedChanges:
        """Return once Kafka has the document's new items, and the notes that they were seen."""

        def decide() -> FeedChanges:
            changes = find_changes(state, entries, self._index, datetime.now(UTC), self._remembered_for)
            return self._amender.complete(state.id, changes)

        return await self._ask(decide)

    async def wanted_articles(self, feed: str, entries: Mapping[str, MarkedEntry]) -> list[WantedArticle]:
        """Return those of a published document's entries whose page has yet to be tried."""
        return await self._ask(lambda: self._amender.wanted_articles(feed, entries))

    async def add_article(self, article: WantedArticle, body: str | None) -> None:
        """Return once Kafka has the item with its page's text, or the note that the page gave none."""
        await self._ask(lambda: self._amender.add_article(article, body))

    def set_groups(self, groups: Mapping[str, list[str]]) -> None:
        """Use these groups of each feed from now on."""
        self._amender.groups = groups

    def items_of(self, feeds: Collection[str]) -> set[str]:
        """Wait until all that was queued is written, and return the ids of these feeds' remembered items."""
        return self._submit(lambda: self._index.items_of(feeds)).result()

    def regroup(self, stored: Sequence[Item]) -> int:
        """Send those of these items again whose groups have changed. Wait, and return their number."""
        return len(self._submit(lambda: self._amender.regroup(stored)).result().items)

    async def expire(self, removed_feeds: Sequence[str]) -> None:
        """Drop removed feeds' old entries. The rest are kept, in case a feed is added again."""

        def expired() -> FeedChanges:
            horizon = datetime.now(UTC) - self._remembered_for
            keys = [key for feed in removed_feeds for key in self._index.expire(feed, horizon)]
            return FeedChanges(records=[(key, None) for key in keys])

        await self._ask(expired)

    def save(self, state: FeedState) -> None:
        """Queue a feed's state for writing."""
        self._queue.put(state)

    def finish(self) -> None:
        """Make `run` return after what is queued."""
        self._queue.put(None)

    def run(self) -> None:
        """Write what is queued, until `finish` is called."""
        batch: list[_Job | FeedState | None] = []
        try:
            while None not in batch:
                batch = self._next_batch()
                self._handle([job for job in batch if isinstance(job, tuple)])
                states = [state for state in batch if isinstance(state, FeedState)]
                self._deliver(Topic.FEED_STATE, [(state.id.encode(), state.encode()) for state in states])
        finally:
            with suppress(KafkaError):
                self._producer.close(timeout=0)

    def _submit(self, decide: Callable[[], T]) -> Future[T]:
        outcome: Future[T] = Future()
        self._queue.put((decide, outcome))
        return outcome

    def _ask(self, decide: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._submit(decide))

    def _next_batch(self) -> list[_Job | FeedState | None]:
        batch = [self._queue.get()]
        with suppress(Empty):
            while len(batch) < 200:
                batch.append(self._queue.get_nowait())
        return batch

    def _handle(self, jobs: list[_Job]) -> None:
        jobs = [job for job in jobs if job[1].set_running_or_notify_cancel()]
        if not jobs:
            return
        # Another replica may have published the same story a moment ago.
        retry_outages(self._health, self._catch_up)
        decided, items, records = [], [], []
        for decide, outcome in jobs:
            try:
                result = decide()
            except ValueError as error:
                outcome.set_exception(error)
                continue
            decided.append((result, outcome))
            if isinstance(result, FeedChanges):
                self._sent.note(result.items)
                items += result.items
                records += result.records
        # In this order, a crash in between repeats an item under the same key, and never loses one.
        self._deliver(Topic.ITEMS, [(item.key, item.encode()) for item in items])
        self._deliver(Topic.FEED_ENTRIES, records)
        self._sent.clear()
        edits = sum(item.revision > 1 for item in items)
        metrics.ITEMS.labels("new").inc(len(items) - edits)
        metrics.ITEMS.labels("edit").inc(edits)
        for result, outcome in decided:
            outcome.set_result(result)

    def _catch_up(self) -> None:
        for count, record in enumerate(self._entries.catch_up(), start=1):
            key = record.key or b""
            if record.value is None:
                self._index.drop(key)
            elif key.startswith(FORGOTTEN_PREFIX):
                if forgotten := decode_or_skip(Forgotten, record):
                    self._index.keep_forgotten(forgotten.item)
            elif sighting := decode_or_skip(Sighting, record):
                self._index.remember([(sighting, record.value)])
            if count % 100_000 == 0:
                self._health.beat(ready=False, lag=self._entries.lag())

    def _deliver(self, topic: Topic, records: _Records) -> None:
        """Returns once Kafka has every record, however long it is away."""
        name = self._settings.topic(topic)
        headers = OWN_HEADERS if topic is Topic.ITEMS else []
        deliveries: dict[int, Any] = {}

        def attempt() -> None:
            for place, (key, value) in enumerate(records):
                if place not in deliveries or deliveries[place].failed():
                    deliveries[place] = self._producer.send(name, key=key, value=value, headers=headers)
            self._producer.flush(timeout=_FLUSH_SECONDS)
            for delivery in deliveries.values():
                if not delivery.succeeded():
                    delivery.get(timeout=_FLUSH_SECONDS)

        if records:
            retry_outages(self._health, attempt)
