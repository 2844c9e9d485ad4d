"""What `--day`, `--country` and `--query` mean, for files and the pipeline alike."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import cache, partial

import numpy as np

from newsglobe.events.index import EventFilter, EventIndex
from newsglobe.messages.events import GroupedItem, RankedEvent
from newsglobe.messages.items import key_number
from newsglobe.query.fields import WithEvents, field_value, field_values
from newsglobe.query.matching import matches
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import EVERYTHING, FieldValue


class EventSelection:
    """The events of a country that have an item on a day, and one that matches a query.

    `read_items` gives the collection's items anew at each call. Raises `QueryError` for a bad query.
    """

    def __init__(
        self,
        index: EventIndex,
        collection: str,
        read_items: Callable[[], Iterable[GroupedItem]],
        day: date | None = None,
        country: str | None = None,
        query: str = "",
    ) -> None:
        self._index, self._collection, self._read_items, self._day = index, collection, read_items, day

        @cache
        def known(name: str) -> set[str]:
            if name == "country":
                return index.countries(collection)
            return {value for item in read_items() for value in field_values(name, item)}

        label = field_value("country", country, known) if country else None
        self._country = label.value if isinstance(label, FieldValue) else None
        self._query = parse_query(query, WithEvents(known, partial(index.item_ids, collection)))

    def events(self, limit: int | None = None) -> Iterator[RankedEvent]:
        """Yield the events, those with most sources first."""
        items = None
        if self._query != EVERYTHING:
            ids = (item.id for item in self._read_items() if matches(self._query, item))
            items = np.fromiter(map(partial(key_number, self._collection), ids), np.int64)
        wanted = EventFilter.of_days(self._day, self._day, country=self._country, items=items)
        return self._index.ranked(self._collection, wanted, limit)

    def items(self, limit: int | None = None) -> Iterator[GroupedItem]:
        """Yield the items of those events, each with its `event`. With no condition, yield all items."""
        is_all = not (self._day or self._country or limit) and self._query == EVERYTHING
        event_ids = set() if is_all else {event.id for event in self.events(limit)}
        for item in self._read_items():
            item.event = self._index.event_of(self._collection, item.id)
            if is_all or item.event in event_ids:
                yield item
