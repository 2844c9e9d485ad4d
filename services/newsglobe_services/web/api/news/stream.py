"""Labelled items as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event

from newsglobe.errors import QueryError, UnavailableError
from newsglobe.messages.items import DeletedItem
from newsglobe.query import tree
from newsglobe_services.web.api.parameters import Filtered, Service
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.store.arrivals import Bookmark, arrivals, newest_bookmark

router = APIRouter(tags=["Items"])

_GLANCE_SECONDS = 0.1
_BOOKMARK_SECONDS = 10
_RECONNECT_MS = 1000


class EventStream(StreamingResponse):
    """This replaces FastAPI's own, which logs an error for each client that leaves mid-event."""

    media_type = "text/event-stream"


async def _hold_a_place(service: Service) -> AsyncIterator[None]:
    with service.streams.admit():
        yield


@router.get("/stream", response_class=EventStream, dependencies=[Depends(_hold_a_place)])
def stream_items(
    service: Service,
    wanted: Filtered,
    collection: Annotated[str | None, Query(description="By default, all.")] = None,
    after: Annotated[str | None, Query(description="An event id or a `bookmark`. By default, now.")] = None,
    last_event_id: Annotated[str | None, Header(description="Overrides `after`.")] = None,
) -> EventStream:
    """Send an `item` event, shaped like a row of /api/items, for each new or changed item.

    A `deleted` event names each deleted item, whatever the filters other than `collection`.
    Reconnect with the last event id to miss nothing. `bookmark` events only move that id on.
    """
    given = last_event_id or after
    with service.database.snapshot() as db:
        start = Bookmark.parse(given) if given else newest_bookmark(db)
        query = wanted.query(service.known_values(db, collection))
    if tree.events_of(query):
        raise QueryError("An item joins its event after it arrives, so follow event: through /api/atom.")
    events = _events(service, collection, query, start)
    return EventStream(events, headers={"X-Accel-Buffering": "no"})


async def _events(
    service: Backend, collection: str | None, query: tree.Query, bookmark: Bookmark
) -> AsyncIterator[bytes]:
    """Reads a batch only once the client has taken the last, so a slow one costs no memory."""

    def read(after: Bookmark) -> tuple[bytes, Bookmark]:
        with service.database.snapshot() as db:
            found, reached = arrivals(db, after, collection, query)
        # In ASCII, since some clients also split lines at Unicode's line separators.
        events = (
            format_sse_event(
                event="deleted" if isinstance(row, DeletedItem) else "item",
                id=str(own),
                data_str=row.model_dump_json(ensure_ascii=True),
            )
            for own, row in found
        )
        return b"".join(events), reached

    caught_up_at, next_bookmark = -1, 0.0
    while not service.health.stopping.is_set():
        if time.monotonic() > next_bookmark:
            yield format_sse_event(event="bookmark", id=str(bookmark), data_str="{}", retry=_RECONNECT_MS)
            next_bookmark = time.monotonic() + _BOOKMARK_SECONDS
        if caught_up_at != (commits := service.database.commits):
            with suppress(UnavailableError):
                events, reached = await run_in_threadpool(read, bookmark)
                if reached != bookmark:
                    bookmark = reached
                    yield events
                    continue
                caught_up_at = commits
        await asyncio.sleep(_GLANCE_SECONDS)
