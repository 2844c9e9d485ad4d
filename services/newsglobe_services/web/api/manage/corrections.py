"""Correcting an item's country, and teaching names."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from newsglobe.client.corrections import commands
from newsglobe.client.corrections.preview import CorrectionEffect
from newsglobe.client.corrections.state import Corrections
from newsglobe.messages.corrections import Correction
from newsglobe_services.web.api.parameters import Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged, attachment

router = APIRouter(prefix="/corrections", tags=["Corrections"])

_Country = Annotated[str | None, Field(max_length=200, description="A code or a name; null for no country.")]


class ItemCountry(BaseModel):
    """The country that one item should have."""

    model_config = ConfigDict(extra="forbid")

    id: str = Field(min_length=1)
    collection: str | None = Field(None, description="Needed only if several have the id.")
    country: _Country


class NameCountry(BaseModel):
    """The country that a name belongs to."""

    model_config = ConfigDict(extra="forbid")

    name: str
    country: _Country


@router.get("", response_model=Page[Correction], responses=CSV_RESPONSE)
def list_corrections(service: Service, paging: Paged) -> Page[Correction] | Response:
    """List the corrected items and the taught names, newest first."""
    rows = Corrections.read(service.settings).in_force()
    return paging.answer(Page[Correction](rows=rows), "corrections")


@router.post("/items")
def correct_item(service: Service, given: ItemCountry) -> CorrectionEffect:
    """Set one item's country, or none. The answer comes once its label says so."""
    with service.correcting.admit():
        return commands.correct(service.settings, given.id, given.country, given.collection, service.lexicon)


@router.post("/names")
def teach_name(service: Service, given: NameCountry) -> CorrectionEffect:
    """Say that a name belongs to a country, or to none, and get the stored labels that changed."""
    with service.correcting.admit():
        return commands.teach(service.settings, given.name, given.country, service.lexicon)


@router.post("/preview")
def preview_name(service: Service, given: NameCountry) -> CorrectionEffect:
    """Get the stored labels that teaching a name would change. Nothing is stored."""
    with service.correcting.admit():
        return commands.teach(service.settings, given.name, given.country, service.lexicon, preview=True)


@router.delete("/items")
def undo_item(service: Service, collection: Annotated[str, Query(min_length=1)], id: str) -> CorrectionEffect:
    """Give a corrected item its automatic label again."""
    with service.correcting.admit():
        return commands.undo(service.settings, id, collection)


@router.delete("/names")
def undo_name(service: Service, name: str) -> CorrectionEffect:
    """Undo the teaching of a name."""
    with service.correcting.admit():
        return commands.undo(service.settings, name)


@router.get("/lexicon", response_class=Response, responses={200: {"content": {"application/yaml": {}}}})
def export_lexicon(service: Service) -> Response:
    """Get the taught names as a lexicon file, which has the same effect on files."""
    text = commands.taught_lexicon(service.settings)
    return Response(text, media_type="application/yaml", headers=attachment("taught names", "yml"))
