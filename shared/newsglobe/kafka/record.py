"""A Kafka record, whichever client read it, and how to decode it."""

import logging
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from newsglobe.messages.base import Message, explain

M = TypeVar("M", bound=Message)


class KafkaRecord(NamedTuple):
    """One record of a topic. A value of None is a tombstone."""

    topic: str
    partition: int
    offset: int
    sent: float
    """In Unix seconds."""
    key: bytes | None
    value: bytes | None
    headers: Sequence[tuple[str, bytes]] = ()


def decode_or_skip(model: type[M], record: KafkaRecord) -> M | None:
    """Return the record's message, or None for a tombstone or a value that does not decode.

    This is for readers that own no input, and so log a bad record instead of dead-lettering it.
    """
    try:
        return None if record.value is None else model.decode(record.value)
    except ValidationError as error:
        origin = f"{record.topic}[{record.partition}]@{record.offset}"
        logging.getLogger(__name__).warning("skipped %s: %s", origin, explain(error))
        return None
