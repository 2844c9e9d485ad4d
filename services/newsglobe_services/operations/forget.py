"""Removes items from the topics, and from all that derives from them."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from kafka import TopicPartition
from redis.exceptions import ResponseError

from newsglobe.client.feeds import keep_forgotten
from newsglobe.client.replay import read_replays
from newsglobe.client.scores import ScoreReader, withdraw
from newsglobe.kafka.clients import open_admin, open_producer, write_records
from newsglobe.kafka.latest import Latest
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import item_key, split_key
from newsglobe.messages.replays import Replay
from newsglobe.messages.tokens import Tokenized
from newsglobe.newsmap.learning.memory import history_days
from newsglobe_services.operations.compaction import compact
from newsglobe_services.operations.dead_letters import drop
from newsglobe_services.operations.stored_items import decoded
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.groups import group_positions, trim_consumed
from newsglobe_services.runtime.redis_keys import connect_redis, request_recount
from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.settings import Settings

_WAIT_SECONDS = 180


@dataclass(frozen=True)
class Selection:
    """Items that meet every condition given."""

    ids: Collection[str] = ()
    sources: Collection[str] = ()
    collection: str | None = None
    since: date | None = None
    until: date | None = None

    def matches(self, key: bytes, entry: Tokenized | None) -> bool:
        collection, item_id = (entry.collection, entry.id) if entry else split_key(key)
        if (self.ids and item_id not in self.ids) or self.collection not in (None, collection):
            return False
        if entry is None or entry.item is None or entry.day is None:
            return not (self.sources or self.since or self.until)
        sources = {source.casefold() for source in self.sources}
        is_of_source = not sources or (entry.item.source or "").casefold() in sources
        return is_of_source and (self.since or date.min) <= entry.day <= (self.until or date.max)


@dataclass
class DeletionPlan:
    items: int = 0
    partitions: dict[bytes, int] = field(default_factory=dict)
    """By record key."""
    days: dict[str, set[date]] = field(default_factory=dict)
    """By collection."""
    surviving_collections: set[str] = field(default_factory=set)


def select(settings: Settings, selection: Selection) -> DeletionPlan:
    doomed = DeletionPlan()
    with Latest.of(settings, Topic.ITEMS) as latest:
        for stored, entry in decoded(latest):
            if stored.key and selection.matches(stored.key, entry):
                doomed.items += 1
                doomed.partitions[stored.key] = stored.partition
                if entry and entry.day:
                    # Another program may have sent it under a key of its own.
                    doomed.partitions[item_key(entry.collection, entry.id)] = stored.partition
                    doomed.days.setdefault(entry.collection, set()).add(entry.day)
            elif entry:
                doomed.surviving_collections.add(entry.collection)
    return doomed


def forget(settings: Settings, doomed: DeletionPlan) -> bool:
    """Whether the text has already left the servers too; if not, it does within a day."""
    keys = doomed.partitions.keys()
    keep_forgotten(settings, [item_id for collection, item_id in map(split_key, keys) if collection == LIVE])
    drop(settings, [letter for letter in read_dead_letters(settings) if letter.key in keys])
    write_records(settings, Topic.CLASSIFIED, ((key, None) for key in keys))
    _withdraw_scores(settings, doomed)
    # Last, so that until here an interrupted command can be run again.
    with open_producer(settings) as producer:
        topic = settings.topic(Topic.ITEMS)
        for sent in [producer.send(topic, key=key, partition=at) for key, at in doomed.partitions.items()]:
            sent.get()
    deadline = time.monotonic() + _WAIT_SECONDS
    is_drained = _drain(settings, deadline)
    _withdraw_scores(settings, doomed)  # One may have been published meanwhile.
    request_recount(settings)
    is_compacted = compact(
        settings, [Topic.ITEMS, Topic.CLASSIFIED, Topic.DEAD_LETTERS, Topic.SCORES], deadline
    )
    with connect_redis(settings) as redis, suppress(ResponseError):  # A hosted Redis may not allow it.
        redis.bgrewriteaof()
    return is_drained and is_compacted


def _withdraw_scores(settings: Settings, doomed: DeletionPlan) -> None:
    """Every version that learned from a forgotten item."""
    history, replays = history_days(settings.window_days), read_replays(settings)
    with ScoreReader(settings) as reader, open_producer(settings) as producer:
        for collection, days in doomed.days.items():
            for manifest in reader.versions.of(collection):
                if any(0 <= (manifest.day - day).days < history for day in days):
                    withdraw(producer, settings.topic(Topic.SCORES), manifest)
    for name in (doomed.days.keys() - doomed.surviving_collections) & replays.keys():
        # Runs go on rising, so that nothing of the old collection is taken for a new one of its name.
        vacant = Replay(collection=name, run=replays[name].run, origin="", finished=True)
        write_records(settings, Topic.REPLAYS, [(name.encode(), vacant.encode())])


def _drain(settings: Settings, deadline: float) -> bool:
    """Lets the tombstones through, then deletes the passing records that may quote the items."""
    with open_admin(settings) as admin:
        for service in LABELLING:
            goals = group_positions(admin, settings, service)
            while any(
                position.committed < goals[partition].end
                for partition, position in group_positions(admin, settings, service).items()
            ):
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.3)
        trim_consumed(admin, settings)
        # -1 stands for the end of the partition.
        admin.delete_records({TopicPartition(settings.topic(Topic.IMAGE_REPLIES), 0): -1})
    return True
