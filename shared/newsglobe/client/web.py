"""Asks the web service, whose store answers searches and counts without reading the whole topic."""

from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from itertools import islice
from typing import Any
from urllib.parse import urlencode, urlsplit

import orjson

from newsglobe.attention.item_rows import ItemRow
from newsglobe.attention.matches import Matches
from newsglobe.attention.models import Attention, AttentionRequest, SearchRequest
from newsglobe.errors import InputError, NewsglobeError, NotFoundError, SetupError, UnavailableError
from newsglobe.kafka.connection import Connection

_WAIT_SECONDS = 60
_PAGE_ROWS = 200
_ERRORS: dict[int, type[NewsglobeError]] = {404: NotFoundError, 422: InputError}


def stored_attention(connection: Connection, request: AttentionRequest, collection: str | None) -> Attention:
    """Return the attention in a stored collection: by default `live` or, if empty, the last archive."""
    names = {"query": "q", "since": "start", "until": "end", "sources": "source"}
    given = {names.get(name, name): value for name, value in request.model_dump(mode="json").items()}
    return Attention.model_validate_json(_get(connection, "attention", collection=collection, **given))


def stored_matches(connection: Connection, request: SearchRequest, collection: str | None) -> Matches:
    """Return the newest stored items that match, or with no limit all of them."""
    # The list of items stops counting at some point, and a count of attention does not.
    counted = AttentionRequest(**request.model_dump(exclude={"limit"}), by="year")
    (total,) = stored_attention(connection, counted, collection).queries
    query = request.model_copy(update={"since": None, "until": None}).parsed(request.query)
    given = {"q": str(query), "start": request.since, "end": request.until, "unit": request.unit}
    given |= {"collection": collection, "fold": "false"}

    def rows() -> Iterator[ItemRow]:
        cursor, size = "0", min(request.limit or _PAGE_ROWS, _PAGE_ROWS)
        while cursor:
            page = orjson.loads(_get(connection, "items", cursor=cursor, limit=size, **given))
            yield from map(ItemRow.model_validate, page["rows"])
            cursor = page["next"]

    return Matches(islice(rows(), request.limit), total.items + total.undated)


def _get(connection: Connection, route: str, **parameters: Any) -> bytes:
    """Return a route's answer. No proxy is used and no redirect followed, so the token goes nowhere else."""
    address, token = connection.web_access()
    url = urlsplit(address)
    query = urlencode({name: value for name, value in parameters.items() if value is not None}, doseq=True)
    headers = {"Authorization": f"Bearer {token}".encode()} if token else {}
    web = (HTTPSConnection if url.scheme == "https" else HTTPConnection)(url.netloc, timeout=_WAIT_SECONDS)
    try:
        web.request("GET", f"{url.path.rstrip('/')}/api/{route}?{query}", headers=headers)
        answer = web.getresponse()
        body = answer.read()
    except (OSError, HTTPException) as error:
        reason = f"the web service at {address} does not answer ({error})"
        raise UnavailableError(f"{reason}; see `newsglobe status`") from None
    finally:
        web.close()
    if answer.status == 200:
        return body
    if answer.status in (401, 403):
        raise SetupError(f"the web service at {address} needs its token in NEWSGLOBE_WEB_TOKEN")
    reason = f"{address} answered {answer.status} {answer.reason}"
    with suppress(ValueError, LookupError, TypeError):
        reason = orjson.loads(body)["detail"]
    raise _ERRORS.get(answer.status, UnavailableError)(reason)
