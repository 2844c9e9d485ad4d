"""The ingest service."""

import asyncio
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import structlog

from newsglobe.client.feeds import add_feeds, read_subscriptions
from newsglobe.feed_key import FeedKey, whole_url
from newsglobe.fetching.session import open_session
from newsglobe.kafka.topics import Topic
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed_list import read_feed_list
from newsglobe_services.ingest import metrics
from newsglobe_services.ingest.assignment import FeedAssignment, follow_assignment
from newsglobe_services.ingest.entries.writer import ItemWriter
from newsglobe_services.ingest.poller import FeedPoller
from newsglobe_services.ingest.regrouping import Regrouper
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.ingest.upgrade import erase_replaced_subscriptions, protect_subscriptions
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.share import WorkShare

SHIPPED_LIST = Path(__file__).with_name("world-news.txt")
_EXPIRE_SECONDS = 30

log = structlog.get_logger()


def run() -> None:
    """Poll feeds until the process is told to stop."""
    settings = IngestSettings()
    health = start_service(settings, "ingest")
    retry_outages(health, lambda: protect_subscriptions(settings))
    retry_outages(health, lambda: subscribe_at_start(settings))
    spawn(lambda: retry_outages(health, lambda: erase_replaced_subscriptions(settings)), "erasing")
    writer = ItemWriter(settings, health)
    publishing = spawn(writer.run, "writer")
    asyncio.run(_serve(settings, health, writer))
    writer.finish()
    publishing.join()


def subscribe_at_start(settings: IngestSettings) -> None:
    """Add the listed feeds that are new or need their password again. A feed that was removed stays away."""
    known = {feed.id: feed for feed in read_subscriptions(settings)}
    if settings.feeds is None and known:
        return
    listed = read_feed_list(settings.feeds or SHIPPED_LIST)
    for fault in listed.faults:
        log.warning("skipped a line of the feed list", fault=fault)
    key = FeedKey.load(settings)

    def is_known(address: FeedAddress) -> bool:
        feed = known.get(key.id_of(address) if key else address.id)
        return feed is not None and whole_url(feed, key) is not None

    add_feeds(settings, [address for address in listed.addresses if not is_known(address)], listed.options)


async def _serve(settings: IngestSettings, health: Health, writer: ItemWriter) -> None:
    loop = asyncio.get_running_loop()
    # Names are looked up on these threads, and a few dead name servers would fill the usual handful.
    loop.set_default_executor(ThreadPoolExecutor(64))
    async with open_session(settings.allow_private_feeds) as session, asyncio.TaskGroup() as tasks:
        regrouper = Regrouper(settings, health, writer)
        poller = FeedPoller(settings, session, writer, regrouper, tasks)
        metrics.FAILING.set_function(poller.failing)

        def take(assignment: FeedAssignment) -> None:
            if not health.stopping.is_set():
                writer.set_groups(assignment.groups)
                poller.take(assignment)

        def announce(assignment: FeedAssignment) -> None:
            loop.call_soon_threadsafe(take, assignment)

        def save_states(feed_ids: Collection[str]) -> None:
            if not health.stopping.is_set():
                loop.call_soon_threadsafe(poller.save, feed_ids)

        spawn(lambda: regrouper.run(save_states), "regrouping")
        share = WorkShare(settings, health, "ingest", Topic.SUBSCRIPTIONS)
        member = spawn(share.run, "share")
        assigning = spawn(lambda: follow_assignment(settings, health, share, announce), "assignment")
        expiring = tasks.create_task(_expire_removed_feeds(health, poller, writer))
        while not health.stopping.is_set():
            await asyncio.sleep(1)
        expiring.cancel()
        poller.take(FeedAssignment([], [], {}))
        for thread in (assigning, member):
            await asyncio.to_thread(thread.join)


async def _expire_removed_feeds(health: Health, poller: FeedPoller, writer: ItemWriter) -> None:
    while True:
        health.beat()
        await asyncio.sleep(_EXPIRE_SECONDS)
        # Passes through the writer, so the next beat shows that it still moves.
        await writer.expire(poller.removed_feeds)
