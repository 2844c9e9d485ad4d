"""The stored items, kept up to date while a run or a recount works through them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Self

from newsglobe.client.current_items import CurrentItems
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item, read_item
from newsglobe.messages.replays import date_on_arrival


class StoredItems:
    """Reads all of `items` into `current`, a temporary file, and follows the topic from there."""

    def __init__(self, connection: Connection) -> None:
        self._reader = TopicReader(connection, Topic.ITEMS, follow=True)
        self._touched: set[bytes] = set()
        try:
            self.current = CurrentItems(self._reader.catch_up())
        except BaseException:
            self._reader.close()
            raise

    def items(self) -> Iterator[Item]:
        """Yield every item, with the times that the tokenizer gives it."""
        for record in self.current:
            with suppress(ValueError):  # Such a record is a dead letter.
                yield item_of(record)

    def changes(self) -> dict[bytes, KafkaRecord | None]:
        """Return the current record of each item written since the last call, or None for a deleted one."""
        records: list[KafkaRecord] = []
        try:
            records.extend(self._reader.catch_up())
        finally:  # An outage must not lose what was read before it.
            self._touched |= self.current.add(records)
        touched, self._touched = self._touched, set()
        return {key: self.current.get(key) for key in touched}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._reader.close()
        self.current.close()


def item_of(record: KafkaRecord) -> Item:
    """Return a stored record's item, with the times that the tokenizer gives it."""
    item = read_item(record.value or b"")
    date_on_arrival(item, record.sent, record.headers)
    return item
