"""The HTTP server, with limits that keep slow clients from holding it.

Every use of uvicorn's private parts is here, and tests/services/web/test_service.py fails if one moves.
"""

import asyncio
import socket

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from newsglobe.errors import SetupError
from newsglobe_services.web.settings import WebSettings

MAX_CONNECTIONS = 500
PATIENCE_SECONDS = 10.0


class TimeLimitedProtocol(H11Protocol):
    """Drops a client that dawdles over a request or a response, which uvicorn allows for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Start the timer that watches this client."""
        super().connection_made(transport)
        self._stalled_on: object = None
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        """Stop the timer."""
        self._timer.cancel()
        super().connection_lost(exc)

    def resume_writing(self) -> None:
        """Note that the client has read some of the response."""
        self._stalled_on = None
        super().resume_writing()

    def _watch(self) -> None:
        """Aborts when two checks in a row find the same request waiting for the client."""
        awaiting_request = self.cycle is None or self.cycle.response_complete or self.cycle.more_body
        stalled_on = (self.cycle or self) if awaiting_request or self.flow.write_paused else None
        if stalled_on and stalled_on is self._stalled_on:
            self.transport.abort()
        self._stalled_on = stalled_on
        self._timer = self.loop.call_later(PATIENCE_SECONDS, self._watch)


def listen(settings: WebSettings) -> socket.socket:
    """Open the service's port. Raises SetupError if it is taken, or is beyond loopback without a token."""
    host, port = settings.web_host, settings.web_port
    if not settings.on_loopback and not settings.web_token:
        raise SetupError(
            f"NEWSGLOBE_WEB_HOST is {host}, which other machines can reach: set NEWSGLOBE_WEB_TOKEN too"
        )
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SetupError(f"the dashboard cannot listen on {host}, port {port}: {error.strerror}") from error


class _IdlingServer(uvicorn.Server):
    async def main_loop(self) -> None:
        # uvicorn looks ten times a second whether to stop, which is most of an idle service's work.
        while not await self.on_tick(0):
            await asyncio.sleep(1)


def make_server(app: ASGIApp) -> uvicorn.Server:
    """Return a server for `app`, to be run on the socket from `listen`."""
    config = uvicorn.Config(
        app,
        http=TimeLimitedProtocol,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=3,
    )
    return _IdlingServer(config)
