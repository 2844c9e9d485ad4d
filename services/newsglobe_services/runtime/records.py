"""What a service takes in and gives out."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic

# On items from a backup. One whose label was restored with it needs no other.
RESTORED_HEADER = "newsglobe-restored"
LABELLED = b"labelled"
# For our own records on `items` that need no other header.
OWN_HEADERS = [("newsglobe-own", b"")]


class Outgoing(NamedTuple):
    """A handler's record to send. Without a partition, its key picks one."""

    topic: Topic
    key: bytes | None
    value: bytes | None
    partition: int | None = None


class Batching(NamedTuple):
    """Says how many records a batch holds at most, and how long it is gathered."""

    records: int
    wait_seconds: float = 0.0
    """How long to gather a batch that is not full, trading latency for less work."""
    bundle: int = 1
    """How many records a worker takes through Faust as one message, and acknowledges together."""


Handler = Callable[[list[KafkaRecord]], Iterable[Outgoing]]
