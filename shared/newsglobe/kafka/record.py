"""A Kafka record, whichever client read it, and how to decode it."""

import logging
import time
from collections.abc import Sequence
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import ValidationError

from newsglobe.messages.base import Message, explain

M = TypeVar("M", bound=Message)

# Marks the stand-in for a record that is too large to read, and holds the reason.
UNREADABLE_HEADER = "newsglobe-unreadable"
_CLOCK_SKEW_SECONDS = 24 * 3600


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

    @classmethod
    def received(cls, fetched: Any, sent: float) -> Self:
        """Return a client's own record as ours. A time that is missing or cannot be true becomes now."""
        now = time.time()
        sent = sent if 0 <= sent <= now + _CLOCK_SKEW_SECONDS else now
        headers = [(name, value or b"") for name, value in fetched.headers] if fetched.headers else ()
        return cls(
            fetched.topic, fetched.partition, fetched.offset, sent, fetched.key, fetched.value, headers
        )


def is_own(record: KafkaRecord) -> bool:
    """Say whether Newsglobe wrote the record, as any header of ours shows."""
    return any(name.startswith("newsglobe-") for name, _ in record.headers)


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
