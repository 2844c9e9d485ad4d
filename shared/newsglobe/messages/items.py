"""News items, before and after labelling."""

from hashlib import blake2b
from operator import not_
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from newsglobe.messages.base import LIVE, CollectionName, Message, UtcTime

# Leaves room for an item's tokens, or its label, within a broker's default 1 MiB.
MAX_ITEM_BYTES = 256 * 1024

Unit = Literal["item", "headline", "paragraph", "sentence"]
"""A part of an item that a query or an image can take on its own."""


class Item(Message):
    """One piece of news. Only some text is required."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field("", max_length=2048, description="Unique in its collection; derived when absent.")
    source: str | None = Field(None, description="The publisher.")
    published: UtcTime | None = Field(None, description="Its day in UTC is the item's day.")
    title: str | None = None
    summary: str | None = None
    body: str | None = Field(None, description="Full text, with a blank line between paragraphs.")
    url: str | None = None
    lang: str | None = Field(None, description="A language tag such as `en` or `pt-BR`.")
    collection: CollectionName = Field(LIVE, description="`live` for feeds, else a replayed archive.")
    revision: int = Field(1, ge=0, lt=2**53, description="Higher after an edit or relabelling; highest wins.")
    first_seen: UtcTime | None = Field(None, description="When Newsglobe first saw the item.")
    story: str | None = Field(None, max_length=200, description="Shared by the copies of one wire story.")
    feeds: list[str] = Field(default_factory=list, description="The ids of feeds that listed the item.")
    groups: list[str] = Field(default_factory=list, description="Those feeds' groups, as `News / Europe`.")

    @model_validator(mode="after")
    def _require_text_and_id(self) -> Self:
        if not ((self.title or "").strip() or (self.summary or "").strip() or (self.body or "").strip()):
            raise ValueError("the item has no text: it needs a title, summary or body")
        if not self.id:
            content = (self.source, self.published, self.title, self.summary, self.body, self.url)
            self.id = blake2b("\n".join(map(str, content)).encode(), digest_size=10).hexdigest()
        return self

    @property
    def key(self) -> bytes:
        """The item's own record key, `collection/id`."""
        return item_key(self.collection, self.id)


class Place(BaseModel):
    """A town or region that an item names. The data are from GeoNames (CC BY 4.0)."""

    model_config = ConfigDict(defer_build=True)

    text: str = Field(description="The name as the item writes it.")
    name: str = Field(description="The name in GeoNames.")
    kind: Literal["town", "region"]
    country: str = Field(description="ISO 3166-1 alpha-2, or XK for Kosovo.")
    lat: float = Field(ge=-90, le=90, description="For a region, the middle of its towns.")
    lon: float = Field(ge=-180, le=180)
    id: int = Field(ge=0, lt=2**53, description="The GeoNames id.")


class Labelled(Item):
    """An item with the country and the place where its events happen."""

    country: str | None = Field(None, description="ISO 3166-1 alpha-2, XK for Kosovo, or a lexicon's class.")
    confidence: float = Field(0.0, ge=0, le=1, description="The probability that `country` is right.")
    countries: list[str] = Field(default_factory=list, description="All that apply, ranked.")
    evidence: list[str] = Field(default_factory=list, description="The names and words behind the label.")
    dictionary: str | None = Field(None, description="The version of the scores used; null for seeds alone.")
    places: list[Place] = Field(default_factory=list, description="The towns and regions named, in order.")
    place: Place | None = Field(None, description="The one where it happened, which lies in `country`.")
    corrected: bool = Field(
        False, exclude_if=not_, description="Present, and true, only if a user has set `country`."
    )


class DeletedItem(BaseModel):
    """Names an item that was forgotten or deleted, so that a copy of it can go too."""

    model_config = ConfigDict(defer_build=True)

    collection: str
    id: str
    deleted: Literal[True] = True

    @classmethod
    def of(cls, key: bytes) -> Self:
        """Return the item that a tombstone with this key deletes."""
        collection, item_id = split_key(key)
        return cls(collection=collection, id=item_id)


def read_item(value: bytes) -> Item:
    """Decode the value of a record on `items`. Raise `ValueError` if it is no item, or is too large."""
    if len(value) > MAX_ITEM_BYTES:
        raise ValueError(f"the item takes {len(value):,} bytes, and the limit is {MAX_ITEM_BYTES:,}")
    return Item.decode(value)


def item_key(collection: str, item_id: str) -> bytes:
    """Return an item's key on `items` and `classified`. A record with it and no value deletes the item."""
    return f"{collection}/{item_id}".encode()


def key_number(collection: str, item_id: str) -> int:
    """Return a signed 64-bit hash of an item's key, by which two indexes can be joined."""
    return int.from_bytes(blake2b(item_key(collection, item_id), digest_size=8).digest(), signed=True)


def is_item_key(key: bytes) -> bool:
    """Say whether a record key has the form `collection/id`."""
    collection, item_id = split_key(key)
    try:
        return Item(collection=collection, id=item_id, title="-").key == key
    except ValueError:
        return False


def split_key(key: bytes) -> tuple[str, str]:
    """Return the collection and id in an item's own key."""
    collection, _, item_id = key.decode(errors="replace").partition("/")
    return collection, item_id
