"""Adding, removing and listing the feeds of a pipeline, running or not."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel

from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedState, Forgotten, Subscription
from newsglobe.reading.feeds.address import FeedAddress


class FeedStatus(BaseModel):
    """One row of `newsglobe feeds list`. It holds no password or token."""

    id: str
    url: str
    title: str | None
    status: Literal["new", "ok", "quiet", "failing"]
    last_success: datetime | None
    last_error: str | None
    last_error_at: datetime | None
    failures: int
    items_a_day: float
    next_poll: datetime | None


def read_subscriptions(connection: Connection) -> list[Subscription]:
    """Every feed that was ever added; those since removed are not `active`."""
    return sorted(read_latest(connection, Topic.SUBSCRIPTIONS, Subscription).values(), key=lambda s: s.url)


def list_feeds(connection: Connection) -> list[FeedStatus]:
    states = {state.id: state for state in read_latest(connection, Topic.FEED_STATE, FeedState).values()}
    now = datetime.now(UTC)
    return [
        _status(subscription, states.get(subscription.id) or FeedState(id=subscription.id), now)
        for subscription in read_subscriptions(connection)
        if subscription.active
    ]


def add_feeds(connection: Connection, addresses: Sequence[FeedAddress]) -> None:
    """Subscribes without a request to the feeds. One that is already there is polled again at once."""
    now = datetime.now(UTC)
    _write_subscriptions(
        connection,
        [
            Subscription(
                id=address.id,
                url=address.shown,
                secret_url=address.whole if address.whole != address.shown else None,
                changed=now,
            )
            for address in addresses
        ],
    )


def remove_feeds(connection: Connection, names: Iterable[str]) -> list[Subscription]:
    """Unsubscribes from feeds named by id or address. If any name is unknown, none is removed."""
    active = {feed.id: feed for feed in read_subscriptions(connection) if feed.active}
    now = datetime.now(UTC)
    removed = [
        Subscription(id=feed.id, url=feed.url, changed=now, active=False)
        for feed in [_find(name, active) for name in names]
    ]
    _write_subscriptions(connection, removed)
    return removed


def keep_forgotten(connection: Connection, item_ids: Iterable[str]) -> None:
    """Stops ingest from publishing these live items again, even if their publisher edits them."""
    notes = (Forgotten(item=item_id) for item_id in item_ids)
    write_records(connection, Topic.FEED_ENTRIES, [(note.key, note.encode()) for note in notes])


def _find(name: str, active: dict[str, Subscription]) -> Subscription:
    if name in active:
        return active[name]
    if name.isalnum():
        raise NewsglobeError(f"no feed has the id {name}; `newsglobe feeds list` shows them")
    shown_so = [feed for feed in active.values() if feed.url == name]
    if len(shown_so) > 1:
        raise NewsglobeError(f"several feeds are shown as {name}; give an id from `newsglobe feeds list`")
    if shown_so:
        return shown_so[0]
    address = FeedAddress.parse(name)
    if address.id not in active:
        raise NewsglobeError(f"no feed has the address {address.shown}; `newsglobe feeds list` shows them")
    return active[address.id]


def _status(subscription: Subscription, state: FeedState, now: datetime) -> FeedStatus:
    status: Literal["new", "ok", "quiet", "failing"]
    if state.failures:
        status = "failing"
    elif state.last_success is None:
        status = "new"
    else:
        status = "quiet" if state.is_quiet(now) else "ok"
    return FeedStatus(
        id=subscription.id,
        url=subscription.url,
        title=state.title,
        status=status,
        last_success=state.last_success,
        last_error=state.last_error,
        last_error_at=state.last_error_at,
        failures=state.failures,
        items_a_day=round(state.items_a_day(now), 1),
        next_poll=state.next_poll,
    )


def _write_subscriptions(connection: Connection, subscriptions: Iterable[Subscription]) -> None:
    write_records(
        connection, Topic.SUBSCRIPTIONS, [(feed.id.encode(), feed.encode()) for feed in subscriptions]
    )
