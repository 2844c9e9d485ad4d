"""Adding, changing, removing and listing the feeds of a pipeline, running or not."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from newsglobe.errors import InputError, NotFoundError
from newsglobe.feed_key import NEEDS_PASSWORD, FeedKey, whole_url
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedOptions, FeedState, Forgotten, Subscription
from newsglobe.reading.feeds.address import FeedAddress

Condition = Literal["new", "ok", "quiet", "failing", "paused"]


class FeedStatus(BaseModel):
    """Says how one feed is doing, as `newsglobe feeds list` shows it. It holds no password or token."""

    id: str
    url: str
    title: str | None = Field(description="The user's name for the feed, else its own.")
    status: Condition
    last_success: datetime | None
    last_error: str | None
    last_error_at: datetime | None
    failures: int
    items_a_day: float
    next_poll: datetime | None
    groups: list[str]
    fetch_articles: bool
    warning: str | None = Field(description="What is wrong with the entries that it gives, and what to do.")
    article_error: str | None = Field(description="Why the last article gave no body, if it gave none.")


def read_subscriptions(connection: Connection) -> list[Subscription]:
    """Return every feed that was ever added, by address. Those since removed are not `active`."""
    return sorted(read_latest(connection, Topic.SUBSCRIPTIONS, Subscription).values(), key=lambda s: s.url)


def list_feeds(connection: Connection) -> list[FeedStatus]:
    """Return how each subscribed feed is doing, by address."""
    states, now = _read_states(connection), datetime.now(UTC)
    return [
        _status(subscription, states.get(subscription.id) or FeedState(id=subscription.id), now)
        for subscription in read_subscriptions(connection)
        if subscription.active
    ]


def whole_urls(connection: Connection) -> dict[str, str | None]:
    """Return each subscribed feed's address with its secrets, by id, or None if the key does not open it."""
    key = FeedKey.load(connection)
    return {feed.id: whole_url(feed, key) for feed in read_subscriptions(connection) if feed.active}


def add_feeds(
    connection: Connection, addresses: Sequence[FeedAddress], options: Mapping[str, FeedOptions] | None = None
) -> list[Subscription]:
    """Subscribe without a request to the feeds. `options` are by `FeedAddress.id`.

    A feed that was there before keeps what its options leave out, and is polled again at once.
    Passwords and tokens are encrypted, under a key that is made in the data folder if there is none.
    An address takes the place of a feed that is shown alike and needs its password again, if only one is,
    and of the same address from before its token was named.
    """
    now, known = datetime.now(UTC), {feed.id: feed for feed in read_subscriptions(connection)}
    with_secrets = {address.shown for address in addresses if address.whole != address.shown}
    key = FeedKey.load_or_create(connection) if with_secrets else None
    locked = (
        [row for row in list_feeds(connection) if row.failures and row.last_error == NEEDS_PASSWORD]
        if key
        else []
    )
    shown = Counter(row.url for row in locked)
    replaced = {row.url: row.id for row in locked if shown[row.url] == 1 and row.url in with_secrets}
    replaced |= {each.shown: each.id for each in addresses if each.shown in with_secrets and each.id in known}
    feeds = []
    for address in addresses:
        feed = Subscription(id=address.id, url=address.shown, changed=now)
        if key and address.whole != address.shown:
            feed = key.protect(feed.model_copy(update={"secret_url": address.whole}))
        if before := known.get(feed.id) or known.get(replaced.get(feed.url, "")):
            feed = feed.model_copy(update=before.model_dump(include={"title", "groups", "fetch_articles"}))
        feeds.append(_with_options(feed, (options or {}).get(address.id, FeedOptions())))
    _write_subscriptions(connection, feeds)
    gone = set(replaced.values()) - {feed.id for feed in feeds}
    write_records(connection, Topic.SUBSCRIPTIONS, [(feed_id.encode(), None) for feed_id in gone])
    return feeds


def change_feeds(connection: Connection, changes: Mapping[str, FeedOptions]) -> list[Subscription]:
    """Rename, regroup, pause or resume feeds, named by id or address, or raise NotFoundError.

    Ingest gives a regrouped feed's stored items their new groups too.
    """
    feeds = list(map(_with_options, _find_all(connection, changes), changes.values()))
    _write_subscriptions(connection, feeds)
    return feeds


