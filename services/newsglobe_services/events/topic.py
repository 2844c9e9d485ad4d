"""Writes to the `events` topic, and reads what other processes wrote there."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from uuid import uuid4

import orjson
from prometheus_client import Counter

from newsglobe.events.ledger import EventChange
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.event_records import PART_MARK, EventDecoder, records_of
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.events import Event
from newsglobe.messages.items import item_key, split_key
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.projection import StateLostError
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

SCHEMA = """CREATE TABLE events_topic (topic_id TEXT PRIMARY KEY, offsets BLOB NOT NULL);
CREATE TABLE event_parts (event BLOB, key BLOB, PRIMARY KEY (event, key)) WITHOUT ROWID;"""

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
        self._next_check, self._decoder = 0.0, EventDecoder()

    def close(self) -> None:
        """Close the connections."""
        self._reader.close()
        self._producer.close(timeout=1)

    def read_others(self) -> Iterator[tuple[str, str, Event | None]]:
        """Yield what other processes have published, and note the offsets in the caller's transaction."""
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
            records = [record for record in records if self._signature not in record.headers]
            self._note_parts(record.key for record in records if record.key and record.value)
            yield from self._decoder.read(records)
        if reader.offsets != self._saved:
            self._saved = dict(reader.offsets)
            row = (reader.topic_id, orjson.dumps(list(self._saved.items())))
            self._db.execute("INSERT OR REPLACE INTO events_topic VALUES (?, ?)", row)

    def publish(self, collection: str, changes: Iterable[EventChange]) -> int:
        """Send the changes, and return how many there were once Kafka has them all."""
        # All are made before any is sent, so that they share one request.
        changes, deliveries = list(changes), []
        send = partial(self._producer.send, self._name, headers=[self._signature])
        for event_id, event in changes:
            key = item_key(collection, event_id)
            values: Mapping[bytes, bytes | None] = records_of(event) if event else {key: None}
            old_parts = self._db.execute("DELETE FROM event_parts WHERE event = ? RETURNING key", (key,))
            gone = {part: None for (part,) in old_parts if part not in values}
            self._note_parts(values)
            for each, value in {**gone, **values}.items():
                deliveries.append(retry_outages(self._health, partial(send, key=each, value=value)))
        if deliveries:
            retry_outages(self._health, lambda: self._producer.flush(5))
        for delivery in deliveries:
            delivery.get()
        PUBLISHED.inc(len(deliveries))
        return len(changes)

    def _note_parts(self, keys: Iterable[bytes]) -> None:
        """Remember the further parts of events among these keys, to delete them once their event shrinks."""
        for key in keys:
            collection, own_id = split_key(key)
            if PART_MARK in own_id:
                row = (item_key(collection, own_id.partition(PART_MARK)[0]), key)
                self._db.execute("INSERT OR IGNORE INTO event_parts VALUES (?, ?)", row)
