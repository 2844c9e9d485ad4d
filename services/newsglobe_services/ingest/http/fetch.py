"""One bounded HTTP request for a feed, with errors that a user can act on."""

import asyncio
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import responses
from importlib.metadata import version

import aiohttp

from newsglobe.errors import NewsglobeError
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe_services.ingest.http.private_addresses import PrivateAddressError, public_socket

TIMEOUT_SECONDS = 20.0
MAX_BODY_BYTES = 15 * 2**20
MAX_REDIRECTS = 10
USER_AGENT = f"Newsglobe/{version('newsglobe')} (self-hosted news monitor; feed reader)"
_ACCEPT = "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5"
_VALIDATOR = re.compile(r"[ -~]{1,500}")


class FetchError(NewsglobeError):
    """A request failed. `kind` labels the metric, and `retry_after` is the server's wish in seconds."""

    def __init__(self, kind: str, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after


@dataclass(frozen=True)
class FetchedPage:
    """Holds a server's answer, and the validators for the next request."""

    # None if the server says that nothing has changed.
    body: bytes | None
    url: str
    charset: str | None = None
    etag: str | None = None
    last_modified: str | None = None


def open_session(allow_private: bool) -> aiohttp.ClientSession:
    """Return a session that keeps no cookies, and refuses private addresses unless they are allowed."""
    return aiohttp.ClientSession(
        # The poller limits requests itself, so that waiting for a turn is no part of the time-out.
        connector=aiohttp.TCPConnector(limit=0, socket_factory=None if allow_private else public_socket),
        headers={"User-Agent": USER_AGENT, "Accept": _ACCEPT},
        cookie_jar=aiohttp.DummyCookieJar(),
        max_field_size=65536,
    )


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
    try:
        async with (
            asyncio.timeout(timeout),
            session.get(address.whole, headers=headers, max_redirects=MAX_REDIRECTS) as response,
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
    except TimeoutError:
        raise FetchError("timeout", f"timed out: no whole response within {timeout:g} s") from None
    except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError) as error:
        # The library's own messages quote the address.
        raise FetchError(*_explain(error)) from None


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


def _explain(error: Exception) -> tuple[str, str]:
    match error:
        case aiohttp.TooManyRedirects():
            return "redirect", f"a redirect loop: still no feed after {MAX_REDIRECTS} redirects"
        case aiohttp.RedirectClientError():
            return "redirect", "redirected to an address that is not a valid http or https one"
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", "")
            return "tls", f"the TLS certificate of {error.host} is not trusted: {reason}"
        case aiohttp.ClientSSLError():
            return "tls", f"no TLS connection to {error.host}; is the address http rather than https?"
        case aiohttp.ClientConnectorDNSError():
            return "connection", f"the host {error.host} is not found"
        case aiohttp.ClientConnectorError() if str(PrivateAddressError()) in str(error.os_error):
            return "private", str(PrivateAddressError())
        case aiohttp.ClientConnectorError():
            return "connection", f"cannot connect to {error.host}, port {error.port}"
        case aiohttp.ClientPayloadError():
            return "connection", "the response was cut short, or its compression is broken"
        case aiohttp.ClientConnectionError() | OSError():
            return "connection", "the server closed the connection without an answer"
        case ValueError():
            return "address", "the address is not valid"
    return "connection", "the server's answer is not valid HTTP"
