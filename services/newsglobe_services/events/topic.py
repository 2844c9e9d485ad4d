"""Writes to the `events` topic, and reads what other processes wrote there."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any
from uuid import uuid4

import orjson
from prometheus_client import Counter

from newsglobe.events.ledger import EventChange
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import item_key
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.projection import StateLostError
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

SCHEMA = "CREATE TABLE events_topic (topic_id TEXT PRIMARY KEY, offsets BLOB NOT NULL);"

_TOPIC_CHECK_SECONDS = 30

PUBLISHED = Counter("newsglobe_events_published", "Records that this process has sent to `events`.")


class EventsTopic:
    """The record of which ids were given out, so that they outlive a process and its file.

    Raises `StateLostError` once the topic is not the one that the database has followed.
    """

    def __init__(self, settings: Settings, health: Health, database: sqlite3.Connection) -> None:
        self._health, self._db, self._name = health, database, settings.topic(Topic.EVENTS)
        topic_id, saved = database.execute("SELECT * FROM events_topic").fetchone() or (None, b"[]")
        self._saved: dict[int, int] = dict(orjson.loads(saved))
        self._reader = retry_outages(
            health, lambda: TopicReader(settings, Topic.EVENTS, self._saved, follow=True)
        )
        self._is_same_topic = topic_id in (None, self._reader.topic_id)
        self._producer = retry_outages(health, lambda: open_producer(settings))
        self._signature = ("newsglobe-writer", uuid4().hex.encode())
        self._next_check = 0.0

    def close(self) -> None:
        """Close the connections."""
        self._reader.close()
        self._producer.close(timeout=1)

    def read_others(self) -> Iterator[KafkaRecord]:
        """Yield the new records of other processes, and then note the offsets in the caller's transaction."""
        reader = self._reader
        if time.monotonic() > self._next_check:
            if not self._is_same_topic or retry_outages(
                self._health, lambda: reader.is_replaced(self._saved)
            ):
                raise StateLostError("the topic of events was made anew or restored")
            self._next_check = time.monotonic() + _TOPIC_CHECK_SECONDS
        ends = retry_outages(self._health, reader.end_offsets)
        while not reader.reached(ends):
            if not (records := reader.poll()):
                retry_outages(self._health, reader.end_offsets)  # Reports an outage.
            yield from (record for record in records if self._signature not in record.headers)
        if reader.offsets != self._saved:
            self._saved = dict(reader.offsets)
            row = (reader.topic_id, orjson.dumps(list(self._saved.items())))
            self._db.execute("INSERT OR REPLACE INTO events_topic VALUES (?, ?)", row)

    def publish(self, collection: str, changes: Iterable[EventChange]) -> int:
        """Send the changes, and return how many there were once Kafka has them all."""

        def send(change: EventChange) -> Any:
            key, value = item_key(collection, change.id), change.event and change.event.encode()
            return self._producer.send(self._name, key=key, value=value, headers=[self._signature])

        deliveries = [retry_outages(self._health, partial(send, change)) for change in changes]
        if deliveries:
            retry_outages(self._health, lambda: self._producer.flush(5))
        for delivery in deliveries:
            delivery.get()
        PUBLISHED.inc(len(deliveries))
        return len(deliveries)
