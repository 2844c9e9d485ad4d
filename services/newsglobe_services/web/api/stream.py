"""Labelled items as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from newsglobe_services.web.api.parameters import AnyCountry, InCollection, Service
from newsglobe_services.web.store.arrivals import Bookmark, arrivals, newest_bookmark
from newsglobe_services.web.store.database import UnavailableError
from newsglobe_services.web.store.periods import choose_collection
from newsglobe_services.web.store.rows import Row

router = APIRouter(tags=["Items"])

_GLANCE_SECONDS = 0.1
_BOOKMARK_SECONDS = 5
_RECONNECT_MS = 1000


async def _hold_a_place(service: Service) -> AsyncIterator[None]:
    with service.streams.admit():
        yield


def _starting_point(
    service: Service,
    collection: InCollection = None,
    after: Annotated[str | None, Query(description="An event id, or a `bookmark`. By default, now.")] = None,
    last_event_id: Annotated[str | None, Header(description="Overrides `after`.")] = None,
) -> tuple[str, Bookmark]:
    if (given := last_event_id or after) and collection:
        return collection, Bookmark.parse(given)
    with service.database.snapshot() as db:
        start = Bookmark.parse(given) if given else newest_bookmark(db)
        return collection or choose_collection(db, None)[0], start


@router.get("/stream", response_class=EventSourceResponse, dependencies=[Depends(_hold_a_place)])
async def stream_items(
    service: Service,
    start: Annotated[tuple[str, Bookmark], Depends(_starting_point)],
    country: AnyCountry = None,
) -> AsyncIterator[ServerSentEvent]:
    """An `item` event, shaped like a row of /api/items, for each new or changed item.

    Reconnect with the last event id to miss nothing. `bookmark` events only move that id on.
    """
    collection, bookmark = start
    country = country and service.code_of(country)

    def read(after: Bookmark) -> tuple[list[tuple[Bookmark, Row]], Bookmark]:
        with service.database.snapshot() as db:
            return arrivals(db, after, collection, country)

    yield ServerSentEvent(event="bookmark", id=str(bookmark), data=str(bookmark), retry=_RECONNECT_MS)
    read_at, told_at = -1, time.monotonic()
    while not service.health.stopping.is_set():
        if read_at == (commits := service.database.commits):
            await asyncio.sleep(_GLANCE_SECONDS)
            continue
        try:
            found, reached = await run_in_threadpool(read, bookmark)
        except UnavailableError:
            await asyncio.sleep(_GLANCE_SECONDS)
            continue
        if reached == bookmark:
            read_at = commits
        bookmark = reached
        for own_bookmark, row in found:
            yield ServerSentEvent(event="item", id=str(own_bookmark), raw_data=row.model_dump_json())
        if time.monotonic() > told_at + _BOOKMARK_SECONDS:
            yield ServerSentEvent(event="bookmark", id=str(bookmark), data=str(bookmark))
            told_at = time.monotonic()