def remove_feeds(connection: Connection, names: Iterable[str]) -> list[Subscription]:
    """Unsubscribe from feeds named by id or address. If one is unknown, raise NotFoundError instead.

    Their items stay, and keep their groups.
    """
    removal = {"changed": datetime.now(UTC), "active": False, "encrypted_url": None, "secret_url": None}
    removed = [feed.model_copy(update=removal) for feed in _find_all(connection, names)]
    _write_subscriptions(connection, removed)
    return removed


def mark_locked_feeds(connection: Connection) -> list[Subscription]:
    """Return the feeds whose address the key does not open, and mark them as needing their password again."""
    key, states, now = FeedKey.load(connection), _read_states(connection), datetime.now(UTC)
    locked = [feed for feed in read_subscriptions(connection) if feed.active and not whole_url(feed, key)]
    failure = {"failures": 1, "last_error": NEEDS_PASSWORD, "last_error_at": now}
    marked = (states.get(feed.id, FeedState(id=feed.id)).model_copy(update=failure) for feed in locked)
    write_records(connection, Topic.FEED_STATE, [(state.id.encode(), state.encode()) for state in marked])
    return locked


def keep_forgotten(connection: Connection, item_ids: Iterable[str]) -> None:
    """Stop ingest from publishing these live items again, even if their publisher edits them."""
    notes = (Forgotten(item=item_id) for item_id in item_ids)
    write_records(connection, Topic.FEED_ENTRIES, [(note.key, note.encode()) for note in notes])


def _read_states(connection: Connection) -> dict[str, FeedState]:
    return {state.id: state for state in read_latest(connection, Topic.FEED_STATE, FeedState).values()}


def _with_options(feed: Subscription, options: FeedOptions) -> Subscription:
    changed = feed.model_copy(update=options.model_dump(exclude_none=True))
    # Ingest polls at once a feed that has changed since its last poll.
    if feed.paused > changed.paused or changed.fetch_articles > feed.fetch_articles:
        changed.changed = datetime.now(UTC)
    return changed


def _find_all(connection: Connection, names: Iterable[str]) -> list[Subscription]:
    active = {feed.id: feed for feed in read_subscriptions(connection) if feed.active}
    key = FeedKey.load(connection)
    return [_find(name, active, key) for name in names]


def _find(name: str, active: dict[str, Subscription], key: FeedKey | None) -> Subscription:
    if name in active:
        return active[name]
    if name.isalnum():
        raise NotFoundError(f"no feed has the id {name}; `newsglobe feeds list` shows them")
    shown_so = [feed for feed in active.values() if feed.url == name]
    if len(shown_so) > 1:
        raise InputError(f"several feeds are shown as {name}; give an id from `newsglobe feeds list`")
    if shown_so:
        return shown_so[0]
    address = FeedAddress.parse(name)
    if feed := active.get(key.id_of(address) if key else address.id):
        return feed
    raise NotFoundError(f"no feed has the address {address.shown}; `newsglobe feeds list` shows them")


def _status(subscription: Subscription, state: FeedState, now: datetime) -> FeedStatus:
    status: Condition
    if subscription.paused:
        status = "paused"
    elif state.failures:
        status = "failing"
    elif state.last_success is None:
        status = "new"
    else:
        status = "quiet" if state.is_quiet(now) else "ok"
    return FeedStatus(
        id=subscription.id,
        url=subscription.url,
        title=subscription.title or state.title,
        status=status,
        last_success=state.last_success,
        last_error=state.last_error,
        last_error_at=state.last_error_at,
        failures=state.failures,
        items_a_day=round(state.items_a_day(now), 1),
        next_poll=None if subscription.paused else state.next_poll,
        groups=subscription.groups,
        fetch_articles=subscription.fetch_articles,
        warning=state.warning,
        article_error=state.article_error if subscription.fetch_articles else None,
    )


def _write_subscriptions(connection: Connection, subscriptions: Iterable[Subscription]) -> None:
    write_records(
        connection, Topic.SUBSCRIPTIONS, [(feed.id.encode(), feed.encode()) for feed in subscriptions]
    )
