"""One bounded HTTP request for a document, with its redirects, and errors that a user can act on."""

import re
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from gzip import GzipFile
from http.client import responses
from io import BytesIO
from string import punctuation
from urllib.parse import quote, urljoin, urlsplit

import aiohttp
from yarl import URL

from newsglobe.fetching.session import TIMEOUT_SECONDS, FetchError, bounded_request
from newsglobe.reading.feeds.address import FeedAddress

MAX_BODY_BYTES = 15 * 2**20
MAX_REDIRECTS = 10
_FEEDS = "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5"
_REDIRECTS = (301, 302, 303, 307, 308)
_SENT_AS_WRITTEN = re.sub(r'["<>`]', "", punctuation)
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
    content_type: str = ""


async def fetch(
    session: aiohttp.ClientSession,
    address: FeedAddress,
    etag: str | None = None,
    last_modified: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
    *,
    accept: str = _FEEDS,
    check_redirect: Callable[[str], Awaitable[None]] | None = None,
) -> FetchedPage:
    """Request a document, conditionally if validators are given. Raises FetchError, which quotes no secret.

    `check_redirect` gets each address that a redirect names before it is requested, and may raise.
    """
    conditions = {"If-None-Match": etag, "If-Modified-Since": last_modified}
    headers = {"Accept": accept} | {name: value for name, value in conditions.items() if value}
    # Some sites set a cookie and redirect to see whether it comes back. It lasts for this call alone.
    cookies = aiohttp.CookieJar(unsafe=True, quote_cookie=False)
    async with bounded_request(address, timeout):
        url = _as_written(address.whole)
        for _ in range(MAX_REDIRECTS):
            sent = "; ".join(f"{c.key}={c.coded_value}" for c in cookies.filter_cookies(url).values())
            with_cookies = headers | ({"Cookie": sent} if sent else {})
            async with session.get(url, headers=with_cookies, allow_redirects=False) as response:
                if response.status == 304 and (etag or last_modified):
                    return FetchedPage(None, str(response.url))
                if response.status not in _REDIRECTS or "Location" not in response.headers:
                    return await _read_page(response, address)
                cookies.update_cookies_from_headers(response.headers.getall("Set-Cookie", ()), url)
                url = _redirect_target(url, response.headers["Location"])
            if check_redirect:
                await check_redirect(str(url))
    raise FetchError("redirect", f"a redirect loop: still no answer after {MAX_REDIRECTS} redirects")


def retry_after_seconds(header: str, now: datetime) -> float | None:
    """Return the wait that a Retry-After header asks for, or None if it cannot be read."""
    if header.strip().isdecimal():
        return float(header)
    try:
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max((moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds(), 0)


def _as_written(address: str) -> URL:
    """Escape only what cannot be sent, since a signature covers an address letter for letter."""
    parts = urlsplit(address)
    path, query = (quote(part, _SENT_AS_WRITTEN, errors="surrogateescape") for part in parts[2:4])
    site = URL(f"{parts.scheme}://{parts.netloc}")
    return URL(f"{site}{path or '/'}{'?' * bool(query)}{query}", encoded=True)


def _redirect_target(url: URL, location: str) -> URL:
    """Return where a redirect leads, with the login if that is on the same site."""
    try:
        target = _as_written(urljoin(str(url), location))
        if target.scheme not in ("http", "https") or not target.host:
            raise ValueError("not a web address")
        if url.raw_user and not target.raw_user and target.origin() == url.origin():
            return URL(f"{url.scheme}://{url.raw_authority}{target.raw_path_qs}", encoded=True)
    except ValueError:
        raise FetchError(
            "redirect", "redirected to an address that is not a valid http or https one"
        ) from None
    return target


async def _read_page(response: aiohttp.ClientResponse, address: FeedAddress) -> FetchedPage:
    if response.status >= 300:
        status = f"HTTP {response.status} {responses.get(response.status, '')}".strip()
        wait = retry_after_seconds(response.headers.get("Retry-After", ""), datetime.now(UTC))
        raise FetchError("http", status, wait, response.status)
    return FetchedPage(
        body=await _read_body(response),
        url=str(response.url),
        charset=response.charset,
        etag=_validator(response, "ETag", address),
        last_modified=_validator(response, "Last-Modified", address),
        content_type=response.headers.get("Content-Type", "").lower(),
    )


async def _read_body(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_chunked(2**16):
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            break
    # aiohttp leaves `x-gzip` packed, and a sitemap is often a gzip file.
    if len(body) <= MAX_BODY_BYTES and body.startswith(b"\x1f\x8b"):
        try:
            with GzipFile(fileobj=BytesIO(body)) as file:
                body[:] = file.read(MAX_BODY_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise aiohttp.ClientPayloadError from None
    if len(body) > MAX_BODY_BYTES:
        raise FetchError("size", f"the body is over {MAX_BODY_BYTES >> 20} MiB after decompression")
    return bytes(body)


def _validator(response: aiohttp.ClientResponse, name: str, address: FeedAddress) -> str | None:
    value = response.headers.get(name, "")
    return value if _VALIDATOR.fullmatch(value) and address.scrub(value) == value else None
