"""Word images, asked for over the request topic like any other client's."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Response

from newsglobe.errors import InputError, UnavailableError
from newsglobe.messages.images import (
    MAX_EXAMPLES,
    MAX_WORDS,
    Breakdown,
    ImageReply,
    ImageRequest,
    ImageSide,
    Scheme,
    Scope,
)
from newsglobe.messages.items import Unit
from newsglobe.text.quoting import web_link
from newsglobe_services.web.api.parameters import AnyCountry, InPeriod, Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Format, csv_file

router = APIRouter(tags=["Word images"], responses=CSV_RESPONSE)

_FINDINGS = ("no_match", "too_few", "no_words")
_PASSING = ("expired", "catching_up", "internal")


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
    against_source: Annotated[list[str] | None, Query(description="Sources to set these against.")] = None,
    against_country: AnyCountry = None,
    against_lang: str | None = None,
    by: Annotated[
        Breakdown | None, Query(description="One image for each period, source or country.")
    ] = None,
    min_items: Annotated[int, Query(ge=1, description="Fewer matching items give no image.")] = 10,
    side: Annotated[ImageSide | None, Query(description="In CSV, only these words.")] = None,
    examples: Annotated[int, Query(ge=0, le=MAX_EXAMPLES, description="Example items for each word.")] = 3,
    format: Format = "json",
) -> ImageReply | Response:
    """Get the words that the press attaches to a query. If too few items match, `error` says so."""
    with service.database.snapshot() as db:
        period = when.scope(db).period
    other_side = {
        "query": against,
        "since": against_start,
        "until": against_end,
        "sources": against_source,
        "country": against_country,
        "lang": against_lang,
    }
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
        min_items=min_items,
        examples=examples,
    )
    reply = service.ask_for_image(request)
    if reply.error and (format == "csv" or reply.error.code not in _FINDINGS):
        raise (UnavailableError if reply.error.code in _PASSING else InputError)(reply.error.message)
    if format == "csv":
        rows = list(reply.table_rows(side))
        return csv_file(_file_name(request, side), list(rows[0]) if rows else ["side", "rank", "word"], rows)
    for word in (*reply.words, *reply.against_words):
        for example in word.examples:
            example.url = web_link(example.url)
    return reply


def _file_name(request: ImageRequest, side: ImageSide | None) -> str:
    """Return a name that says what a download holds."""
    other = request.against
    sides = [_describe(request.query, request), *([_describe(other.query or "", other)] if other else [])]
    parts = [" vs ".join(reversed(sides) if side == "against" else sides)[:120]]
    parts += [f"by {request.by}" if request.by else "", "" if request.scheme == "l1lr" else request.scheme]
    parts += ["paper" if request.paper else "", side if side != "query" and side else ""]
    return " ".join(["image", request.collection or "", *parts])


def _describe(query: str, scope: Scope) -> str:
    return " ".join(
        str(part)
        for part in (query, *scope.sources, scope.country, scope.lang, scope.since, scope.until)
        if part
    )
