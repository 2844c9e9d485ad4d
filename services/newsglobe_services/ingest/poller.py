"""Polls this replica's feeds, each in a task of its own."""

import asyncio
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from hashlib import blake2b

import aiohttp
import structlog

from newsglobe.client.feed_key import NEEDS_PASSWORD, FeedKey, whole_url
from newsglobe.errors import NewsglobeError, SetupError
from newsglobe.fetching.fetch import FetchedPage, fetch
from newsglobe.fetching.session import FetchError
from newsglobe.messages.feeds import FeedState, Subscription
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.identity import MarkedEntry, mark_entries
from newsglobe_services.ingest import metrics
from newsglobe_services.ingest.assignment import FeedAssignment
from newsglobe_services.ingest.entries.writer import ItemWriter
from newsglobe_services.ingest.schedule import PollSchedule
from newsglobe_services.ingest.settings import IngestSettings

# Bounds the sockets, and the bodies held while Kafka is away.
_MOST_POLLS_AT_ONCE = 256
# Several, so that small feeds do not queue behind a huge one.
_PARSING_THREADS = 3

log = structlog.get_logger()


class Poller:
    """Polls each assigned feed when it is due, and hands what it reads to the writer."""

    def __init__(
        self,
        settings: IngestSettings,
        session: aiohttp.ClientSession,
        writer: ItemWriter,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._settings = settings
        self._session = session
        self._writer = writer
        self._tasks = tasks
        self._schedule = PollSchedule(
            timedelta(seconds=settings.feed_min_interval), timedelta(seconds=settings.feed_max_interval)
        )
        self._hosts: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(settings.feed_requests_per_host)
        )
        self._slots = asyncio.Semaphore(_MOST_POLLS_AT_ONCE)
        self._parsers = ThreadPoolExecutor(_PARSING_THREADS, "parser")
        self._states: dict[str, FeedState] = {}
        self._running: dict[str, tuple[Subscription, asyncio.Task[None]]] = {}
        self.removed_feeds: list[str] = []

    def take(self, assignment: FeedAssignment) -> None:
        """Start polling the feeds that are new or changed, and stop polling those that are gone."""
        for state in assignment.states:
            ours = self._states.get(state.id)
            if not (
                ours and ours.last_attempt and state.last_attempt and ours.last_attempt > state.last_attempt
            ):
                self._states[state.id] = state
        wanted = {feed.id: feed for feed in assignment.subscriptions if feed.active}
        self.removed_feeds = [feed.id for feed in assignment.subscriptions if not feed.active]
        for feed, task in list(self._running.values()):
            if wanted.get(feed.id) != feed:
                task.cancel()
                del self._running[feed.id]
        for feed in wanted.values():
            if feed.id not in self._running:
                self._states.setdefault(feed.id, FeedState(id=feed.id))
                self._running[feed.id] = (feed, self._tasks.create_task(self._follow(feed)))
        metrics.FEEDS.set(len(wanted))

    def failing(self) -> int:
        """Return the number of feeds whose last poll failed."""
        return sum(self._states[feed_id].failures > 0 for feed_id in list(self._running))

    async def _follow(self, feed: Subscription) -> None:
        due = self._schedule.first_poll(feed, self._states[feed.id], datetime.now(UTC))
        with suppress(SetupError):  # The poll reports it.
            due = due if self._whole_url(feed) else datetime.now(UTC)
        while True:
            await asyncio.sleep((due - datetime.now(UTC)).total_seconds())
            state = self._states[feed.id] = await self._poll(feed, self._states[feed.id])
            self._writer.save(state)
            due = state.next_poll or due

    def _whole_url(self, feed: Subscription) -> str | None:
        # The key is read anew, since the first `feeds add` with a secret may have made it.
        return whole_url(feed, FeedKey.load(self._settings) if feed.encrypted_url else None)

    async def _poll(self, feed: Subscription, state: FeedState) -> FeedState:
        retry_after = None
        try:
            if url := self._whole_url(feed):
                return await self._read(FeedAddress.parse(url), state)
            kind, reason = "key", NEEDS_PASSWORD
        except FetchError as error:
            kind, reason, retry_after = error.kind, str(error), error.retry_after
        except NewsglobeError as error:
            kind, reason = "content", str(error)
        except Exception as error:
            # No feed may stop the others. The error's text could quote the address, so only its type is kept.
            kind, reason = "unexpected", f"reading the feed failed with {type(error).__name__}"
        metrics.POLLS.labels("failed").inc()
        metrics.ERRORS.labels(kind).inc()
        if not state.failures or reason != state.last_error:
            log.warning("a feed failed", feed=feed.url, error=reason)
        return self._schedule.after_failure(state, reason, retry_after, datetime.now(UTC))

    async def _read(self, address: FeedAddress, state: FeedState) -> FeedState:
        in_full = self._schedule.wants_full_fetch(state, datetime.now(UTC))
        conditions = (None, None) if in_full else (state.etag, state.last_modified)
        new_dates: list[datetime] = []
        async with AsyncExitStack() as held:
            # The host's turn comes first, so that feeds waiting for a slow host hold no slot.
            async with self._hosts[address.host]:
                await held.enter_async_context(self._slots)
                with metrics.FETCH_SECONDS.time():
                    response = await fetch(self._session, address, *conditions)
            changed = False
            if response.body is not None:
                digest = blake2b(response.body, digest_size=12).hexdigest()
                changed = digest != state.digest
                validators = {"etag": response.etag, "last_modified": response.last_modified}
                state = state.model_copy(
                    update={**validators, "digest": digest, "last_full": datetime.now(UTC)}
                )
                if changed or self._schedule.wants_reading_again(state, datetime.now(UTC)):
                    loop = asyncio.get_running_loop()
                    state.title, entries = await loop.run_in_executor(
                        self._parsers, _parse, response, address
                    )
                    new_dates = (await self._writer.publish(state, entries)).new_dates
                    state.last_read = datetime.now(UTC)
        metrics.POLLS.labels("changed" if changed else "unchanged").inc()
        if state.failures:
            log.info("a feed works again", feed=address.shown)
        return self._schedule.after_success(state, new_dates, datetime.now(UTC))


def _parse(response: FetchedPage, address: FeedAddress) -> tuple[str | None, list[MarkedEntry]]:
    feed = parse_feed(response.body or b"", address=address, charset=response.charset)
    return feed.title, mark_entries(feed.entries)
