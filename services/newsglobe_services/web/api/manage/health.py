"""How the pipeline is. Answers can be a few seconds old."""

from fastapi import APIRouter, Response

from newsglobe.errors import UnavailableError
from newsglobe_services.runtime.status.models import DictionaryStatus, ServiceStatus, Status
from newsglobe_services.web.api.parameters import Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged
from newsglobe_services.web.backend import DeadLetterRow

router = APIRouter(tags=["Health"])


async def _read_from_kafka(service: Service) -> Status:
    """Return the status, or raise `UnavailableError` if its lists are empty only because Kafka is away."""
    status = await service.status.get()
    if not status.services:
        raise UnavailableError("Kafka does not answer, so this is unknown.")
    return status


@router.get("/health")
async def get_health(service: Service) -> Status:
    """Get what `newsglobe status` shows."""
    return await service.status.get()


@router.get("/services", response_model=Page[ServiceStatus], responses=CSV_RESPONSE)
async def list_services(service: Service, paging: Paged) -> Page[ServiceStatus] | Response:
    """List each service's state and lag."""
    rows = (await _read_from_kafka(service)).services
    return paging.answer(Page[ServiceStatus](rows=rows), "services")


@router.get("/dictionaries", response_model=Page[DictionaryStatus], responses=CSV_RESPONSE)
async def list_dictionaries(service: Service, paging: Paged) -> Page[DictionaryStatus] | Response:
    """List the newest dictionary of each collection, with its age."""
    rows = (await _read_from_kafka(service)).dictionaries
    return paging.answer(Page[DictionaryStatus](rows=rows), "dictionaries")


@router.get("/dead-letters", response_model=Page[DeadLetterRow], responses=CSV_RESPONSE)
async def list_dead_letters(service: Service, paging: Paged) -> Page[DeadLetterRow] | Response:
    """List the records that a service set aside, newest first."""
    return paging.answer(Page[DeadLetterRow](rows=await service.dead_letters.get()), "dead-letters")
