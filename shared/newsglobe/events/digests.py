"""The little that grouping needs to keep of an item."""

from datetime import UTC, datetime
from typing import Any, NamedTuple, Self

import orjson

from newsglobe.messages.items import Labelled
from newsglobe.reading.feeds.links import clean_link, site_of
from newsglobe.text.language import language_of
from newsglobe.text.story import story_of
from newsglobe.text.units import headline_of

UNDATED = -100
"""Stands for the day of undated items. Days are ordinals, so it is far from any."""

# A lead tells the happening in its first words, and adds background that other happenings share.
_TEXT_CHARACTERS = 240
_SOURCE_CHARACTERS, _URL_CHARACTERS = 200, 2048


class ItemDigest(NamedTuple):
    """An item's opening words and label. Digests sort by time, and then by id."""

    time: float
    """In Unix seconds, and 0 if `day` is UNDATED."""
    id: str
    day: int
    source: str | None
    title: str
    lead: str
    url: str | None
    story: str
    language: str
    country: str | None
    confidence: float
    place: dict[str, Any] | None

    @classmethod
    def of(cls, item: Labelled, time: datetime | None) -> Self:
        """Return the digest of an item that counts at this time."""
        return cls(
            time.timestamp() if time else 0.0,
            item.id,
            time.toordinal() if time else UNDATED,
            (item.source or site_of(clean_link(item.url or "") or ""))[:_SOURCE_CHARACTERS] or None,
            headline_of(item)[:_TEXT_CHARACTERS],
            (item.summary or item.body or "").strip()[:_TEXT_CHARACTERS],
            item.url if len(item.url or "") <= _URL_CHARACTERS else None,
            story_of(item),
            language_of(item),
            item.country,
            round(item.confidence, 1),
            item.place.model_dump() if item.place else None,
        )

    @property
    def moment(self) -> datetime | None:
        """The item's time, or None if it is undated."""
        return None if self.day == UNDATED else datetime.fromtimestamp(self.time, UTC)

    def encode(self) -> bytes:
        """Return the digest as JSON."""
        return orjson.dumps(tuple(self))

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Read what `encode` gave."""
        return cls._make(orjson.loads(data))
