"""One bounded HTTP request for a feed, with errors that a user can act on."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import responses

import aiohttp

from newsglobe.fetching.session import MAX_REDIRECTS, TIMEOUT_SECONDS, FetchError, bounded_request
from newsglobe.reading.feeds.address import FeedAddress

MAX_BODY_BYTES = 15 * 2**20
_ACCEPT = "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5"
_VALIDATOR = re.compile(r"[ -~]{1,500}")


@dataclass(frozen=True)
class FetchedPage:
    """Holds a server's answer, and the validators for the next request."""

    # None if the server says that nothing has changed.
    body: bytes | None
    url: str
    charset: str | None = None
    etag: str | None = None
    last_modified: str | None = None


async def fetch(
    session: aiohttp.ClientSession,
    address: FeedAddress,
    etag: str | None = None,
    last_modified: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
) -> FetchedPage:
    """Request a feed, conditionally if validators are given. Raises FetchError, which quotes no secret."""
    conditions = {"If-None-Match": etag, "If-Modified-Since": last_modified}
    headers = {name: value for name, value in conditions.items() if value}
    async with (
        bounded_request(timeout),
        session.get(
            address.whole, headers={"Accept": _ACCEPT, **headers}, max_redirects=MAX_REDIRECTS
        ) as response,
    ):
        if response.status == 304 and headers:
            return FetchedPage(None, str(response.url))
        if response.status >= 300:
            status = f"HTTP {response.status} {responses.get(response.status, '')}".strip()
            wait = retry_after_seconds(response.headers.get("Retry-After", ""), datetime.now(UTC))
            raise FetchError("http", status, wait)
        return FetchedPage(
            body=await _read_body(response),
            url=str(response.url),
            charset=response.charset,
            etag=_validator(response, "ETag", address),
            last_modified=_validator(response, "Last-Modified", address),
        )


def retry_after_seconds(header: str, now: datetime) -> float | None:
    """Return the wait that a Retry-After header asks for, or None if it cannot be read."""
    if header.strip().isdecimal():
        return float(header)
    try:
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max((moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds(), 0)


async def _read_body(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_chunked(2**16):
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise FetchError("size", f"the body is over {MAX_BODY_BYTES >> 20} MiB after decompression")
    return bytes(body)


def _validator(response: aiohttp.ClientResponse, name: str, address: FeedAddress) -> str | None:
    value = response.headers.get(name, "")
    return value if _VALIDATOR.fullmatch(value) and address.scrub(value) == value else None
