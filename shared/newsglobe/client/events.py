"""Reads the events of a running pipeline."""

import time
from collections.abc import Container, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, date, datetime
from functools import cache, partial

from newsglobe.errors import NotFoundError, UnavailableError
from newsglobe.events.index import EventIndex, follow_merges
from newsglobe.events.selection import EventSelection
from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.event_records import PART_MARK, EventDecoder
from newsglobe.kafka.latest import LatestRecords
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.events import Event, GroupedItem
from newsglobe.messages.items import item_key, split_key
from newsglobe.messages.operations import Heartbeat

_LONGEST_WAIT_SECONDS = 300


class EventFinder:
    """Fetches single events from the topic. It keeps no text, and reads nothing until it is asked."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._topic_id = connection, ""
        self._read_to: dict[int, int] = {}
        self._records: dict[str, dict[str, tuple[int, int]]] = {}
        """For each collection and id, the partition and offset of the event's latest record."""

    def item_ids(self, collection: str | None, event_id: str) -> list[str]:
        """Return the ids of an event's items, or raise `NotFoundError`. The collection is by default any."""
        self._catch_up()
        holding = (name for name in sorted(self._records) if event_id in self._records[name])
        event = follow_merges(partial(self._fetch, collection or next(holding, LIVE)), event_id)
        return [item.id for item in event.items]

    def _catch_up(self) -> None:
        with TopicReader(self._connection, Topic.EVENTS, self._read_to) as reader:
            if reader.topic_id != self._topic_id:
                self._topic_id, self._records = reader.topic_id, {}
                for partition in reader.offsets:
                    reader.seek(partition, 0)
            for record in reader.catch_up():
                collection, event_id = split_key(record.key or b"")
                records = self._records.setdefault(collection, {})
                records[event_id] = (record.partition, record.offset)
                if record.value is None:
                    del records[event_id]
            self._read_to = dict(reader.offsets)

    def _fetch(self, collection: str, event_id: str) -> Event | None:
        if event_id not in self._records.get(collection, ()):
            return None
        records = self._records[collection]
        partition, offset = records.get(f"{event_id}{PART_MARK}1", records[event_id])
        with TopicReader(
            self._connection, Topic.EVENTS, {partition: offset}, partitions=[partition]
        ) as reader:
            events = EventDecoder().read(reader.catch_up())
            return next((event for *key, event in events if key == [collection, event_id]), None)


@contextmanager
def stored_events(
    connection: Connection,
    collection: str | None = None,
    day: date | None = None,
    country: str | None = None,
    query: str = "",
) -> Iterator[EventSelection]:
    """Give the events of a collection, once they take in every item that is labelled now.

    The default collection is `live` or, while that has no event, the archive that changed last.
    Raises `UnavailableError` if the events service is not running, and `NotFoundError` for a wrong name.
    """
    with (
        closing(EventIndex()) as index,
        TopicReader(connection, Topic.EVENTS) as reader,
        ExitStack() as stack,
    ):
        decoder = EventDecoder()
        index.update(decoder.read(reader.catch_up()))
        with TopicReader(connection, Topic.CLASSIFIED) as labelled:
            ends = labelled.end_offsets()
        awaited = [collection] if collection else [LIVE] if LIVE in index.collections() else None
        wait_for_grouping(connection, awaited, ends, _LONGEST_WAIT_SECONDS)
        index.update(decoder.read(reader.catch_up()))
        names = index.collections()
        name = collection or (LIVE if LIVE in names or not names else names[0])
        labels = cache(lambda: stack.enter_context(LatestRecords.of(connection, Topic.CLASSIFIED)))

        def read_items() -> Iterator[GroupedItem]:
            return labels().messages(GroupedItem, item_key(name, ""))

        if name not in (LIVE, *names) and not any(read_items()):
            raise NotFoundError(
                f"there is no collection {name}; those with events: {', '.join(names) or 'none'}"
            )
        yield EventSelection(index, name, read_items, day, country, query)


def wait_for_grouping(
    connection: Connection, collections: Container[str] | None, ends: Mapping[int, int], seconds: float
) -> None:
    """Wait until the events of these collections, or of all, take in `classified` up to these offsets.

    Raises `UnavailableError` after `seconds`, or at once if the events service is not running.
    """
    heartbeats, deadline = LatestMessages(Heartbeat), time.monotonic() + seconds
    with TopicReader(connection, Topic.HEARTBEATS) as reader:
        while time.monotonic() < deadline:
            heartbeats.apply(reader.catch_up())
            beats = [beat for beat in heartbeats.rows.values() if beat.service == "events"]
            if not any(beat.is_recent(datetime.now(UTC)) for beat in beats):
                raise UnavailableError("the events service is not running: see `newsglobe status`")
            # A collection is pending for ever in the replicas that do not group it.
            pending = [
                {name for name in progress.pending if collections is None or name in collections}
                for progress in (beat.grouping for beat in beats)
                if progress and all(progress.offsets.get(number, 0) >= end for number, end in ends.items())
            ]
            if pending and not set.intersection(*pending):
                return
            time.sleep(0.1)
    raise UnavailableError("the events service is still grouping the items")
