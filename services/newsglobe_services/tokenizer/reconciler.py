"""Brings the stream to each item's current state, after an outside producer's records have passed.

The tokenizer handles each record on its own. That is enough for our own producers, but another may put one
item in several partitions, which have no common order, or tombstone it under a key that names no item. So
the tokenizer notes on `unchecked` where such records lie, and one replica checks them afterwards.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import islice

from newsglobe.client.current_items import CurrentItems
from newsglobe.kafka.clients import LONGEST_POLL_INTERVAL_MS, open_admin, open_consumer, open_producer
from newsglobe.kafka.compat import Poller
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip, is_own
from newsglobe.kafka.topics import Topic
from newsglobe.messages.upkeep import UncheckedRecords
from newsglobe_services.runtime.groups import RECONCILER, drain
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.records import OWN_HEADERS, Outgoing
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.tokenizer.repairs import Repair, plan_repairs


def note_unchecked(items_topic: str, records: Iterable[KafkaRecord]) -> Iterator[Outgoing]:
    """Yield a note for each partition of `items` where an outside producer wrote some of these records."""
    offsets = defaultdict(list)
    for record in records:
        if record.topic == items_topic and not is_own(record):
            offsets[record.partition].append(record.offset)
    for partition, some in offsets.items():
        note = UncheckedRecords(partition=partition, first=min(some), last=max(some))
        yield Outgoing(Topic.UNCHECKED, None, note.encode())


def keep_reconciling(settings: Settings, health: Health) -> None:
    """Check the noted records until the service stops. The group gives the notes to one replica."""
    retry_outages(health, lambda: _follow_notes(settings, health))


def _follow_notes(settings: Settings, health: Health) -> None:
    notes = open_consumer(
        settings,
        group_id=settings.group(RECONCILER),
        session_timeout_ms=9000,
        heartbeat_interval_ms=4000,
        fetch_max_wait_ms=10_000,
        retry_backoff_ms=250,
        # A check waits for the other services, however long they are away.
        max_poll_interval_ms=LONGEST_POLL_INTERVAL_MS,
    )
    with ExitStack() as stack:
        stack.callback(notes.close, autocommit=False, timeout_ms=1000)
        notes.subscribe([settings.topic(Topic.UNCHECKED)])
        poller, reconciler = Poller(notes), None
        while not health.stopping.is_set():
            records = [record for some in (poller.poll(1) or {}).values() for record in some]
            health.release()
            if records:
                # Not before the first note, so that a pipeline with no outside producer pays nothing.
                reconciler = reconciler or stack.enter_context(closing(Reconciler(settings, health)))
                reconciler.check([note for r in records if (note := decode_or_skip(UncheckedRecords, r))])
                notes.commit(timeout_ms=20_000)


class Reconciler:
    """Holds the history of all items, without their text, and sends the repairs that it calls for."""

    def __init__(self, settings: Settings, health: Health) -> None:
        self._settings, self._health = settings, health
        with ExitStack() as stack:
            self._admin = stack.enter_context(open_admin(settings))
            self._producer = open_producer(settings, delivery_timeout_ms=60_000, metadata_max_age_ms=10_000)
            stack.callback(self._producer.close, timeout=1)
            self._reader = TopicReader(settings, Topic.ITEMS)
            stack.callback(lambda: self._reader.close())
            self._items = CurrentItems(keep_values=False)
            stack.callback(lambda: self._items.close())
            self.close = stack.pop_all().close

    def check(self, notes: list[UncheckedRecords]) -> None:
        """Repair the items that the noted records concern, once the services are done with those."""
        # A run can hold up the classifier's offsets for long, and asking often would slow live items.
        if drain(self._admin, self._settings, lambda: not self._health.stopping.wait(1)):
            raise Stopping
        self._catch_up()
        keys = {key for note in notes for key in self._items.concerned(note.partition, note.first, note.last)}
        repairs = [repair for key in keys for repair in plan_repairs(key, self._items.history(key))]
        values = self._read_values(repairs)
        deliveries = [
            self._producer.send(
                self._settings.topic(topic),
                key=key,
                value=value,
                partition=partition,
                timestamp_ms=round(source.sent * 1000),
                headers=OWN_HEADERS,
            )
            for topic, key, source, partition in repairs
            if (value := values.get((source.partition, source.offset))) or source.revision is None
        ]
        for delivery in deliveries:
            delivery.get()

    def _catch_up(self) -> None:
        if self._reader.is_replaced(self._reader.offsets):
            old = self._reader, self._items
            self._reader, self._items = (
                TopicReader(self._settings, Topic.ITEMS),
                CurrentItems(keep_values=False),
            )
            for part in old:
                part.close()
        records = self._reader.catch_up()
        while batch := list(islice(records, 500)):
            self._items.add(batch)
            time.sleep(0.03)  # Half of the time is left to the tokenizer, whose process this is.

    def _read_values(self, repairs: list[Repair]) -> dict[tuple[int, int], bytes | None]:
        """A record that was compacted away meanwhile is left out."""
        wanted = {(r.source.partition, r.source.offset) for r in repairs if r.source.revision is not None}
        values = {}
        for partition in {partition for partition, _ in wanted}:
            with TopicReader(self._settings, Topic.ITEMS, partitions=[partition]) as reader:
                for place in sorted(place for place in wanted if place[0] == partition):
                    if place not in values:
                        reader.seek(*place)
                        for record in reader.read_until({partition: place[1] + 1}):
                            if (partition, record.offset) in wanted:
                                values[partition, record.offset] = record.value
        return values
