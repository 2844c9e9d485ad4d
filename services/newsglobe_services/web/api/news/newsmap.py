"""The dictionary: the names that it has learned, and labelling any text with it."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.labelling.label import label, labelled
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe_services.web.api.parameters import Country, InCollection, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged
from newsglobe_services.web.dictionaries import TOP_NAMES
from newsglobe_services.web.store.periods import choose_collection

router = APIRouter(tags=["Dictionary"])


class LearnedName(BaseModel):
    """A name, with how strongly it points to a country."""

    name: str
    score: float
    is_new: bool = Field(description=f"Not among the country's top {TOP_NAMES} on the day `compared_with`.")


class LearnedNames(Page[LearnedName]):
    """A page of names also says which dictionary they are from."""

    dictionary: str | None = Field(None, description="The version; null while there is none.")
    day: date | None = None
    compared_with: date | None = None


class LabelRequest(BaseModel):
    """Any text, whole or in an item's parts."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "Floods shut the airport in Lagos."}]})

    text: str | None = Field(None, description="Another name for `body`.")
    title: str | None = None
    summary: str | None = None
    body: str | None = None
    lang: str | None = Field(None, description="A language tag such as `en`.")
    collection: str | None = Field(
        None, description="Whose dictionary to use; by default, as for other routes."
    )


@router.get("/names", response_model=LearnedNames, responses=CSV_RESPONSE)
def list_names(
    service: Service,
    paging: Paged,
    country: Country,
    collection: InCollection = None,
    day: Annotated[date | None, Query(description="The dictionary as it was then.")] = None,
) -> LearnedNames | Response:
    """List the names that point most strongly to a country, and which of them are new."""
    country = service.code_of(country)
    with service.database.snapshot() as db:
        collection, _ = choose_collection(db, collection)
    page = LearnedNames(rows=[])
    with service.dictionary_requests.admit():
        if now := service.dictionaries.latest(collection, day):
            before = service.dictionaries.earlier(collection, now.day)
            known = {name for name, _ in before.top(country)} if before else None
            rows = [
                LearnedName(name=name, score=score, is_new=known is not None and name not in known)
                for name, score in now.top(country)
            ]
            page = LearnedNames(
                rows=rows, dictionary=now.name, day=now.day, compared_with=before.day if before else None
            )
    return paging.answer(page, "names")


@router.post("/label")
def label_text(service: Service, text: LabelRequest) -> Labelled:
    """Label a text with the newest dictionary, or from seeds until there is one. Nothing is stored."""
    with service.database.snapshot() as db:
        collection, _ = choose_collection(db, text.collection)
    body = "\n\n".join(filter(None, (text.text, text.body))) or None
    item = Item(title=text.title, summary=text.summary, body=body, lang=text.lang, collection=collection)
    with service.dictionary_requests.admit():
        version = service.dictionaries.latest(collection)
        lexicon = service.corrections.known.extend(service.lexicon)
        [found] = label(Tokenizer(lexicon).tokenize([item]), version.dictionary if version else None, lexicon)
    return labelled(item, found, version.name if version else None)
