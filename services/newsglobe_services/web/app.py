"""The application: routes, pages, and what each error becomes."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from kafka.errors import KafkaError
from pydantic import BaseModel, ValidationError
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp

from newsglobe.client.scores import VersionGoneError
from newsglobe.errors import NewsglobeError, NotFoundError, UnavailableError
from newsglobe.messages.base import explain
from newsglobe.messages.items import MAX_ITEM_BYTES
from newsglobe_services.web.api.manage import alerts, corrections, feeds, health, saved_queries
from newsglobe_services.web.api.news import (
    attention,
    coverage,
    events,
    images,
    items,
    newsmap,
    places,
    stream,
)
from newsglobe_services.web.api.parameters import refuse_stray_parameters
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.guard import AccessGuard
from newsglobe_services.web.limits import BusyError

_STATIC = Path(__file__).with_name("static")
# static/js/pages.js says what each shows.
_PAGES = (
    "/",
    "/alerts",
    "/corrections",
    "/country",
    "/country/{country:path}",
    "/event",
    "/event/{id}",
    "/image",
    "/search",
    "/feeds",
    "/health",
)
# It only puts the token in the OpenAPI document; `AccessGuard` checks it.
_TOKEN = HTTPBearer(scheme_name="token", description="`newsglobe env` prints it.", auto_error=False)
_STATUS_OF: dict[type[Exception], int] = {
    NotFoundError: 404,
    NewsglobeError: 422,
    ValidationError: 422,
    RequestValidationError: 422,
    BusyError: 429,
    UnavailableError: 503,
    VersionGoneError: 503,
    KafkaError: 503,
}


class ErrorBody(BaseModel):
    """Every error is answered with its reason."""

    detail: str


def create_app(backend: Backend) -> ASGIApp:
    """Return the application, behind its checks of the host and the token."""
    app = FastAPI(
        title="Newsglobe",
        version=version("newsglobe"),
        description="Labelled news, events, coverage, word images, alerts and feeds. "
        "If the service has a token, send it as `Authorization: Bearer TOKEN`.",
        dependencies=[Depends(refuse_stray_parameters), Depends(_TOKEN)],
        docs_url=None,
        redoc_url=None,
        max_body_size=MAX_ITEM_BYTES,
        responses={
            "4XX": {"model": ErrorBody, "description": "The request is wrong, or there are too many (429)."},
            503: {"model": ErrorBody, "description": "It cannot be answered just now."},
        },
    )
    app.state.backend = backend
    for module in (
        alerts,
        corrections,
        coverage,
        events,
        items,
        attention,
        places,
        stream,
        newsmap,
        saved_queries,
        images,
        feeds,
        health,
    ):
        app.include_router(module.router, prefix="/api")
    for path in _PAGES:
        app.add_route(path, lambda _: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    app.add_route("/docs", lambda _: FileResponse(_STATIC / "docs.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    for error, status in _STATUS_OF.items():
        app.add_exception_handler(error, _answer_with(status))

    settings = backend.settings
    guarded = AccessGuard(app, settings.web_token.get_secret_value() if settings.web_token else None)
    return TrustedHostMiddleware(guarded, settings.accepted_hosts, www_redirect=False)


def _answer_with(status: int) -> Callable[[Request, Exception], Response]:
    headers = {"Retry-After": "2"} if status in (429, 503) else None
    return lambda _, error: JSONResponse({"detail": _reason(error)}, status, headers)


def _reason(error: Exception) -> str:
    match error:
        case RequestValidationError():
            return "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors())
        case ValidationError():
            return explain(error)
        case KafkaError():
            return f"Kafka does not answer ({error})."
    return str(error)
