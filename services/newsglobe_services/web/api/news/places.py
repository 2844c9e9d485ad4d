"""Where the news happened, town by town."""

from collections import Counter

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from newsglobe_services.web.api.parameters import Filtered, InPeriod, Service
from newsglobe_services.web.api.tables import Page, Paged
from newsglobe_services.web.store.periods import CollectionPeriod
from newsglobe_services.web.store.search import ItemSearch

router = APIRouter(tags=["Places"])


class PlaceCoverage(BaseModel):
    """A place's coverage is its number of items. The data are from GeoNames (CC BY 4.0)."""

    id: int = Field(description="The GeoNames id, as the query `place:ID` takes it.")
    name: str
    kind: str = Field(description="`town` or `region`.")
    country: str
    lat: float
    lon: float
    items: int = Field(description="For a region, those of its towns too.")
    own_items: int = Field(description="The items whose `place` is this very one.")


class Places(Page[PlaceCoverage]):
    """A page of places also says how many items have one."""

    period: CollectionPeriod
    items: int = Field(description="All matching items.")
    placed_items: int = Field(description="Those that have a `place`.")


@router.get("/places", response_model=Places)
def list_places(service: Service, paging: Paged, when: InPeriod, wanted: Filtered) -> Places | Response:
    """List the towns and regions where the matching items happened, those with most items first."""
    with service.database.snapshot() as db:
        scope = when.scope(db)
        query = wanted.query(service.known_values(db, scope.period.collection))
        counts = ItemSearch(db, scope, query).count_by_place()
    placed = {place: items for place, items in counts.items() if place is not None}
    page = Places(
        rows=_coverage(placed) if placed else [],
        period=scope.period,
        items=counts.total(),
        placed_items=sum(placed.values()),
    )
    return paging.answer(page, "places")


def _coverage(items_by_id: dict[int, int]) -> list[PlaceCoverage]:
    from newsglobe.places.gazetteer import gazetteer

    places = gazetteer()
    rows, is_known = places.rows_of(list(items_by_id))
    own = {row: items_by_id[int(places.id[row])] for row in rows[is_known].tolist()}
    inside: Counter[int] = Counter()
    for row, items in own.items():
        inside.update(dict.fromkeys(places.holders(row), items))
    return [
        PlaceCoverage(**places.describe(row), items=inside[row], own_items=own.get(row, 0))
        for row in sorted(inside, key=lambda row: (-inside[row], row))
    ]
