"""What `status` counts as a problem. Each check yields sentences that say what is wrong and what to do."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

from newsglobe.client.feeds import list_feeds
from newsglobe.client.replay.runs import read_replays
from newsglobe.errors import SetupError
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Delivery
from newsglobe.messages.base import LIVE, explain
from newsglobe.messages.corrections import UNFINISHED, Correction
from newsglobe.messages.upkeep import UnfinishedDeletion
from newsglobe_services.runtime.process.analysis import outdated_collections
from newsglobe_services.runtime.status.models import Status

Check = Callable[[Connection, Status], Iterator[str]]

_CRASH_LOOP = 3
_ABANDONED = timedelta(seconds=10)
_SLOW = timedelta(minutes=1)
_STALE = timedelta(days=2)


def check_redis(connection: Connection) -> Iterator[str]:
    """Yield what is wrong with Redis. Unlike the checks in `CHECKS`, this one needs no Kafka."""
    from redis.exceptions import RedisError  # Not above: the web service would hold 7 MB before any request.

    from newsglobe_services.runtime.process.redis_check import require_usable_redis

    try:
        if connection.redis:
            require_usable_redis(connection)
    except RedisError as error:
        yield f"Redis does not answer ({explain(error)})"
    except SetupError as error:
        yield str(error)


def _services(_: Connection, status: Status) -> Iterator[str]:
    for service in status.services:
        if service.crashes >= _CRASH_LOOP:
            yield f"{service.name} keeps crashing ({service.crashes} times in ten minutes): its log says why"
        elif service.state == "down":
            yield f"{service.name} is not running: start it with `newsglobe run {service.name}`"
        if service.state == "paused":
            yield (
                f"{service.name} is paused after {service.detail}: see `newsglobe dead-letters list`, "
                "mend the cause, then run `newsglobe dead-letters resume`"
            )
        elif service.state == "waiting":
            yield f"{service.name} is waiting for {service.detail}"
        elif service.state == "stuck":
            yield f"{service.name} makes no progress: restart it"


def _dead_letters(_: Connection, status: Status) -> Iterator[str]:
    if status.dead_letters:
        yield f"dead letters: {status.dead_letters}; see `newsglobe dead-letters list`, then retry or drop"


def _live_scores(_: Connection, status: Status) -> Iterator[str]:
    for dictionary in status.dictionaries:
        if dictionary.collection == LIVE and datetime.now(UTC) - dictionary.published > _STALE:
            yield f"no live scores since {dictionary.published:%Y-%m-%d}: see `newsglobe feeds list`"


def _analysis(connection: Connection, status: Status) -> Iterator[str]:
    stored = {dictionary.collection for dictionary in status.dictionaries}
    if names := sorted(outdated_collections(connection) & stored):
        yield (
            f"the lexicon, the window or the analysis of text has changed since {', '.join(names)} "
            f"{'was' if len(names) == 1 else 'were'} labelled: run `newsglobe rebuild`"
        )


def _replays(connection: Connection, _: Status) -> Iterator[str]:
    for replay in read_replays(connection).values():
        if not replay.finished and datetime.now(UTC) - replay.updated > _ABANDONED:
            yield (
                f"the replay or rebuild of {replay.collection} was interrupted: the dictionary service "
                "labels what is stored, and replaying the file again adds the rest"
            )


def _deletions(connection: Connection, _: Status) -> Iterator[str]:
    if read_latest(connection, Topic.DELETIONS, UnfinishedDeletion):
        yield "a forget is unfinished: unless it is still running, run `newsglobe forget`"


def _corrections(connection: Connection, _: Status) -> Iterator[str]:
    stored = read_latest(connection, Topic.CORRECTIONS, Correction)
    if any(key.startswith(UNFINISHED) and datetime.now(UTC) - c.made > _SLOW for key, c in stored.items()):
        yield "a correction is unfinished: unless it is still running, run `newsglobe corrections finish`"


def _feeds(connection: Connection, _: Status) -> Iterator[str]:
    # Among many feeds a few always fail, and `feeds list` is the place for those.
    feeds = [feed for feed in list_feeds(connection) if feed.status != "paused"]
    if feeds and all(feed.status == "failing" for feed in feeds):
        yield "every feed is failing: see `newsglobe feeds list`"


def _deliveries(connection: Connection, _: Status) -> Iterator[str]:
    if not any(delivery.error for delivery in read_latest(connection, Topic.DELIVERIES, Delivery).values()):
        return
    from newsglobe.client.alerts.rules import list_rules  # It loads the query language.

    failing = {each.id: each for rule in list_rules(connection) for each in rule.destinations if each.error}
    for each in failing.values():
        fate = "they are tried again" if each.waiting else "the last was given up after a day"
        yield f"alerts do not reach {each.url} ({each.error}); {fate}: see `newsglobe alerts list`"


CHECKS: list[Check] = [
    _services,
    _dead_letters,
    _live_scores,
    _analysis,
    _replays,
    _deletions,
    _corrections,
    _feeds,
    _deliveries,
]
