"""What users have said about labels: one item's country, or the country of a name."""

from datetime import UTC, datetime
from typing import Self
from unicodedata import normalize

from pydantic import BaseModel, ConfigDict, Field, model_validator

from newsglobe.messages.base import CollectionName, Message, UtcTime
from newsglobe.messages.items import item_key

# On an item that is sent round again: the offset up to which `corrections` must be read first.
CORRECTIONS_HEADER = "newsglobe-corrections"
# Opens the key of a second copy of a correction, which stays until the stored labels have followed it.
UNFINISHED = b"unfinished/"


class Correction(Message):
    """The country of one item, or of a taught name. It has either `collection` and `id`, or `name`."""

    collection: CollectionName | None = None
    id: str | None = None
    name: str | None = Field(None, pattern=r"\w", max_length=200)
    country: str | None = Field(None, description="A code or a lexicon's class; null for no country.")
    made: UtcTime = Field(default_factory=lambda: datetime.now(UTC))
    changes: int = Field(1, ge=1, lt=2**31, description="How often it was set or undone; raises revisions.")
    undone: bool = Field(False, description="An undone one is kept, so that revisions never fall.")

    @model_validator(mode="after")
    def _require_one_subject(self) -> Self:
        if bool(self.name) == bool(self.id) or bool(self.id) != bool(self.collection):
            raise ValueError("a correction needs either a collection and an id, or a name")
        return self

    @property
    def key(self) -> bytes:
        """The record key, which is the same for a name in any letter case."""
        if self.name:
            return b"name/" + " ".join(normalize("NFKC", self.name).casefold().split()).encode()
        return correction_key(item_key(self.collection or "", self.id or ""))


class AppliedCorrections(BaseModel):
    """What the tokenizer knew of the corrections when it read an item."""

    model_config = ConfigDict(defer_build=True)

    offset: int = Field(description="How far it had read `corrections`.")
    changes: int = Field(description="Those of the item's own correction and of all taught names.")
    country: str | None = None
    tokens: str | None = Field(
        None, description="Only of a corrected item: its tokens as its text gives them."
    )


def correction_key(item_key: bytes) -> bytes:
    """Return the key on `corrections` for the item with this key."""
    return b"item/" + item_key
