"""The ingest service."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import structlog

from newsglobe.client.feeds import add_feeds, read_subscriptions
from newsglobe.reading.feeds.feed_list import read_feed_list
from newsglobe_services.ingest import metrics
from newsglobe_services.ingest.fetch import open_session
from newsglobe_services.ingest.poller import Poller
from newsglobe_services.ingest.publisher import Publisher
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.ingest.share import Share, follow_share
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.retry import retry_outages

SHIPPED_LIST = Path(__file__).with_name("world-news.txt")
_HOUSEKEEPING_SECONDS = 30

log = structlog.get_logger()


def run() -> None:
    settings = IngestSettings()
    health = start_service(settings, "ingest")
    retry_outages(health, lambda: subscribe_at_start(settings))
    publisher = Publisher(settings, health)
    publishing = spawn(publisher.run, "publisher")
    asyncio.run(_serve(settings, health, publisher))
    publisher.finish()
    publishing.join()


def subscribe_at_start(settings: IngestSettings) -> None:
    """Adds the listed feeds that were never subscribed to, so that one which the user removed stays away."""
    known = {feed.id: feed for feed in read_subscriptions(settings)}
    if settings.feeds is None and known:
        return
    listed = read_feed_list(settings.feeds or SHIPPED_LIST)
    for fault in listed.faults:
        log.warning("skipped a line of the feed list", fault=fault)
    add_feeds(settings, [address for address in listed.addresses if address.id not in known])


async def _serve(settings: IngestSettings, health: Health, publisher: Publisher) -> None:
    loop = asyncio.get_running_loop()
    # Names are looked up on these threads, and a few dead name servers would fill the usual handful.
    loop.set_default_executor(ThreadPoolExecutor(64))
    async with open_session(settings.allow_private_feeds) as session, asyncio.TaskGroup() as tasks:
        poller = Poller(settings, session, publisher, tasks)
        metrics.FAILING.set_function(poller.failing)

        def take(share: Share) -> None:
            if not health.stopping.is_set():
                poller.take(share)

        sharing = spawn(
            lambda: follow_share(settings, health, lambda share: loop.call_soon_threadsafe(take, share)),
            "share",
        )
        housekeeping = tasks.create_task(_keep_house(health, poller, publisher))
        while not health.stopping.is_set():
            await asyncio.sleep(1)
        housekeeping.cancel()
        poller.take(Share([], []))
        await asyncio.to_thread(sharing.join)


async def _keep_house(health: Health, poller: Poller, publisher: Publisher) -> None:
    while True:
        health.beat()
        await asyncio.sleep(_HOUSEKEEPING_SECONDS)
        # Passes through the publisher, so the next beat shows that it still moves.
        await publisher.expire(poller.removed_feeds)
