"""Reads back items that ingest has sent, since it keeps none of their text."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.feeds import Sighting
from newsglobe.messages.items import Item, item_key, read_item

# A record's time can lie before its revision, which steps ahead with each edit in one second.
_SLACK = timedelta(seconds=10)
_MOST_BYTES_KEPT = 16 * 2**20


class SentItems:
    """Finds an item on `items` by the time at which it was last sent."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._reader: TopicReader | None = None
        # The writer's present batch, and the records that the last search passed.
        self._unsent: dict[str, Item] = {}
        self._passed: dict[bytes | None, bytes] = {}

    def note(self, items: Sequence[Item]) -> None:
        """Remember items that Kafka does not have yet."""
        self._unsent |= {item.id: item for item in items}

    def clear(self) -> None:
        """Drop all text from memory, once Kafka has the batch."""
        self._unsent.clear()
        self._passed.clear()

    def find(self, sightings: Sequence[Sighting]) -> Item | None:
        """Return a copy of the item that has these sightings, or None if Kafka does not have it."""
        item_id, revision = sightings[0].item, max(seen.revision for seen in sightings)
        if item_id in self._unsent:
            return self._unsent[item_id].model_copy()
        key = item_key(LIVE, item_id)
        if item := _item_from(self._passed.get(key), revision):
            return item
        reader = self._reader = self._reader or TopicReader(self._connection, Topic.ITEMS, from_end=True)
        # The revision of an edit is its time.
        sent = max(datetime.fromtimestamp(revision, UTC), min(seen.first_seen for seen in sightings))
        reader.seek_time(sent - _SLACK)
        self._passed.clear()
        room = _MOST_BYTES_KEPT
        for record in reader.catch_up():
            if record.key == key and (item := _item_from(record.value, revision)):
                return item
            if record.value and (room := room - len(record.value)) > 0:
                self._passed[record.key] = record.value
        return None


def _item_from(value: bytes | None, lowest_revision: int) -> Item | None:
    with suppress(ValueError):
        if value and (item := read_item(value)).revision >= lowest_revision:
            return item
    return None
