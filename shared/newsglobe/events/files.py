"""Finds the events of an archive with no servers."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import date
from functools import cache
from tempfile import TemporaryFile
from typing import Any

from newsglobe.closeable import Closeable
from newsglobe.errors import NotFoundError
from newsglobe.events.index import EventIndex
from newsglobe.events.selection import EventSelection
from newsglobe.events.store import EventStore
from newsglobe.messages.base import LIVE
from newsglobe.messages.events import GroupedItem, RankedEvent
from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.classify import classify_json
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.provenance import recorded
from newsglobe.query.fields import EventItems
from newsglobe.reading.inputs import News, items_of
from newsglobe.results.tabular import Results


@recorded
def find_events(
    items: News,
    *,
    day: date | None = None,
    country: str | None = None,
    query: str = "",
    window_days: int = DEFAULT_WINDOW_DAYS,
    lexicon: Lexicon | None = None,
) -> Results[RankedEvent]:
    """Label the items and return their events, biggest first.

    Only the events of the country, with an item on the day, and with one that matches the query are kept.
    """
    with ArchiveEvents(items_of(items), window_days=window_days, lexicon=lexicon) as archive:
        return Results(archive.selection(day, country, query).events())


def event_items_of(read_items: Callable[[], Iterable[Item]], **labelling: Any) -> EventItems:
    """Return what `event:` needs in a query on an archive. Its events are found when one is first named."""

    @cache
    def members() -> dict[str, list[str]]:
        return {
            event.id: [item.id for item in event.items] for event in find_events(read_items(), **labelling)
        }

    def event_items(event_id: str) -> list[str]:
        if event_id not in members():
            raise NotFoundError(f"There is no event {event_id!r}. `newsglobe events FILE` lists their ids.")
        return members()[event_id]

    return event_items


class ArchiveEvents(Closeable):
    """The labelled items of an archive and their events, in temporary files. It is read as one collection."""

    def __init__(
        self, items: Iterable[Item], *, window_days: int = DEFAULT_WINDOW_DAYS, lexicon: Lexicon | None = None
    ) -> None:
        self._spool, self.index = TemporaryFile(), EventIndex()  # noqa: SIM115
        with closing(EventStore(LIVE, is_live=False)) as store:
            for line in classify_json(items, window_days=window_days, lexicon=lexicon):
                self._spool.write(line + b"\n")
                store.add(Labelled.decode(line))
            for change in store.changes():
                self.index.put(LIVE, *change)

    def selection(
        self, day: date | None = None, country: str | None = None, query: str = ""
    ) -> EventSelection:
        """Return the events, and the items, that meet these conditions."""
        return EventSelection(self.index, LIVE, self._items, day, country, query)

    def _items(self) -> Iterator[GroupedItem]:
        self._spool.seek(0)
        return map(GroupedItem.decode, self._spool)

    def close(self) -> None:
        """Delete the temporary files."""
        self._spool.close()
        self.index.close()
