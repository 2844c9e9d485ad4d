"""Published Newsmap scores: a version is its chunks, followed by a manifest."""

from datetime import date
from typing import Any, Self

import orjson
from pydantic import Field

from newsglobe.messages.base import CollectionName, Message, UtcTime

# Apart, so that a reader learns of every version without downloading them all.
MANIFEST_PARTITION = 0
CHUNK_PARTITION = 1


class _OfVersion(Message):
    collection: CollectionName
    day: date = Field(description="The last day of the window.")
    number: int = Field(description="Rises with every version. For one day, the highest wins.")

    @property
    def name(self) -> str:
        """Return the version's name, which a label's `dictionary` field gives."""
        return f"{self.day}.{self.number}"

    def chunk_key(self, index: int) -> bytes:
        """Return the record key of one of the version's chunks."""
        return f"{self.collection}/{self.name}/{index}".encode()


class Chunk(_OfVersion):
    """Part of one version of the scores."""

    index: int
    content: dict[str, Any] = Field(description="Sparse scores, and the statistics that find names.")

    @property
    def key(self) -> bytes:
        """Return the record key."""
        return self.chunk_key(self.index)

    def encode(self) -> bytes:
        """Return the message as JSON."""
        # Twice as fast as pydantic on untyped content.
        return orjson.dumps(vars(self))

    @classmethod
    def decode(cls, data: bytes | str) -> Self:
        """Read a chunk from JSON. Raise `ValueError` if it is none."""
        return cls.model_validate(orjson.loads(data))


class Manifest(_OfVersion):
    """Says that a version is complete, and where its chunks are."""

    run: int = Field(description="Which replay or rebuild of the collection it was learned in; 0 for none.")
    items: int = Field(description="Items in the window, with the copies of a story as one.")
    names: int
    published: UtcTime
    offsets: list[int] = Field(description="Of its chunks, on partition 1.")

    @property
    def key(self) -> bytes:
        """Return the record key."""
        return f"{self.collection}/{self.name}".encode()
