"""Polls this replica's feeds, each in a task of its own."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from hashlib import blake2b
from typing import TypeVar
from urllib.parse import urlsplit

import aiohttp
import structlog

from newsglobe.errors import NewsglobeError, SetupError
from newsglobe.feed_key import NEEDS_PASSWORD, FeedKey, whole_url
from newsglobe.fetching.articles import ArticleFetcher
from newsglobe.fetching.fetch import FetchedPage, fetch
from newsglobe.fetching.session import FetchError
from newsglobe.fetching.sitemaps import follow_index, read_page
from newsglobe.messages.feeds import FeedState, Subscription
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import Feed
from newsglobe.reading.feeds.identity import mark_entries
from newsglobe_services.ingest import metrics
from newsglobe_services.ingest.articles import ArticleQueue
from newsglobe_services.ingest.assignment import FeedAssignment
from newsglobe_services.ingest.entries.changes import FeedChanges
from newsglobe_services.ingest.entries.writer import ItemWriter
from newsglobe_services.ingest.regrouping import Regrouper
from newsglobe_services.ingest.schedule import PollSchedule
from newsglobe_services.ingest.settings import IngestSettings

# Bounds the sockets, and the bodies held while Kafka is away.
_MOST_POLLS_AT_ONCE = 256
# Several, so that small feeds do not queue behind a huge one.
_PARSING_THREADS = 3

T = TypeVar("T")

log = structlog.get_logger()


def _log_fields(feed: Subscription) -> dict[str, str | None]:
    """Logs travel far, and any word of a path may be a token, so they name a feed by its id and host."""
    return {"feed": feed.id, "host": urlsplit(feed.url).hostname}


class FeedPoller:
    """Polls each assigned feed when it is due, and hands what it reads to the writer."""

    def __init__(
        self,
        settings: IngestSettings,
        session: aiohttp.ClientSession,
        writer: ItemWriter,
        regrouper: Regrouper,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._settings = settings
        self._session = session
        self._writer = writer
        self._regrouper = regrouper
        self._tasks = tasks
        self._articles = ArticleQueue(ArticleFetcher(session, settings.article_interval), writer, tasks)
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
        for feed in assignment.subscriptions:
            state = self._states.setdefault(feed.id, FeedState(id=feed.id, groups=feed.groups))
            if self._regrouper.follow(feed, state):
                self.save([feed.id])
        wanted = {feed.id: feed for feed in assignment.subscriptions if feed.active and not feed.paused}
        self._articles.keep_only({feed.id for feed in wanted.values() if feed.fetch_articles})
        self.removed_feeds = [feed.id for feed in assignment.subscriptions if not feed.active]
        for feed, task in list(self._running.values()):
            if wanted.get(feed.id) != feed:
                task.cancel()
                del self._running[feed.id]
        for feed in wanted.values():
            if feed.id not in self._running:
                self._running[feed.id] = (feed, self._tasks.create_task(self._follow(feed)))
        metrics.FEEDS.set(len(wanted))

    def save(self, feed_ids: Iterable[str]) -> None:
        """Queue the states of these feeds for writing."""
        for feed_id in feed_ids:
            state = self._states[feed_id]
            state.groups = self._regrouper.stored_groups(feed_id)
            state.article_error = self._articles.errors.get(feed_id, state.article_error)
            self._writer.save(state.model_copy())

    def failing(self) -> int:
        """Return the number of feeds whose last poll failed."""
        return sum(self._states[feed_id].failures > 0 for feed_id in list(self._running))

    async def _follow(self, feed: Subscription) -> None:
        if feed.fetch_articles or "#encoding=" in feed.url:
            # Waiting articles are not stored, and the encoding may be new, so all the feed is read.
            self._states[feed.id].last_full = self._states[feed.id].last_read = None
        due = self._schedule.first_poll(feed, self._states[feed.id], datetime.now(UTC))
        with suppress(SetupError):  # The poll reports it.
            due = due if self._whole_url(feed) else datetime.now(UTC)
        while True:
            await asyncio.sleep((due - datetime.now(UTC)).total_seconds())
            state = self._states[feed.id] = await self._poll(feed, self._states[feed.id])
            self.save([feed.id])
            due = state.next_poll or due

    def _whole_url(self, feed: Subscription) -> str | None:
        # The key is read anew, since the first `feeds add` with a secret may have made it.
        return whole_url(feed, FeedKey.load(self._settings) if feed.encrypted_url else None)

    async def _poll(self, feed: Subscription, state: FeedState) -> FeedState:
        retry_after = None
        try:
            if url := self._whole_url(feed):
                return await self._read(feed, FeedAddress.parse(url), state)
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
            log.warning("a feed failed", **_log_fields(feed), error=reason)
        return self._schedule.after_failure(state, reason, retry_after, datetime.now(UTC))

    async def _read(self, feed: Subscription, address: FeedAddress, state: FeedState) -> FeedState:
        in_full = self._schedule.wants_full_fetch(state, datetime.now(UTC))
        conditions = (None, None) if in_full else (state.etag, state.last_modified)
        changes = FeedChanges()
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
                    document = await self._parse(response, address)
                    if document.sitemaps:
                        # An index may stay the same while its sitemaps change.
                        state.etag = state.last_modified = state.digest = None
                        # Each of its sitemaps waits for its host's turn, which comes before a slot.
                        await held.aclose()
                        document = await follow_index(document, address, self._read_sitemap)
                    entries = await self._in_thread(partial(mark_entries, document.entries))
                    changes = await self._writer.publish(state, entries)
                    state.title, state.last_read = document.title, datetime.now(UTC)
                    state.warning = document.warning
        if feed.fetch_articles and changes.entries:
            self._articles.add(await self._writer.wanted_articles(feed.id, changes.entries), address)
        metrics.POLLS.labels("changed" if changed else "unchanged").inc()
        if state.failures:
            log.info("a feed works again", **_log_fields(feed))
        return self._schedule.after_success(state, changes.new_dates, datetime.now(UTC))

    async def _read_sitemap(self, address: FeedAddress) -> Feed:
        async with self._hosts[address.host], self._slots:
            return await self._parse(await fetch(self._session, address), address)

    async def _parse(self, response: FetchedPage, address: FeedAddress) -> Feed:
        return await self._in_thread(partial(read_page, response, address))

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._parsers, work)
