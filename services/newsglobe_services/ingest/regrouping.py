"""Sends a feed's stored items again when its groups change, so that `group:` finds its whole past."""

import threading
from collections.abc import Callable, Collection
from functools import partial
from itertools import islice

import structlog

from newsglobe.client.current_items import CurrentItems
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.feeds import FeedState, Subscription
from newsglobe.messages.items import Item, item_key
from newsglobe_services.ingest.entries.writer import ItemWriter
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages

_ITEMS_AT_ONCE = 500

log = structlog.get_logger()


class Regrouper:
    """Knows which groups each feed's stored items have, and updates them from the thread of `run`."""

    def __init__(self, connection: Connection, health: Health, writer: ItemWriter) -> None:
        self._connection, self._health, self._writer = connection, health, writer
        self._changed = threading.Condition()
        self._wanted: dict[str, list[str]] = {}
        self._waiting: set[str] = set()
        self._stored: dict[str, list[str] | None] = {}

    def follow(self, feed: Subscription, state: FeedState) -> bool:
        """Note a feed's groups, and return whether its stored items now have to be sent again."""
        with self._changed:
            is_changed = self._wanted.get(feed.id, state.groups) != feed.groups
            self._wanted[feed.id] = feed.groups
            self._stored.setdefault(feed.id, state.groups)
            if is_changed:
                self._stored[feed.id] = None
                self._waiting.add(feed.id)
                self._changed.notify()
        return is_changed

    def stored_groups(self, feed_id: str) -> list[str] | None:
        """Return the groups that a feed's stored items have, or None while they are changing."""
        return self._stored[feed_id]

    def run(self, on_done: Callable[[Collection[str]], object]) -> None:
        """Regroup for ever. Feeds that change together share one reading of `items`."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                feeds, self._waiting = self._waiting, set()
            items = retry_outages(self._health, partial(self._send_again, feeds))
            log.info("regrouped stored items", feeds=len(feeds), items=items)
            with self._changed:
                self._stored |= {feed: self._wanted[feed] for feed in feeds - self._waiting}
            on_done(feeds)

    def _send_again(self, feeds: set[str]) -> int:
        # An item names only the feeds that had shown it when it was last sent, and those of 0.1.0 none.
        remembered, live, sent = self._writer.items_of(feeds), item_key(LIVE, ""), 0
        with (
            TopicReader(self._connection, Topic.ITEMS) as reader,
            CurrentItems(
                record for record in reader.catch_up() if (record.key or b"").startswith(live)
            ) as stored,
        ):
            items = (Item.decode(record.value or b"") for record in stored)
            theirs = (item for item in items if item.id in remembered or not feeds.isdisjoint(item.feeds))
            while some := list(islice(theirs, _ITEMS_AT_ONCE)):
                sent += self._writer.regroup(some)
        return sent
