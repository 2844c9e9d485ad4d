"""The parameters that several routes share."""

import sqlite3
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import Depends, Query, Request

from newsglobe_services.web.backend import Backend
from newsglobe_services.web.store.periods import Scope, resolve


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


Service = Annotated[Backend, Depends(_backend)]
InCollection = Annotated[
    str | None,
    Query(max_length=100, description="By default `live`, or while that is empty, the last archive."),
]
_COUNTRY = Query(min_length=1, max_length=200, description="A code such as `UA`, or a lexicon's class.")
Country = Annotated[str, _COUNTRY]
AnyCountry = Annotated[str | None, _COUNTRY]


@dataclass
class When:
    collection: InCollection = None
    days: Annotated[
        int | None,
        Query(
            ge=1, le=100_000, description="Without `start`: this many days, up to `end` or the newest day."
        ),
    ] = None
    start: Annotated[date | None, Query(description="The first day, in UTC.")] = None
    end: Annotated[date | None, Query(description="The last day, included.")] = None

    def scope(self, db: sqlite3.Connection) -> Scope:
        return resolve(db, self.collection, self.days, self.start, self.end)


InPeriod = Annotated[When, Depends()]
