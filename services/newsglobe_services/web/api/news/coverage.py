"""What the store holds, and how much of it is about each country."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from newsglobe_services.web.api.parameters import AnyCountry, Country, InPeriod, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged
from newsglobe_services.web.store import coverage, periods
from newsglobe_services.web.store.arrivals import newest_bookmark
from newsglobe_services.web.store.coverage import CountryCoverage, SourceCoverage, Step, TimelinePoint
from newsglobe_services.web.store.periods import CollectionPeriod, StoredCollection

router = APIRouter(tags=["Coverage"], responses=CSV_RESPONSE)

_FEWEST_ITEMS_TO_RISE = 3


class Collections(Page[StoredCollection]):
    """A page of collections also says how current the store is."""

    bookmark: str = Field(description="Changes whenever the store does.")
    event_changes: int = Field(description="Changes whenever an event does.")
    lag: int = Field(description="Records still to be stored. While it is high, counts are too low.")
    problem: str | None = Field(description="Why nothing new is being stored.")


class CountryName(BaseModel):
    """A country or class has a code and a name to show."""

    country: str
    name: str


class Coverage(Page[CountryCoverage]):
    """A page of countries also names the periods that it compares."""

    period: CollectionPeriod
    usual: CollectionPeriod | None = Field(
        description="What the period is compared with; null if nothing came before."
    )
    items: int = Field(description="All the period's items, about any country or none.")


class Timeline(Page[TimelinePoint]):
    """A page of counts over time also says how they were grouped."""

    period: CollectionPeriod
    step: Step
    sources: list[str] = Field(description="The sources that are counted apart, largest first.")


@router.get("/collections", response_model=Collections)
def list_collections(service: Service, paging: Paged) -> Collections | Response:
    """List the collections that hold items, the default first."""
    state = service.health.heartbeat()
    with service.database.snapshot() as db:
        page = Collections(
            rows=periods.collections(db),
            bookmark=str(newest_bookmark(db)),
            event_changes=service.events.changes,
            lag=state.lag,
            problem=state.detail and f"New items are waiting. {state.detail}",
        )
    return paging.answer(page, "collections")


@router.get("/countries", response_model=Page[CountryName])
def list_countries(service: Service, paging: Paged) -> Page[CountryName] | Response:
    """List the countries, or other classes, of the configured lexicon."""
    rows = [
        CountryName(country=code, name=service.lexicon.name_of(code)) for code in service.lexicon.countries
    ]
    return paging.answer(Page[CountryName](rows=rows), "countries")


@router.get("/country")
def get_country(service: Service, country: Country) -> CountryName:
    """Get the country or class that a code or a name, such as `UK` or `Ukraine`, stands for."""
    code = service.code_of(country)
    return CountryName(country=code, name=service.lexicon.name_of(code))


@router.get("/sources", response_model=Page[SourceCoverage])
def list_sources(
    service: Service, paging: Paged, when: InPeriod, country: AnyCountry = None
) -> Page[SourceCoverage] | Response:
    """List publishers, largest first: of a period's items, or of one country's."""
    with service.database.snapshot() as db:
        scope = when.scope(db)
        if country or when.days or when.start or when.end:
            rows = coverage.sources_in(db, scope, country and service.code_of(country))
        else:
            rows = coverage.by_source(db, scope.number)
    return paging.answer(Page[SourceCoverage](rows=rows), "sources")


@router.get("/coverage", response_model=Coverage)
def get_coverage(
    service: Service, paging: Paged, when: InPeriod, order: Literal["items", "rise"] = "items"
) -> Coverage | Response:
    """Get each country's items in a period, and its share against its own usual share."""
    with service.database.snapshot() as db:
        scope = when.scope(db)
        usual = coverage.usual_scope(db, scope)
        page = Coverage(
            rows=coverage.by_country(db, scope, usual, service.lexicon.name_of),
            period=scope.period,
            usual=usual.period if usual else None,
            items=coverage.count_items(db, scope),
        )
    if order == "rise":
        page.rows.sort(key=lambda row: (row.items < _FEWEST_ITEMS_TO_RISE, -(row.rise or 0)))
    return paging.answer(page, "coverage")


@router.get("/timeline", response_model=Timeline)
def get_timeline(
    service: Service,
    paging: Paged,
    when: InPeriod,
    country: Country,
    step: Annotated[Step | None, Query(description="By default, one that suits the period.")] = None,
    sources: Annotated[int, Query(ge=0, le=100, description="How many sources to count apart.")] = 5,
) -> Timeline | Response:
    """Get a country's items over time, by source. Steps without any are left out."""
    country = service.code_of(country)
    with service.database.snapshot() as db:
        scope = when.scope(db)
        step = step or coverage.step_for(scope)
        largest = [row.source for row in coverage.sources_in(db, scope, country)[:sources]]
        rows = coverage.timeline(db, scope, country, step, largest)
    return paging.answer(Timeline(rows=rows, period=scope.period, step=step, sources=largest), "timeline")
