"""Decides who may call the web service, and sets the headers that every response carries."""

import base64
import hashlib
import hmac
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SIGN_IN_PAGE = (Path(__file__).with_name("static") / "sign-in.html").read_text()
# It is written into the page, since a visitor who has not signed in gets no style sheet.
_SIGN_IN_STYLE = _SIGN_IN_PAGE.partition("<style>")[2].partition("</style>")[0]
_STYLE_HASHES = (
    # The one style sheet that Plot writes into each chart; see static/vendor/README.md.
    "'sha256-+TfQir1nvDucAdvE6XUQBt4ayUjpAWkbw2kCdSfekHM=' "
    f"'sha256-{base64.b64encode(hashlib.sha256(_SIGN_IN_STYLE.encode()).digest()).decode()}'"
)
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' {_STYLE_HASHES}; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
_READING_METHODS = ("GET", "HEAD")
_COOKIE_SECONDS = 30 * 24 * 3600


class AccessGuard:
    """Middleware that refuses calls from other sites and, if there is a token, calls without it.

    The link `/?token=TOKEN` signs a browser in with a cookie. Browsers send a cookie to every port of its
    host, so each token has a cookie name of its own, and the cookie opens only the pages, which hold no
    data. For the API the page keeps the token in local storage, which other ports cannot read.
    """

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._token = app, token or ""
        self._cookie_name = f"newsglobe-{self._derive('cookie name')[:12]}"
        self._cookie_value = self._derive("cookie value")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuse a request or pass it on, and add the headers to the response."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._intercept(Request(scope)) if scope["type"] == "http" else None
        await (answer or self._app)(scope, receive, send_with_headers)

    def _intercept(self, request: Request) -> Response | None:
        """Return the guard's own answer, or None if the request may go on."""
        if _is_call_from_elsewhere(request):
            return JSONResponse({"detail": "Other sites may link to Newsglobe, but not call it."}, 403)
        if not self._token:
            return None
        path, reads = request.scope["path"], request.method in _READING_METHODS
        if reads and path == "/" and (given := request.query_params.get("token")) is not None:
            if self._is_token(given.strip().encode()):
                return self._sign_in()
            return _sign_in_page("That token is not this installation's.")
        if self._is_token(_token_in(request.headers)):
            return None
        if reads and not path.startswith("/api/") and self._has_cookie(request.headers):
            return None
        return _ask_for_token(request)

    def _is_token(self, given: bytes) -> bool:
        return hmac.compare_digest(given, self._token.encode())

    def _has_cookie(self, headers: Headers) -> bool:
        # Every cookie is tried, since a server on another port can set one of the same name.
        ours = f"{self._cookie_name}={self._cookie_value}".encode()
        cookies = ";".join(headers.getlist("cookie")).encode("latin-1").split(b";")
        return any(hmac.compare_digest(cookie.strip(), ours) for cookie in cookies)

    def _sign_in(self) -> Response:
        # static/js/core/api.js moves the token from the address into local storage.
        response = RedirectResponse(f"/#{urlencode({'token': self._token})}", 303)
        response.set_cookie(self._cookie_name, self._cookie_value, _COOKIE_SECONDS, httponly=True)
        return response

    def _derive(self, purpose: str) -> str:
        return hmac.new(self._token.encode(), purpose.encode(), "sha256").hexdigest()


def _is_call_from_elsewhere(request: Request) -> bool:
    """Whether a page of another origin, such as another port, does anything but follow a link."""
    headers = request.headers
    if "sec-fetch-site" in headers:
        is_link = request.method in _READING_METHODS and headers.get("sec-fetch-mode") == "navigate"
        return headers["sec-fetch-site"] not in ("same-origin", "none") and not is_link
    # Over plain HTTP beyond loopback, browsers say only this much.
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


def _token_in(headers: Headers) -> bytes:
    """Programs send a bearer token; feed readers can only send a Basic password."""
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip().encode("latin-1")
    try:
        return base64.b64decode(credentials).partition(b":")[2]
    except ValueError:
        return b""


def _ask_for_token(request: Request) -> Response:
    headers = request.headers
    is_api = request.scope["path"].startswith("/api/")
    if headers.get("sec-fetch-mode") == "navigate" or (
        "text/html" in headers.get("accept", "") and not is_api
    ):
        return _sign_in_page()
    # A Basic challenge would make a browser put a password prompt over the dashboard.
    scheme = "Bearer" if "sec-fetch-site" in headers else "Basic"
    return JSONResponse(
        {
            "detail": "Send the token as a bearer token, or as the password with any user name. "
            "`newsglobe env` prints it, and `newsglobe env --link` a link that signs a browser in."
        },
        401,
        {"WWW-Authenticate": f'{scheme} realm="Newsglobe", charset="UTF-8"'},
    )


def _sign_in_page(problem: str = "") -> Response:
    page = Template(_SIGN_IN_PAGE).substitute(problem=escape(problem))
    return HTMLResponse(page, 401, {"WWW-Authenticate": 'Bearer realm="Newsglobe"'})
