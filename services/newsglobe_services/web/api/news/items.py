"""Searching and reading labelled items."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from newsglobe.attention.item_rows import ItemRow
from newsglobe.errors import UnavailableError
from newsglobe.messages.items import Labelled, Unit
from newsglobe.places.columns import PLACE_COLUMNS, place_cells
from newsglobe.places.geojson import MEDIA_TYPE, feature_collection
from newsglobe.query.parser import parse_query
from newsglobe_services.web.api.atom import AtomResponse, atom_feed
from newsglobe_services.web.api.parameters import MAX_QUERY_LENGTH, Filtered, InCollection, InPeriod, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Cursor, Page, attachment, csv_file, file_name
from newsglobe_services.web.store.arrivals import newest_bookmark
from newsglobe_services.web.store.periods import CollectionPeriod, choose_collection, resolve
from newsglobe_services.web.store.search import COUNT_LIMIT, ItemSearch, find_item

router = APIRouter(tags=["Items"])

_CSV_COLUMNS = [
    name for name in ItemRow.model_fields if not name.endswith(("copies", "matches", "place", "places"))
]
_FILES: dict[int | str, dict[str, Any]] = {200: {"content": CSV_RESPONSE[200]["content"] | {MEDIA_TYPE: {}}}}
_CSV_PAGE = 1000
_ATOM_ENTRIES = 100
_Within = Annotated[Unit, Query(description="The query must hold within one such part of an item.")]


class Items(Page[ItemRow]):
    """A page of items also says how many match in all."""

    total: int = Field(0, description=f"Matching items, copies included; counting stops at {COUNT_LIMIT}.")
    units: int = Field(description="The matching headlines, paragraphs or sentences in those; else `total`.")
    cursor: str | None = Field(description="It gives this page again, without what has arrived since.")
    period: CollectionPeriod
    bookmark: str = Field(description="As `after` of /api/stream, it carries on from this answer.")


@router.get("/items", response_model=Items, responses=_FILES)
def search_items(
    service: Service,
    request: Request,
    when: InPeriod,
    wanted: Filtered,
    unit: _Within = "item",
    fold: Annotated[
        bool, Query(description="One row for copies with one headline. Files never fold.")
    ] = True,
    limit: Annotated[int, Query(ge=1, le=200, description="Rows on a page.")] = 25,
    cursor: Cursor = 0,
    format: Annotated[
        Literal["json", "csv", "geojson"], Query(description="The last two give all the rows, as a file.")
    ] = "json",
) -> Items | Response:
    """List items, newest first. Only a null `next` marks the end: a page of folded rows can be short."""
    generation = service.database.generation

    def every_row(position: int | None) -> Iterator[ItemRow]:
        # A snapshot for each page, so that a slow download does not keep the write-ahead log growing.
        while position is not None:
            with service.database.snapshot() as db:
                rows, position = ItemSearch(db, scope, query, unit).page(_CSV_PAGE, position, fold=False)
            if service.database.generation != generation:
                raise UnavailableError("The store was rebuilt during a download.")
            yield from rows

    with service.database.snapshot() as db:
        scope = when.scope(db)
        query = wanted.query(service.known_values(db, scope.period.collection))
        search = ItemSearch(db, scope, query, unit)
        if format != "json":
            return _file_of(every_row(cursor), file_name("items", request, scope.period), format)
        rows, following = search.page(limit, cursor, fold)
        is_whole = not cursor and not following and unit == "item"
        total, units = (sum(row.copies for row in rows),) * 2 if is_whole else search.count()
        return Items(
            rows=rows,
            total=total,
            units=units,
            cursor=str(cursor or search.newest_position()) if rows else None,
            next=str(following) if following else None,
            period=scope.period,
            bookmark=str(newest_bookmark(db)),
        )


def _file_of(rows: Iterator[ItemRow], name: str, format: str) -> Response:
    def fields(row: ItemRow, *more: str) -> dict[str, Any]:
        return row.model_dump(mode="json", include={*_CSV_COLUMNS, *more})

    if format == "csv":
        cells = (fields(row) | place_cells(row.place, row.places) for row in rows)
        return csv_file(name, [*_CSV_COLUMNS, *PLACE_COLUMNS], cells)
    features = feature_collection(fields(row, "place", "places") for row in rows)
    return StreamingResponse(features, media_type=MEDIA_TYPE, headers=attachment(name, "geojson"))


class SearchQuery(BaseModel):
    """A query as the routes for items read it."""

    q: str


@router.get("/search-query")
def get_search_query(
    service: Service,
    query: Annotated[str, Query(max_length=MAX_QUERY_LENGTH)],
    collection: InCollection = None,
) -> SearchQuery:
    """Get the `q` for an image's `query`, in which bare words are a phrase and a comma means either."""
    with service.database.snapshot() as db:
        known = service.known_values(db, choose_collection(db, collection)[0])
        return SearchQuery(q=str(parse_query(query, known, for_image=True)))


@router.get("/item")
def get_item(service: Service, id: str, collection: InCollection = None) -> Labelled:
    """Get one item whole, as it is on the `classified` topic."""
    with service.database.snapshot() as db:
        return find_item(db, choose_collection(db, collection)[0], id)


@router.get("/atom", response_class=AtomResponse)
def get_atom_feed(
    service: Service,
    request: Request,
    wanted: Filtered,
    collection: InCollection = None,
    unit: _Within = "item",
) -> Response:
    """Get the newest stories of a country or a query, as an Atom feed."""
    country = wanted.country and service.code_of(wanted.country)
    with service.database.snapshot() as db:
        scope = resolve(db, collection)
        collection = scope.period.collection
        query = wanted.query(service.known_values(db, collection))
        entries = ItemSearch(db, scope, query, unit).first_copies(_ATOM_ENTRIES)
    subjects = [country and service.lexicon.name_of(country), wanted.source, wanted.q.strip()]
    identity = str(query) if wanted.source or wanted.q.strip() else country or ""
    if unit != "item":
        identity += f" within {unit}"
    title = ", ".join(filter(None, subjects)) or "all news"
    return AtomResponse(
        atom_feed(collection, identity, title, str(request.url), entries, service.lexicon.name_of)
    )
