"""The parameters that several routes share."""

import sqlite3
from dataclasses import dataclass
from datetime import date
from typing import Annotated, get_args, get_origin

from fastapi import Depends, Query, Request
from fastapi.dependencies.models import Dependant

from newsglobe.errors import InputError
from newsglobe.query import tree
from newsglobe.query.fields import KnownValues, field_filter
from newsglobe.query.parser import parse_query
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.store.periods import CollectionDays, resolve

MAX_QUERY_LENGTH = 8000


async def refuse_stray_parameters(request: Request) -> None:
    """Raise `InputError` for a parameter that the route would ignore: an unknown one, or a second value."""
    taken = _query_parameters(request.scope["route"].dependant)
    for name in request.query_params:
        if name not in taken:
            known = ", ".join(sorted(taken)) or "none"
            raise InputError(f"{name}: this route has no such parameter. It takes {known}.")
        if len(request.query_params.getlist(name)) > 1 and not _is_list(taken[name]):
            raise InputError(f"{name}: give it only once.")


def _query_parameters(dependant: Dependant) -> dict[str, object]:
    types: dict[str, object] = {field.alias: field.field_info.annotation for field in dependant.query_params}
    for dependency in dependant.dependencies:
        types |= _query_parameters(dependency)
    return types


def _is_list(annotation: object) -> bool:
    return get_origin(annotation) is list or any(map(_is_list, get_args(annotation)))


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


Service = Annotated[Backend, Depends(_backend)]
InCollection = Annotated[
    str | None,
    Query(max_length=100, description="By default `live`, or while that is empty, the last archive."),
]
_COUNTRY = Query(
    min_length=1, max_length=200, description="A code such as `UA`, a name, or a lexicon's class."
)
Country = Annotated[str, _COUNTRY]
AnyCountry = Annotated[str | None, _COUNTRY]


@dataclass
class PeriodParameters:
    """These parameters choose a collection and some of its days."""

    collection: InCollection = None
    days: Annotated[
        int | None,
        Query(
            ge=1, le=100_000, description="Instead of `start`: this many days, up to `end` or the newest day."
        ),
    ] = None
    start: Annotated[date | None, Query(description="The first day, in UTC.")] = None
    end: Annotated[date | None, Query(description="The last day, included.")] = None

    def scope(self, db: sqlite3.Connection) -> CollectionDays:
        """Return the days that they mean in the store as it is now."""
        return resolve(db, self.collection, self.days, self.start, self.end)


@dataclass
class ItemFilter:
    """These parameters say which items a list, a feed or the stream has."""

    q: Annotated[
        str,
        Query(
            max_length=MAX_QUERY_LENGTH,
            description='Such as `flood* "prime minister" iran|iraq -oil lang:en`.',
        ),
    ] = ""
    country: AnyCountry = None
    source: Annotated[str | None, Query(description="A name from /api/sources, in any letter case.")] = None

    def query(self, known: KnownValues) -> tree.Query:
        """Return the query that they make together, or raise `QueryError`."""
        filters = (field_filter(name, [getattr(self, name)], known) for name in ("country", "source"))
        return tree.all_of(parse_query(self.q, known), *filters)


Filtered = Annotated[ItemFilter, Depends()]
InPeriod = Annotated[PeriodParameters, Depends()]
