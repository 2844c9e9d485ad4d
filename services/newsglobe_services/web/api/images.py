"""Word images, asked for over the request topic like any other client's."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from newsglobe.errors import InputError, UnavailableError
from newsglobe.messages.images import MAX_EXAMPLES, MAX_WORDS, ImageReply, ImageRequest, Interval, Scheme
from newsglobe.text.units import Unit
from newsglobe_services.web.api.parameters import AnyCountry, InPeriod, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Format, csv_file
from newsglobe_services.web.store.rows import web_link

router = APIRouter(tags=["Word images"], responses=CSV_RESPONSE)

_FINDINGS = ("no_match", "too_few", "no_words")
_PASSING = ("expired", "catching_up", "internal")


class WordRow(BaseModel):
    """A word of an image is one row of its CSV file."""

    side: Literal["query", "against"]
    period: str | None
    word: str
    weight: float
    inside: int
    outside: int


@router.get("/image", response_model=ImageReply)
def get_image(
    service: Service,
    when: InPeriod,
    query: Annotated[str, Query(description="Such as `prime minister`, `iraq|baghdad` or `country:IQ`.")],
    country: AnyCountry = None,
    source: Annotated[list[str] | None, Query(description="Only these sources.")] = None,
    lang: str | None = None,
    scheme: Scheme = "l1lr",
    k: Annotated[int, Query(ge=1, le=MAX_WORDS, description="How many words.")] = 15,
    unit: Unit | None = None,
    paper: Annotated[bool, Query(description="The published method, unchanged.")] = False,
    stop_word: Annotated[list[str] | None, Query(description="Words to leave out.")] = None,
    against: Annotated[str | None, Query(description="Another query to set this one against.")] = None,
    against_start: Annotated[
        date | None, Query(description="Another period to set this one against.")
    ] = None,
    against_end: date | None = None,
    by: Annotated[Interval | None, Query(description="One image for each period too.")] = None,
    examples: Annotated[int, Query(ge=0, le=MAX_EXAMPLES, description="Example items for each word.")] = 3,
    format: Format = "json",
) -> ImageReply | Response:
    """Get the words that the press attaches to a query. If too few items match, `error` says so."""
    with service.database.snapshot() as db:
        period = when.scope(db).period
    other_side = {"query": against, "since": against_start, "until": against_end}
    dated = when.days or when.start or when.end
    request = ImageRequest.build(
        query,
        collection=period.collection,
        since=period.start if dated else None,
        until=period.end if dated else None,
        country=country,
        sources=source or [],
        lang=lang,
        scheme=scheme,
        k=k,
        unit=unit,
        paper=paper,
        stop_words=stop_word or [],
        against={name: value for name, value in other_side.items() if value} or None,
        by=by,
        examples=examples,
    )
    reply = service.ask_for_image(request)
    if reply.error and (format == "csv" or reply.error.code not in _FINDINGS):
        raise (UnavailableError if reply.error.code in _PASSING else InputError)(reply.error.message)
    if format == "csv":
        return csv_file("image", list(WordRow.model_fields), _rows(reply))
    for word in (*reply.words, *reply.against_words):
        for example in word.examples:
            example.url = web_link(example.url)
    return reply


def _rows(reply: ImageReply) -> list[WordRow]:
    images = [("query", None, reply.words), ("against", None, reply.against_words)]
    return [
        WordRow.model_validate({"side": side, "period": period, **word.model_dump()})
        for side, period, words in [
            *images,
            *(("query", period.label, period.words) for period in reply.periods),
        ]
        for word in words
    ]
