"""Gives an archive its collection, its run and its order of days."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, time
from hashlib import blake2b
from itertools import chain, count

from pydantic import ValidationError

from newsglobe.client.replay import Replayer, ReplayReport, read_replays
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.connection import Connection
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import Item
from newsglobe.messages.replays import Replay
from newsglobe.reading.archives.by_day import by_day


def plan_replay(replays: Mapping[str, Replay], name: str, origin: str | None) -> Replay:
    digest = blake2b(origin.encode(errors="replace"), digest_size=8).hexdigest() if origin else None
    if digest:
        names = chain([name], (f"{name}-{number}" for number in count(2)))
        name = next(n for n in names if n != LIVE and (n not in replays or replays[n].origin in (digest, "")))
    elif name == LIVE:
        raise NewsglobeError(f"the collection {LIVE} is for feeds: give the archive another name")
    try:
        return Replay(collection=name, run=replays[name].run + 1 if name in replays else 1, origin=digest)
    except ValidationError:
        raise NewsglobeError(
            f"{name!r} cannot name a collection: use up to 100 letters, digits, dots, dashes and underscores"
        ) from None


def replay_archive(
    connection: Connection,
    items: Iterable[Item],
    collection: str,
    origin: str | None,
    on_progress: Callable[[ReplayReport], None] | None,
) -> ReplayReport:
    replay = plan_replay(read_replays(connection), collection, origin)
    now = datetime.now(UTC)

    def stamped(day: date, of_day: Iterable[Item]) -> Iterator[Item]:
        for item in of_day:
            item.collection, item.revision = replay.collection, replay.run
            item.published = item.published or datetime.combine(day, time(), UTC)
            item.first_seen = item.first_seen or now
            yield item

    days = ((day or now.date(), stamped(day or now.date(), of_day)) for day, of_day in by_day(items))
    return Replayer(connection, replay, on_progress).run(days)
