"""The stored items, as the tokenizer would read them."""

from collections.abc import Iterator

from newsglobe.kafka.latest import Latest
from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.tokens import Tokenized
from newsglobe_services.runtime.tokenizing import decode_entries


def decoded(latest: Latest) -> Iterator[tuple[KafkaRecord, Tokenized | None]]:
    """Each record of `items` with its entry, or with None if it does not decode."""
    for stored in latest:
        entries, _ = decode_entries([stored])
        yield stored, next(iter(entries), None)
