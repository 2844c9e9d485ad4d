"""The ways to begin a run: replaying an archive, rebuilding, and finishing what a dead process began."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, suppress
from hashlib import blake2b
from itertools import chain, count
from typing import get_args
from uuid import uuid4

from pydantic import ValidationError
from tenacity import retry, retry_if_exception_type

from newsglobe.client.replay.plan import OnConflict, RunPlan
from newsglobe.client.replay.runs import RunLostError, RunReader
from newsglobe.client.replay.sender import ReplayReport, RunSender
from newsglobe.client.replay.stored import StoredItems
from newsglobe.client.scores import ScoreReader
from newsglobe.errors import InputError, NotFoundError
from newsglobe.kafka.connection import Connection
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import Item
from newsglobe.messages.replays import Replay

OnProgress = Callable[[ReplayReport], None]

# Less than the dictionary service waits, so that a rerun does the work only once.
_PATIENCE_SECONDS = 10

_take_turns = retry(retry=retry_if_exception_type(RunLostError))


def replay_archive(
    connection: Connection,
    items: Iterable[Item],
    collection: str,
    origin: str | None = None,
    on_conflict: OnConflict = "refuse",
    on_progress: OnProgress | None = None,
) -> ReplayReport:
    """Add `items` to a collection and label all of it, as `Client.replay` describes."""
    if on_conflict not in get_args(OnConflict):
        raise InputError(f"on_conflict must be one of {', '.join(get_args(OnConflict))}, not {on_conflict!r}")
    digest = blake2b(origin.encode(errors="replace"), digest_size=8).hexdigest() if origin else None
    show = on_progress or _ignore

    @_take_turns
    def run(plan: RunPlan) -> ReplayReport:
        with RunReader(connection) as runs, ExitStack() as stack:
            name = _choose_name(runs.latest, collection, digest)
            _wait_for_turn(runs, name, show)
            # Reading all of `items` is spared for a new collection.
            stored = stack.enter_context(StoredItems(connection)) if _exists(connection, runs, name) else None
            plan.merge(_items_of(stored, name) if stored else (), on_conflict)
            replay = _next_run(runs.latest.get(name), name, has_labels=stored is not None)
            replay.origin = digest or replay.origin or None
            return stack.enter_context(RunSender(connection, runs, replay, stored, show)).send(plan)

    # A pipeline that is away, or a bad name, is reported before a long file is read.
    with RunReader(connection, follow=False) as known:
        _choose_name(known.latest, collection, digest)
    with closing(RunPlan(items)) as plan:
        if not plan.archive_items:
            raise InputError("there are no items to replay")
        return run(plan)


def rebuild(
    connection: Connection, only: str | None = None, on_progress: OnProgress | None = None
) -> Iterator[ReplayReport]:
    """Learn each collection again from its stored items, or `only` one, and yield each one's report.

    Raises `NotFoundError` if `only` has no items.
    """
    show = on_progress or _ignore

    @_take_turns
    def run(stored: StoredItems, name: str) -> ReplayReport:
        with RunReader(connection) as runs:
            _wait_for_turn(runs, name, show)
            return _relabel(connection, runs, stored, name, show)

    with StoredItems(connection) as stored:
        names = sorted({item.collection for item in stored.items()})
        if only and only not in names:
            raise NotFoundError(f"there is no collection {only}; there are: {', '.join(names) or 'none'}")
        for name in [only] if only else names:
            yield run(stored, name)


def finish_run(connection: Connection, abandoned: Replay) -> None:
    """Rebuild the collection of a run whose process has gone silent, unless another process gets to it."""
    with StoredItems(connection) as stored, RunReader(connection) as runs, suppress(RunLostError):
        if runs.latest[abandoned.collection] == abandoned:
            _relabel(connection, runs, stored, abandoned.collection, _ignore)


def _relabel(
    connection: Connection, runs: RunReader, stored: StoredItems, name: str, show: OnProgress
) -> ReplayReport:
    stored.changes()
    replay = _next_run(runs.latest.get(name), name, has_labels=True)
    with closing(RunPlan()) as plan:
        plan.merge(_items_of(stored, name))
        with RunSender(connection, runs, replay, stored, show) as sender:
            return sender.send(plan)


def _choose_name(latest: Mapping[str, Replay], name: str, digest: str | None) -> str:
    """An archive with an origin passes over the names that other archives have."""
    try:
        Replay(collection=name, run=1)
    except ValidationError:
        raise InputError(
            f"{name!r} cannot name a collection: use up to 100 letters, digits, dots, dashes and underscores"
        ) from None
    if digest:
        names = chain([name], (f"{name[:90]}-{number}" for number in count(2)))
        return next(n for n in names if n != LIVE and (n not in latest or latest[n].origin in (digest, "")))
    if name == LIVE:
        raise InputError(f"the collection {LIVE} is for feeds: give the archive another name")
    return name


def _wait_for_turn(runs: RunReader, name: str, show: OnProgress) -> None:
    while True:
        silent = runs.silent_runs(_PATIENCE_SECONDS)
        last = runs.latest.get(name)
        if last is None or last.finished or last in silent:
            return
        show(ReplayReport(name, queued=True))
        time.sleep(1)


def _exists(connection: Connection, runs: RunReader, name: str) -> bool:
    """A collection that a producer fills has scores, and no run."""
    if name in runs.latest:
        return True
    with ScoreReader(connection) as scores:
        return name in scores.versions.collections()


def _next_run(last: Replay | None, name: str, *, has_labels: bool) -> Replay:
    # Labels given outside any run count as the first.
    number = last.run + 1 if last else 1 + has_labels
    return Replay(collection=name, run=number, owner=uuid4().hex, origin=last.origin if last else None)


def _items_of(stored: StoredItems, name: str) -> Iterator[Item]:
    return (item for item in stored.items() if item.collection == name)


def _ignore(_: ReplayReport) -> None:
    pass
