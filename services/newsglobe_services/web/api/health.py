"""How the pipeline is. Answers can be a few seconds old."""

import asyncio
from typing import TypeVar

from fastapi import APIRouter, Response

from newsglobe.errors import UnavailableError
from newsglobe_services.runtime.status.models import DictionaryStatus, ServiceStatus, Status
from newsglobe_services.web.api.parameters import Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged
from newsglobe_services.web.backend import Letter
from newsglobe_services.web.limits import Recent

router = APIRouter(tags=["Health"])

T = TypeVar("T")


async def _read(recent: Recent[T]) -> T:
    # Shielded, or one client that leaves would cancel the reading for all.
    return await asyncio.shield(asyncio.wrap_future(recent.get()))


async def _read_from_kafka(service: Service) -> Status:
    """Return the status, or raise `UnavailableError` if its lists are empty only because Kafka is away."""
    status = await _read(service.status)
    if not status.services:
        raise UnavailableError("Kafka does not answer, so this is unknown.")
    return status


@router.get("/health")
async def get_health(service: Service) -> Status:
    """Get what `newsglobe status` shows."""
    return await _read(service.status)


@router.get("/services", response_model=Page[ServiceStatus], responses=CSV_RESPONSE)
async def list_services(service: Service, paging: Paged) -> Page[ServiceStatus] | Response:
    """List each service's state and lag."""
    rows = (await _read_from_kafka(service)).services
    return paging.answer(Page[ServiceStatus](rows=rows), ServiceStatus, "services")


@router.get("/dictionaries", response_model=Page[DictionaryStatus], responses=CSV_RESPONSE)
async def list_dictionaries(service: Service, paging: Paged) -> Page[DictionaryStatus] | Response:
    """List the newest dictionary of each collection, with its age."""
    rows = (await _read_from_kafka(service)).dictionaries
    return paging.answer(Page[DictionaryStatus](rows=rows), DictionaryStatus, "dictionaries")


@router.get("/dead-letters", response_model=Page[Letter], responses=CSV_RESPONSE)
async def list_dead_letters(service: Service, paging: Paged) -> Page[Letter] | Response:
    """List the records that a service set aside, newest first."""
    return paging.answer(Page[Letter](rows=await _read(service.dead_letters)), Letter, "dead-letters")
