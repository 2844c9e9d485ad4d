"""What the tokenizer gives the dictionary and the classifier, many items to a message."""

import re
from collections import Counter
from datetime import date

from pydantic import BaseModel

from newsglobe.messages.base import LIVE, CollectionName, Message
from newsglobe.messages.corrections import AppliedCorrections
from newsglobe.messages.items import Item, item_key

ARRIVALS = "*"


class Countable(BaseModel):
    """One item's tokens. Without a day the item is forgotten; with a day but no tokens, it was rejected."""

    collection: CollectionName
    id: str
    origin: tuple[str, int, int]
    """The topic, partition and offset that the item came from."""
    run: int = 0
    revision: int = 0
    day: date | None = None
    story: str = ""
    tokens: str | None = None

    @property
    def key(self) -> bytes:
        """Return the item's record key."""
        return item_key(self.collection, self.id)


class Tokenized(Countable):
    """One item's tokens, with the item unless it is forgotten or was rejected."""

    item: Item | None = None
    corrections: AppliedCorrections | None = None


class TokenBatch(Message):
    """Tokenized items of one input partition, in order."""

    entries: list[Tokenized]

    @property
    def key(self) -> bytes:
        """Return the record key: each collection's number of entries, by which a replay paces itself.

        Live items that belong to no rebuild are counted apart, as `ARRIVALS`.
        """
        counts = Counter(
            ARRIVALS if entry.collection == LIVE and not entry.run else entry.collection
            for entry in self.entries
        )
        return "".join(f"/{collection}={entries}" for collection, entries in counts.items()).encode()


def entries_in(key: bytes | None, collection: str) -> int:
    """Return how many of a collection's entries the `TokenBatch` with this key has."""
    found = re.search(b"/%b=([0-9]+)" % re.escape(collection.encode()), key or b"")
    return int(found[1]) if found else 0


class CountableBatch(Message):
    """A `TokenBatch` read without the items' text."""

    entries: list[Countable]
