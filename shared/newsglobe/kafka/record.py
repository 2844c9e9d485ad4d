"""A Kafka record, whichever client read it."""

from collections.abc import Sequence
from typing import NamedTuple


class Record(NamedTuple):
    """A value of None is a tombstone."""

    topic: str
    partition: int
    offset: int
    sent: float
    """In Unix seconds."""
    key: bytes | None
    value: bytes | None
    headers: Sequence[tuple[str, bytes]] = ()
