"""A small compacted topic, held as its latest message for each key."""

import logging
from collections.abc import Iterable
from typing import Generic, TypeVar

from pydantic import ValidationError

from newsglobe.kafka.connection import Connection
from newsglobe.kafka.follower import scan
from newsglobe.kafka.record import Record
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import Message, explain

M = TypeVar("M", bound=Message)


def decode_or_skip(model: type[M], record: Record) -> M | None:
    """For readers that own no input, and so have nothing to dead-letter. None for a tombstone too."""
    try:
        return None if record.value is None else model.decode(record.value)
    except ValidationError as error:
        origin = f"{record.topic}[{record.partition}]@{record.offset}"
        logging.getLogger(__name__).warning("skipped %s: %s", origin, explain(error))
        return None


class Table(Generic[M]):
    def __init__(self, model: type[M]) -> None:
        self._model = model
        self.rows: dict[bytes, M] = {}

    def apply(self, records: Iterable[Record]) -> None:
        for record in records:
            if record.value is None:
                self.rows.pop(record.key or b"", None)
            elif message := decode_or_skip(self._model, record):
                self.rows[record.key or b""] = message


def read_table(connection: Connection, topic: Topic, model: type[M]) -> dict[bytes, M]:
    table = Table(model)
    with scan(connection, topic) as follower:
        table.apply(follower.catch_up())
    return table.rows
