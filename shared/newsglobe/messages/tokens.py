"""What the tokenizer gives the dictionary and the classifier, many items to a message."""

from datetime import date

from pydantic import BaseModel

from newsglobe.messages.base import CollectionName, Message
from newsglobe.messages.items import Item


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


class Tokenized(Countable):
    item: Item | None = None


class TokenBatch(Message):
    """Tokenized items of one input partition, in order."""

    entries: list[Tokenized]


class CountableBatch(Message):
    """A `TokenBatch` read without the items' text."""

    entries: list[Countable]
