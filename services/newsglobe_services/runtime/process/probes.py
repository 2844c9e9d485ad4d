"""The HTTP listener for liveness, readiness and metrics."""

import hmac
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import ThreadingHTTPServer

from prometheus_client import MetricsHandler
from pydantic import SecretStr

from newsglobe.errors import SetupError


def serve_probes(
    host: str, port: int, checks: dict[str, Callable[[], bool]], token: SecretStr | None
) -> None:
    """Answer each path in `checks` with 200 or 503, and `/metrics` for Prometheus.

    If there is a `token`, `/metrics` requires it as a bearer token.
    """
    expected = f"Bearer {token.get_secret_value()}".encode() if token else None

    class Handler(MetricsHandler):
        timeout = 10

        def do_GET(self) -> None:
            given = self.headers.get("Authorization", "").encode("latin-1")
            if self.path == "/metrics" and expected and not hmac.compare_digest(given, expected):
                self.send_error(HTTPStatus.UNAUTHORIZED)
            elif self.path == "/metrics":
                super().do_GET()
            elif self.path in checks:
                self.send_response(HTTPStatus.OK if checks[self.path]() else HTTPStatus.SERVICE_UNAVAILABLE)
                self.end_headers()
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

    try:
        server = ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise SetupError(f"NEWSGLOBE_HEALTH_PORT {port} cannot be used: {error.strerror}") from error
    threading.Thread(target=server.serve_forever, args=(60,), name="probes", daemon=True).start()
