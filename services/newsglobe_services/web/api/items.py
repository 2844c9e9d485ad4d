"""Searching and reading labelled items."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from newsglobe.messages.items import Labelled
from newsglobe_services.web.api.atom import atom_feed
from newsglobe_services.web.api.parameters import AnyCountry, Country, InCollection, InPeriod, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Cursor, Format, Page, csv_file
from newsglobe_services.web.store.arrivals import newest_bookmark
from newsglobe_services.web.store.database import UnavailableError
from newsglobe_services.web.store.periods import Period, choose_collection, resolve
from newsglobe_services.web.store.rows import Row
from newsglobe_services.web.store.search import COUNT_LIMIT, Search, find_item

router = APIRouter(tags=["Items"])

_CSV_COLUMNS = [name for name in Row.model_fields if name not in ("copies", "other_copies")]
_CSV_PAGE = 1000
_ATOM_ENTRIES = 100


class Items(Page[Row]):
    total: int = Field(0, description=f"Matching items, copies included; counting stops at {COUNT_LIMIT}.")
    period: Period
    bookmark: str = Field(description="As `after` of /api/stream, it carries on from this answer.")


@router.get("/items", response_model=Items, responses=CSV_RESPONSE)
def search_items(
    service: Service,
    when: InPeriod,
    q: Annotated[
        str, Query(max_length=500, description='Words and "phrases" that must all occur; also `a|b`, `abc*`.')
    ] = "",
    country: AnyCountry = None,
    source: Annotated[str | None, Query(description="A name from /api/sources.")] = None,
    fold: Annotated[bool, Query(description="One row for all copies of a story. CSV never folds.")] = True,
    limit: Annotated[int, Query(ge=1, le=200, description="Rows on a page.")] = 25,
    cursor: Cursor = 0,
    format: Format = "json",
) -> Items | Response:
    """Items, newest first. Only a null `next` marks the end: a page of folded rows can be short."""
    country = country and service.code_of(country)

    generation = service.database.generation

    def every_row(position: int | None) -> Iterator[Row]:
        # A snapshot for each page, so that a slow download does not keep the write-ahead log growing.
        while position is not None:
            with service.database.snapshot() as db:
                rows, position = Search(db, scope, q, country, source).page(_CSV_PAGE, position, fold=False)
            if service.database.generation != generation:
                raise UnavailableError("The store was rebuilt during a download.")
            yield from rows

    with service.database.snapshot() as db:
        scope = when.scope(db)
        search = Search(db, scope, q, country, source)
        if format == "csv":
            return csv_file("items", _CSV_COLUMNS, every_row(cursor))
        rows, following = search.page(limit, cursor, fold)
        whole = not cursor and not following
        return Items(
            rows=rows,
            total=sum(row.copies for row in rows) if whole else search.count(),
            next=str(following) if following else None,
            period=scope.period,
            bookmark=str(newest_bookmark(db)),
        )


@router.get("/item")
def get_item(service: Service, id: str, collection: InCollection = None) -> Labelled:
    """One item whole, as it is on the `classified` topic."""
    with service.database.snapshot() as db:
        return find_item(db, choose_collection(db, collection)[0], id)


class AtomResponse(Response):
    media_type = "application/atom+xml"


@router.get("/atom", response_class=AtomResponse)
def get_atom_feed(
    service: Service, request: Request, country: Country, collection: InCollection = None
) -> Response:
    """A country's newest stories, as an Atom feed."""
    country = service.code_of(country)
    with service.database.snapshot() as db:
        scope = resolve(db, collection)
        rows, _ = Search(db, scope, country=country).page(_ATOM_ENTRIES)
    return AtomResponse(
        atom_feed(scope.period.collection, country, service.lexicon.name_of(country), str(request.url), rows)
    )
