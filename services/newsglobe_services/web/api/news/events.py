"""The main events of a period, and one event with its headlines."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Depends, Query, Request, Response
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from newsglobe.errors import NotFoundError
from newsglobe.events.index import EventFilter, EventIndex
from newsglobe.messages.base import LIVE
from newsglobe.messages.events import DAYS_OPEN, Event, EventReport, RankedEvent
from newsglobe.messages.items import Place
from newsglobe.query import tree
from newsglobe.query.parser import parse_query
from newsglobe.text.quoting import web_link
from newsglobe.text.units import headline_of
from newsglobe_services.web.api.parameters import (
    MAX_QUERY_LENGTH,
    AnyCountry,
    InCollection,
    InPeriod,
    Service,
)
from newsglobe_services.web.api.tables import CSV_RESPONSE, Cursor, Format, csv_file, file_name
from newsglobe_services.web.store.periods import CollectionPeriod, choose_collection, resolve
from newsglobe_services.web.store.search import ItemSearch, find_item

router = APIRouter(tags=["Events"])

_HEADLINE_CHARACTERS = 300
_MOST_ROWS = 1_000_000


class EventRow(BaseModel):
    """A list shows an event without its items."""

    id: str
    headline: str
    names: list[str]
    country: str | None
    place: Place | None
    languages: list[str]
    first: datetime | None
    last: datetime | None
    item_count: int
    source_count: int = Field(description="Independent sources: a wire story's copies count once.")
    period_items: int
    period_sources: int = Field(description="Those with an item in the period. Events are ranked by it.")


class _CsvRow(EventRow):
    place_name: str | None
    lat: float | None
    lon: float | None


_CSV_COLUMNS = [name for name in _CsvRow.model_fields if name != "place"]


class Events(BaseModel):
    """Holds events, and the period in which they have an item."""

    rows: list[EventRow]
    next: str | None = Field(None, description="The `cursor` of the next page; null on the last.")
    period: CollectionPeriod
    since: datetime | None = Field(description="Null if the period is open, as is `until`.")
    until: datetime | None


class EventDetail(Event):
    """An event as it is on the topic, but with the headline and link of each item."""

    items: list[EventReport]  # type: ignore[assignment]


@dataclass
class _EventPeriod:
    when: InPeriod
    hours: Annotated[
        int | None,
        Query(
            ge=1,
            le=10_000,
            description="Only the last hours: up to `end`, or else to now or to an archive's newest event.",
        ),
    ] = None

    def read(self, db: sqlite3.Connection, index: EventIndex) -> Events:
        """Return an answer that has the period, and no rows yet."""
        scope = self.when.scope(db)
        period = scope.period
        days = EventFilter() if scope.with_undated else EventFilter.of_days(period.start, period.end)
        since, until = days.since, days.until
        if self.hours:
            newest = datetime.now(UTC) if period.collection == LIVE else index.newest(period.collection)
            until = min(filter(None, [until, newest]), default=None)
            with suppress(OverflowError):
                since = until and until - timedelta(hours=self.hours)
        return Events(rows=[], period=period, since=since, until=until)


InEventPeriod = Annotated[_EventPeriod, Depends()]


@router.get("/events", response_model=Events, responses=CSV_RESPONSE)
def list_events(
    service: Service,
    request: Request,
    when: InEventPeriod,
    q: Annotated[
        str, Query(max_length=MAX_QUERY_LENGTH, description="Only events with an item that matches.")
    ] = "",
    country: AnyCountry = None,
    limit: Annotated[int, Query(ge=1, le=500, description="Rows on a page.")] = 20,
    cursor: Cursor = 0,
    format: Format = "json",
) -> Events | Response:
    """List the events that have an item in the period, those with most sources in it first."""
    index, country = service.events.index, country and service.code_of(country)
    start, end = (
        (0, _MOST_ROWS) if format == "csv" else (min(cursor, _MOST_ROWS), min(cursor, _MOST_ROWS) + limit)
    )
    with service.database.snapshot() as db:
        page = when.read(db, index)
        collection, wanted = page.period.collection, EventFilter(page.since, page.until, country)
        query = parse_query(q, service.known_values(db, collection))
        if query != tree.EVERYTHING:
            wanted = replace(wanted, items=_matching(db, collection, wanted, query))
    events = islice(index.ranked(collection, wanted, end + 1), start, None)
    if format == "csv":
        return csv_file(file_name("events", request, page.period), _CSV_COLUMNS, map(_csv_row, events))
    page.rows = [EventRow(**dict(event)) for event in islice(events, limit)]
    page.next = str(end) if next(events, None) else None
    return page


@router.get("/leading-events")
def list_leading_events(
    service: Service,
    when: InEventPeriod,
    country: Annotated[list[str], Query(max_length=50, description="A code, given once for each country.")],
) -> Events:
    """List the biggest event of each of these countries that has one."""
    index = service.events.index
    with service.database.snapshot() as db:
        page = when.read(db, index)
    for code in map(service.code_of, country):
        events = index.ranked(page.period.collection, EventFilter(page.since, page.until, code), 1)
        page.rows += [EventRow(**dict(event)) for event in events]
    return page


@router.get("/event")
def get_event(service: Service, id: str, collection: InCollection = None) -> EventDetail:
    """Get one event with every item's headline. A merged event's id gives its successor."""
    items = []
    with service.database.snapshot() as db:
        event = service.events.index.get(choose_collection(db, collection)[0], id)
        for listed in event.items:
            with suppress(NotFoundError):  # It is not stored yet, or was forgotten just now.
                item = find_item(db, event.collection, listed.id)
                title = (headline_of(item) or item.summary or item.body or "")[:_HEADLINE_CHARACTERS]
                items.append(EventReport(**dict(listed), title=title, url=web_link(item.url)))
    reports = [report.model_copy(update={"url": web_link(report.url)}) for report in event.reports]
    return EventDetail(**dict(event) | {"items": items, "reports": reports})


def _matching(
    db: sqlite3.Connection, collection: str, wanted: EventFilter, query: tree.Query
) -> NDArray[np.int64]:
    """Return the matching items of all the days on which an event of the period can have any."""
    if wanted.since and wanted.until:
        reach = timedelta(DAYS_OPEN + 1)
        with suppress(OverflowError):
            query = tree.all_of(
                query, tree.Dated((wanted.since - reach).date(), (wanted.until + reach).date())
            )
    return ItemSearch(db, resolve(db, collection), query).key_numbers()


def _csv_row(event: RankedEvent) -> _CsvRow:
    name, lat, lon = (event.place.name, event.place.lat, event.place.lon) if event.place else (None,) * 3
    return _CsvRow(**dict(event), place_name=name, lat=lat, lon=lon)
