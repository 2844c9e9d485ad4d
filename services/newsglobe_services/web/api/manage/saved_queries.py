"""Queries that are kept under a name, for everyone who uses this installation."""

from fastapi import APIRouter, Response

from newsglobe.client import saved_queries
from newsglobe.messages.saved_queries import SavedQuery
from newsglobe_services.web.api.parameters import Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged

router = APIRouter(tags=["Saved queries"])

# Messages are built when first used, and FastAPI warns of a request body that is not built yet.
SavedQuery.model_rebuild()


@router.get("/saved-queries", response_model=Page[SavedQuery], responses=CSV_RESPONSE)
def list_saved_queries(service: Service, paging: Paged) -> Page[SavedQuery] | Response:
    """List the saved queries, by name."""
    rows = saved_queries.list_saved_queries(service.settings)
    return paging.answer(Page[SavedQuery](rows=rows), "saved-queries")


@router.post("/saved-queries", status_code=201)
def save_query(service: Service, saved: SavedQuery) -> SavedQuery:
    """Save a query under a name that no other query has."""
    saved_queries.save_query(service.settings, saved)
    return saved


@router.delete("/saved-queries", status_code=204)
def remove_saved_query(service: Service, name: str) -> None:
    """Remove a saved query."""
    saved_queries.remove_saved_query(service.settings, name)
