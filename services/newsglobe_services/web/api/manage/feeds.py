"""Following feeds: previewing, adding, changing and removing them, and lists of them."""

from collections.abc import AsyncIterator, Iterable
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field

from newsglobe.client import feed_lists, feeds
from newsglobe.client.feed_lists import ImportReport
from newsglobe.client.feeds import FeedStatus
from newsglobe.errors import NotFoundError, SetupError
from newsglobe.feed_key import FeedKey
from newsglobe.fetching.preview import FeedPreview, preview_feed
from newsglobe.messages.feeds import FeedOptions
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed_list import MAX_LIST_BYTES, parse_feed_list
from newsglobe_services.web.api.parameters import Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged, attachment
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.limits import ConcurrencyLimit

router = APIRouter(tags=["Feeds"])

MAX_PREVIEWS = 4
_WORST_FIRST = ("failing", "quiet", "new", "ok", "paused")
_LIST_BODY = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}
_previews = ConcurrencyLimit(MAX_PREVIEWS, "searches for a feed")

FeedId = Annotated[str, Path(pattern=r"^[a-zA-Z0-9]+$", description="An `id` from /api/feeds.")]


class FeedUrl(BaseModel):
    """An address goes in the body, since it may hold a password."""

    model_config = ConfigDict(extra="forbid")

    url: str = Field(description="A feed's address, or its site's.")


class NewFeed(FeedOptions, FeedUrl):
    """Names a feed to follow."""

    check: bool = Field(True, description="Whether to fetch the address first, and find a site's feed.")


async def _refresh_list(service: Service) -> AsyncIterator[None]:
    yield
    service.feeds.expire()


# The list is renewed before the answer goes out, so that the writer's next request sees its change.
_WRITES = [Depends(_refresh_list, scope="function")]


@router.get("/feeds", response_model=Page[FeedStatus], responses=CSV_RESPONSE)
async def list_feeds(service: Service, paging: Paged) -> Page[FeedStatus] | Response:
    """List the subscribed feeds, failing ones first. Passwords and tokens in addresses are masked."""
    rows = sorted(await service.feeds.get(), key=lambda feed: _WORST_FIRST.index(feed.status))
    return paging.answer(Page[FeedStatus](rows=rows), "feeds")


@router.post("/feeds/preview")
def preview(service: Service, given: FeedUrl) -> FeedPreview:
    """Find the feed or news sitemap that an address leads to, and show its newest entries."""
    return _find(service, given.url)[1]


@router.post("/feeds", status_code=201, dependencies=_WRITES)
def add_feed(service: Service, new: NewFeed) -> FeedStatus:
    """Follow a feed. One that is followed already takes the options given, and is polled at once."""
    address = _find(service, new.url)[0] if new.check else FeedAddress.parse(new.url)
    _require_key(service, [address])
    options = FeedOptions(**new.model_dump(include=set(FeedOptions.model_fields)))
    [added] = feeds.add_feeds(service.settings, [address], {address.id: options})
    return _status_of(service, added.id)


@router.post(
    "/feeds/import",
    dependencies=_WRITES,
    max_body_size=MAX_LIST_BYTES,
    openapi_extra={"requestBody": _LIST_BODY},
)
async def import_feeds(service: Service, request: Request) -> ImportReport:
    """Follow the feeds in the body, which is OPML or one address a line, without fetching them first."""
    listed = await run_in_threadpool(parse_feed_list, await request.body())
    _require_key(service, listed.addresses)
    return await run_in_threadpool(feed_lists.import_feeds, service.settings, listed)


@router.get("/feeds/export", response_class=Response)
def export_feeds(service: Service, format: Literal["opml", "text"] = "opml") -> Response:
    """Download the feeds, with their titles and folders. Passwords and tokens are always masked."""
    text, _ = feed_lists.export_feeds(service.settings, as_text=format == "text")
    kind, ending = ("text/plain", "txt") if format == "text" else ("text/x-opml", "opml")
    return Response(text, media_type=kind, headers=attachment("feeds", ending))


@router.patch("/feeds/{id}", dependencies=_WRITES)
def change_feed(service: Service, id: FeedId, options: FeedOptions) -> FeedStatus:
    """Rename, regroup, pause or resume a feed. Its stored items move to its new groups."""
    feeds.change_feeds(service.settings, {id: options})
    return _status_of(service, id)


@router.delete("/feeds/{id}", status_code=204, dependencies=_WRITES)
def remove_feed(service: Service, id: FeedId) -> None:
    """Stop following a feed. Its items stay."""
    feeds.remove_feeds(service.settings, [id])


def _find(service: Backend, url: str) -> tuple[FeedAddress, FeedPreview]:
    with _previews.admit():
        return preview_feed(url, allow_private=service.settings.allow_private_feeds)


def _require_key(service: Backend, addresses: Iterable[FeedAddress]) -> None:
    """A key that this service made for itself would not be the one that ingest has."""
    if any(address.whole != address.shown for address in addresses) and not FeedKey.load(service.settings):
        raise SetupError(
            "An address with a password or token is stored encrypted, and the web service has no key: "
            "give it the same NEWSGLOBE_SECRET_KEY as ingest."
        )


def _status_of(service: Backend, feed_id: str) -> FeedStatus:
    for row in feeds.list_feeds(service.settings):
        if row.id == feed_id:
            return row
    raise NotFoundError("The feed has just been removed.")
