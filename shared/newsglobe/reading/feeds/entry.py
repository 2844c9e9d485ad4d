"""One entry of a feed, as plain text, and the item that it becomes."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from newsglobe.messages.items import MAX_ITEM_BYTES, Item
from newsglobe.text.quoting import shortened
from newsglobe.text.story import story_of

_DATE_IN_LINK = re.compile(r"/(20\d\d)[/-](\d\d?)[/-](\d\d?)[/-]")


@dataclass(frozen=True, slots=True)
class Entry:
    """Holds one entry of a feed, with its text as a reader would see it."""

    guid: str | None = None
    link: str | None = None
    # What item ids are made from, so its rule is fixed: the first link of any type, else a GUID that looks
    # like one, resolved against the subscribed address.
    identity_link: str | None = None
    title: str | None = None
    summary: str | None = None
    body: str | None = None
    stated: datetime | None = None
    source: str | None = None
    lang: str | None = None
    # Within which guids and texts are compared: the site, and on an aggregator the outlet too.
    publisher: str = ""

    def published(self, first_seen: datetime) -> datetime:
        """Return the stated date if it can be true, else a past day in the link, else `first_seen`."""
        if self.stated:
            return min(self.stated, first_seen)
        day = self.day_in_link()
        return day if day and day < first_seen - timedelta(days=2) else first_seen

    def day_in_link(self) -> datetime | None:
        """Return noon of the day that the link's path names, or None."""
        if found := _DATE_IN_LINK.search(self.link or self.identity_link or ""):
            with suppress(ValueError):
                return datetime(int(found[1]), int(found[2]), int(found[3]), 12, tzinfo=UTC)
        return None

    def item(
        self,
        item_id: str,
        published: datetime | None,
        first_seen: datetime | None = None,
        revision: int = 1,
    ) -> Item:
        """Return the entry as an item, with its body cut if the item would be too large."""
        item = Item(
            id=item_id,
            source=self.source,
            published=published,
            title=self.title,
            summary=self.summary,
            body=self.body,
            url=self.link,
            lang=self.lang,
            revision=revision,
            first_seen=first_seen,
        )
        item.story = story_of(item)
        return cut_to_fit(item)


def cut_to_fit(item: Item) -> Item:
    """Cut the body of a feed's item, in place, if the item is too large. Its other fields are short."""
    while item.body and (size := len(item.encode())) > MAX_ITEM_BYTES:
        item.body = shortened(item.body, len(item.body) * MAX_ITEM_BYTES // size - 100)
    return item
