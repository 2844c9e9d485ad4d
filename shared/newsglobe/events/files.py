"""Finds the events of an archive with no servers."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from datetime import date
from functools import cache
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import Any, Self
from zipfile import ZipFile

from newsglobe.closeable import Closeable
from newsglobe.errors import NotFoundError
from newsglobe.events.index import EventIndex
from newsglobe.events.selection import EventSelection
from newsglobe.events.store import EventStore
from newsglobe.messages.base import LIVE
from newsglobe.messages.events import Event, GroupedItem, RankedEvent
from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.classify import classify_json
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.provenance import recorded
from newsglobe.query.fields import EventItems
from newsglobe.reading.cached import NewsFiles
from newsglobe.reading.inputs import News, items_of, names_files, peek_items
from newsglobe.results.tabular import Results

_SAVED = "events.zip"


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
    news, are_items = peek_items(items)
    if not are_items and names_files(news):
        archive = ArchiveEvents.of_files(NewsFiles.named(news), window_days, lexicon)
    else:
        archive = ArchiveEvents.of_items(items_of(news), window_days, lexicon)
    with archive:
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

    def __init__(self) -> None:
        self._spool, self.index = TemporaryFile(), EventIndex()  # noqa: SIM115

    @classmethod
    def of_items(cls, items: Iterable[Item], window_days: int, lexicon: Lexicon | None) -> Self:
        """Label the items, and group them."""
        archive = cls()
        with closing(EventStore(LIVE, is_live=False)) as store:
            for line in classify_json(items, window_days=window_days, lexicon=lexicon):
                archive._spool.write(line + b"\n")
                store.add(Labelled.decode(line))
            for change in store.changes():
                archive.index.put(LIVE, *change)
        return archive

    @classmethod
    def of_files(cls, files: NewsFiles, window_days: int, lexicon: Lexicon | None) -> Self:
        """Return the events of files, from the user's cache if they are there."""
        key = "events", window_days, (lexicon or load_lexicon()).contents()
        return files.cached(
            key, lambda items, _: cls.of_items(items, window_days, lexicon), cls._save, cls._load
        )[0]

    def selection(
        self, day: date | None = None, country: str | None = None, query: str = ""
    ) -> EventSelection:
        """Return the events, and the items, that meet these conditions."""
        return EventSelection(self.index, LIVE, self._items, day, country, query)

    def _items(self) -> Iterator[GroupedItem]:
        self._spool.seek(0)
        return map(GroupedItem.decode, self._spool)

    def _save(self, folder: Path) -> None:
        with ZipFile(folder / _SAVED, "w") as saved:
            with saved.open("items", "w", force_zip64=True) as items:
                self._spool.seek(0)
                copyfileobj(self._spool, items)
            with saved.open("events", "w", force_zip64=True) as events:
                events.writelines(event.encode() + b"\n" for event in self.selection().events())

    @classmethod
    def _load(cls, folder: Path) -> Self:
        with ZipFile(folder / _SAVED) as saved, ExitStack() as on_failure:
            on_failure.enter_context(archive := cls())
            with saved.open("items") as items, saved.open("events") as events:
                copyfileobj(items, archive._spool)
                for event in map(Event.decode, events):
                    archive.index.put(LIVE, event.id, event)
            on_failure.pop_all()
        return archive

    def close(self) -> None:
        """Delete the temporary files."""
        self._spool.close()
        self.index.close()
