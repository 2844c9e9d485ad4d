"""The stored items, as the tokenizer would read them."""

from collections.abc import Iterator

from newsglobe.client.latest import Latest, Stored
from newsglobe.messages.tokens import Tokenized
from newsglobe_services.runtime.records import Record
from newsglobe_services.runtime.tokenizing import decode_entries


def decoded(latest: Latest) -> Iterator[tuple[Stored, Tokenized | None]]:
    """Each record of `items` with its entry, or with None if it does not decode."""
    for stored in latest:
        key, value, partition, offset, sent, headers = stored
        entries, _ = decode_entries([Record("", partition, offset, sent / 1000, key, value, headers)])
        yield stored, next(iter(entries), None)
