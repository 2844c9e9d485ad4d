"""Protects the subscriptions of version 0.1.0, which hold their passwords and tokens in the clear."""

import time
from collections.abc import Collection

import structlog
from pydantic import ValidationError

from newsglobe.client.feeds import read_subscriptions
from newsglobe.errors import SetupError
from newsglobe.feed_key import FeedKey, is_unprotected
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.latest import LatestRecords
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedState, Sighting, Subscription
from newsglobe_services.runtime.compaction import compact

# A subscription comes last, so that ingest finds a feed's past before it polls the feed.
_FEED_TOPICS = (Topic.FEED_ENTRIES, Topic.FEED_STATE, Topic.SUBSCRIPTIONS)
_ERASE_SECONDS = 600

log = structlog.get_logger()


class FeedUpgrade:
    """Rewrites the records of unprotected subscriptions, and those that carry the ids which change."""

    def __init__(self, key: FeedKey, unprotected: Collection[Subscription]) -> None:
        self._protected = {feed.id.encode(): key.protect(feed) for feed in unprotected}

    def rewrite(self, topic: Topic, key: bytes, value: bytes) -> tuple[bytes, bytes]:
        """Return a record's new key and value. A record of any other feed or topic stays as it is."""
        feed = self._protected.get(key.partition(b"/")[0]) if topic in _FEED_TOPICS else None
        if feed is None:
            return key, value
        if topic is Topic.SUBSCRIPTIONS:
            return feed.id.encode(), feed.encode()
        try:
            if topic is Topic.FEED_STATE:
                return feed.id.encode(), FeedState.decode(value).model_copy(update={"id": feed.id}).encode()
            sighting = Sighting.decode(value).model_copy(update={"feed": feed.id})
        except ValidationError:
            return key, value
        return sighting.key, sighting.encode()


def protect_subscriptions(connection: Connection) -> None:
    """Replace each unprotected subscription, keeping the feed's state. If interrupted, it can be run again.

    Without a key it only warns, since a key made here might lie on a disk that a restart wipes.
    """
    unprotected = list(filter(is_unprotected, read_subscriptions(connection)))
    if not unprotected:
        return
    if (key := FeedKey.load(connection)) is None:
        log.warning("feed passwords are stored unencrypted: set NEWSGLOBE_SECRET_KEY", feeds=len(unprotected))
        return
    upgrade = FeedUpgrade(key, unprotected)
    for topic in _FEED_TOPICS:
        records: list[tuple[bytes, bytes | None]] = []
        old_keys = []
        with LatestRecords.of(connection, topic) as stored:
            for old in ((record.key or b"", record.value or b"") for record in stored):
                if (new := upgrade.rewrite(topic, *old)) != old:
                    records.append(new)
                    old_keys += [old[0]] * (new[0] != old[0])
        write_records(connection, topic, records)
        write_records(connection, topic, [(old_key, None) for old_key in old_keys])


def erase_replaced_subscriptions(connection: Connection) -> None:
    """Have Kafka drop from its disk any unprotected subscription that a later record has replaced."""
    replaced = False
    last: dict[bytes | None, bool] = {}
    with TopicReader(connection, Topic.SUBSCRIPTIONS) as reader:
        for record in reader.catch_up():
            replaced |= last.get(record.key, False)
            feed = decode_or_skip(Subscription, record)
            last[record.key] = feed is not None and is_unprotected(feed)
    if not replaced:
        return
    try:
        is_done = compact(connection, _FEED_TOPICS, time.monotonic() + _ERASE_SECONDS)
    except SetupError as error:
        log.warning("old copies of feed passwords stay until Kafka compacts them", reason=str(error))
        return
    log.info(
        "erased old copies of feed passwords" if is_done else "Kafka has yet to erase old feed passwords"
    )
