"""The HTTP session for addresses that users and feeds give, and its failures in plain words."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import aiohttp

from newsglobe.errors import NewsglobeError, SetupError
from newsglobe.fetching.private_addresses import PrivateAddressError, public_socket, starting_from
from newsglobe.fetching.proxies import through_proxy
from newsglobe.reading.feeds.address import FeedAddress

TIMEOUT_SECONDS = 20.0
USER_AGENT = f"Newsglobe/{version('newsglobe')} (self-hosted news monitor; feed reader)"


class FetchError(NewsglobeError):
    """A request failed. `kind` labels the metric, and `retry_after` is the server's wish in seconds."""

    def __init__(self, kind: str, message: str, retry_after: float | None = None, status: int = 0) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after
        self.status = status

    @property
    def may_pass(self) -> bool:
        """Whether the same request might work later."""
        return self.kind in ("timeout", "connection", "proxy") or self.status == 429 or self.status >= 500


def open_session(allow_private: bool) -> aiohttp.ClientSession:
    """Return a session that keeps no cookies, uses any proxy, and refuses private hosts unless allowed."""
    return aiohttp.ClientSession(
        # The poller limits requests itself, so that waiting for a turn is no part of the time-out.
        connector=aiohttp.TCPConnector(limit=0, socket_factory=None if allow_private else public_socket),
        headers={"User-Agent": USER_AGENT},
        cookie_jar=aiohttp.DummyCookieJar(),
        middlewares=[through_proxy(allow_private)],
        max_field_size=65536,
    )


@asynccontextmanager
async def bounded_request(address: FeedAddress, timeout: float = TIMEOUT_SECONDS) -> AsyncIterator[None]:
    """Limit the time of the request inside, and raise its failure as a FetchError that quotes no secret."""
    try:
        async with asyncio.timeout(timeout):
            with starting_from(address.own_host):
                yield
    except TimeoutError:
        raise FetchError("timeout", f"timed out: no whole response within {timeout:g} s") from None
    except SetupError as error:
        raise FetchError("proxy", str(error)) from None
    except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError) as error:
        # The library's own messages quote the address.
        raise FetchError(*_explain(error)) from None


def _explain(error: Exception) -> tuple[str, str]:
    match error:
        case aiohttp.ClientProxyConnectionError():
            return "proxy", f"cannot connect to the proxy {error.host}, port {error.port}"
        case aiohttp.ClientHttpProxyError():
            return "proxy", f"the proxy refused the connection with HTTP {error.status}"
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", "")
            return "tls", f"the TLS certificate of {error.host} is not trusted: {reason}"
        case aiohttp.ClientSSLError():
            return "tls", f"no TLS connection to {error.host}; is the address http rather than https?"
        case aiohttp.ClientConnectorDNSError():
            return "connection", f"the host {error.host} is not found"
        case OSError() if str(error).startswith("refused: "):
            return "private", str(error)
        case OSError() if str(PrivateAddressError()) in str(getattr(error, "os_error", error)):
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
