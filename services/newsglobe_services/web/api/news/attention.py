"""The count and share of queries over time, and the event behind each peak."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import date
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from newsglobe.attention.counting import count_over_time, counted_queries
from newsglobe.attention.models import Attention, AttentionRequest, AttentionRow, Measure, Split, Step
from newsglobe.attention.peaks import find_peaks, typical_headline
from newsglobe.attention.periods import hour_of
from newsglobe.attention.splits import Ints
from newsglobe.errors import NotFoundError
from newsglobe.events.index import EventIndex
from newsglobe.messages.items import Unit
from newsglobe.messages.periods import period_of
from newsglobe.query import tree
from newsglobe.results.rows import table_rows
from newsglobe_services.web.api.parameters import MAX_QUERY_LENGTH, AnyCountry, InPeriod, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Format, csv_file, file_name
from newsglobe_services.web.store.attention import StoreColumns, columns_for
from newsglobe_services.web.store.periods import CollectionPeriod, resolve

router = APIRouter(tags=["Items"])

# Of a peak with more matches, this many are taken, evenly spaced, to find its event or its headline.
_SAMPLED_ITEMS, _SAMPLED_HEADLINES = 500, 50


class PeakEvent(BaseModel):
    """The event that has most of a peak's matching items."""

    id: str
    headline: str


class Peak(BaseModel):
    """A period in which a query stands out."""

    query: str
    period: str
    first_day: date
    last_day: date
    event: PeakEvent | None = Field(description="Null if no event has two of its matches.")
    headline: str = Field(description="The event's, or else the most typical of the matches.")


class AttentionAnswer(Attention):
    """The answer also names its days, and has the peaks if they were asked for."""

    period: CollectionPeriod
    peaks: list[Peak]


@router.get("/attention", response_model=AttentionAnswer, responses=CSV_RESPONSE)
def get_attention(
    service: Service,
    request: Request,
    when: InPeriod,
    q: Annotated[
        str, Query(max_length=MAX_QUERY_LENGTH, description="As for /api/items; empty for all items.")
    ] = "",
    compare: Annotated[list[str] | None, Query(description="Up to four more queries.")] = None,
    by: Step = "day",
    split: Annotated[list[Split] | None, Query(description="Several give every combination.")] = None,
    mentions: Annotated[bool, Query(description="A country has every item that mentions it.")] = False,
    top: Annotated[int | None, Query(ge=1, description="Only the values with most matches.")] = None,
    source: Annotated[list[str] | None, Query(description="Only these sources.")] = None,
    country: AnyCountry = None,
    lang: str | None = None,
    group: str | None = None,
    unit: Unit = "item",
    peaks: Annotated[
        Measure | None, Query(description="Find the peaks of this, if nothing is split.")
    ] = None,
    format: Format = "json",
) -> Response:
    """Count each query's matches in each period, with their share of all items or of the outlet's own."""
    with service.database.snapshot() as db:
        scope = when.scope(db)
        wanted = AttentionRequest.build(
            q,
            since=scope.period.start if when.start or when.days else None,
            until=scope.period.end if when.end or when.days else None,
            compare=compare,
            by=by,
            split=split,
            mentions=mentions,
            top=top,
            unit=unit,
            sources=source,
            country=country,
            lang=lang,
            group=group,
        )
        known = service.known_values(db, scope.period.collection)
        result = count_over_time(columns_for(db, scope, wanted), wanted, known)
        found = [
            _peak(db, service.events.index, scope.period.collection, query, wanted, row)
            for text, query in counted_queries(wanted, known).items()
            if peaks and not split
            for row in find_peaks([row for row in result.rows if row["query"] == text], peaks)
        ]
    if format == "csv":
        names = list(next(table_rows(result), AttentionRow.__annotations__))
        cells = (row | {"start": row["start"].isoformat()} for row in table_rows(result))
        return csv_file(file_name("attention", request, scope.period), names, cells)
    answer = AttentionAnswer.model_construct(**dict(result), period=scope.period, peaks=found)
    return Response(answer.model_dump_json(), media_type="application/json")


def _peak(
    db: sqlite3.Connection,
    events: EventIndex,
    collection: str,
    query: tree.Query,
    wanted: AttentionRequest,
    row: AttentionRow,
) -> Peak:
    days = period_of(row["start"].date(), "day" if wanted.by == "hour" else wanted.by)
    first, last = max(days.since, wanted.since or date.min), min(days.until, wanted.until or date.max)
    columns = StoreColumns(db, resolve(db, collection, start=first, end=last))
    matches, _ = columns.matching(query, wanted.unit)
    if wanted.by == "hour":
        matches = matches * (columns.hours == hour_of(row["start"]))
    rows, event = np.flatnonzero(matches), None
    ids = columns.ids(_evenly(rows, _SAMPLED_ITEMS))
    sizes = Counter(filter(None, (events.event_of(collection, item_id) for item_id in ids)))
    for event_id, size in sizes.most_common(1):
        with suppress(NotFoundError):  # It was forgotten just now.
            if size > 1:
                event = PeakEvent(id=event_id, headline=events.get(collection, event_id).headline)
    sample = (columns.item(number, "title") for number in _evenly(rows, _SAMPLED_HEADLINES).tolist())
    headline = event.headline if event else typical_headline(sample)
    return Peak(
        query=row["query"],
        period=row["period"],
        first_day=first,
        last_day=last,
        event=event,
        headline=headline,
    )


def _evenly(rows: Ints, most: int) -> Ints:
    return rows[:: max(1, -(-len(rows) // most))]
