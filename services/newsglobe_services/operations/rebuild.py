"""Learns again from the stored items, and labels them anew."""

from collections.abc import Callable, Iterator

from newsglobe.client.replay import Replayer, ReplayReport, read_replays
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.latest import Latest
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from newsglobe.messages.replays import Replay
from newsglobe.reading.archives.by_day import by_day
from newsglobe_services.operations.stored_items import decoded
from newsglobe_services.runtime.redis_keys import request_recount


def rebuild(
    connection: Connection, only: str | None, on_progress: Callable[[ReplayReport], None]
) -> Iterator[ReplayReport]:
    with (
        TopicReader(connection, Topic.ITEMS) as reader,
        Latest(reader.catch_up()) as stored,
    ):
        collections = sorted({entry.collection for _, entry in decoded(stored) if entry})
        if only and only not in collections:
            raise NewsglobeError(
                f"there is no collection {only}; there are: {', '.join(collections) or 'none'}"
            )
        for collection in [only] if only else collections:
            last = read_replays(connection).get(collection, Replay(collection=collection, run=1))
            replay = Replay(collection=collection, run=last.run + 1, origin=last.origin, relabelling=True)
            days = ((day, items) for day, items in by_day(_revised(stored, replay)) if day)
            yield Replayer(connection, replay, on_progress).run(days)
        # An edit or a tombstone that came meanwhile must have the last word on `classified`.
        changed = ((r.key, r.value) for r in reader.catch_up() if r.key and stored.sent_at(r.key))
        write_records(connection, Topic.REQUEUED, changed)
    request_recount(connection)


def _revised(stored: Latest, replay: Replay) -> Iterator[Item]:
    for _, entry in decoded(stored):
        if entry and entry.item and entry.collection == replay.collection:
            entry.item.revision += replay.run - max(entry.run, 1)
            yield entry.item
