"""Events: the items that tell of one happening."""

from pydantic import BaseModel, Field

from newsglobe.messages.base import LIVE, CollectionName, Message, UtcTime
from newsglobe.messages.items import Labelled, Place, item_key

DAYS_OPEN = 2
"""For how many days after its first an event can grow. So a long crisis is a series of events."""


class EventItem(BaseModel):
    """One of an event's items, whose text is on `classified`."""

    id: str
    source: str | None = None
    time: UtcTime | None = Field(None, description="When it was published; null if it is undated.")
    is_copy: bool = Field(False, description="Whether an earlier item of the event has the same story.")


class EventReport(EventItem):
    """One outlet's first item about an event."""

    title: str
    url: str | None = None


class Event(Message):
    """Two or more items about one happening, keyed by `collection/id`.

    An event that became part of another keeps only its id and `merged_into`.
    """

    id: str = Field(description="It stays the same while the event grows.")
    collection: CollectionName = LIVE
    merged_into: str | None = Field(None, description="The id of the event that took over its items.")
    headline: str = Field("", description="The most typical of its items' headlines.")
    headline_item: str | None = Field(None, description="The id of the item that has this headline.")
    names: list[str] = Field(default_factory=list, description="The names that most of its stories use.")
    country: str | None = Field(None, description="The country that its stories were given most.")
    place: Place | None = Field(None, description="The town or region of that country, if they agree on one.")
    languages: list[str] = Field(default_factory=list, description="The commonest first.")
    first: UtcTime | None = Field(None, description="The time of its first item; null if undated.")
    last: UtcTime | None = None
    item_count: int = 0
    source_count: int = Field(0, description="Independent sources: a wire story's copies count once.")
    reports: list[EventReport] = Field(default_factory=list, description="The first ten such sources' items.")
    items: list[EventItem] = Field(default_factory=list, description="Oldest first; 800 kB in one record.")

    @property
    def key(self) -> bytes:
        """The event's record key."""
        return item_key(self.collection, self.id)


class RankedEvent(Event):
    """An event in a list, with its size within the period that was asked for."""

    period_sources: int = Field(description="Independent sources with an item in the period.")
    period_items: int


class GroupedItem(Labelled):
    """A labelled item with its event."""

    event: str | None = Field(None, description="The event's id; null if no other item tells of the same.")


def source_key(source: str | None) -> str:
    """Return what the items of one source share. Those that name none may all be of one."""
    return (source or "").casefold()
