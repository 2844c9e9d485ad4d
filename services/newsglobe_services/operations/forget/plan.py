"""Finds the items to forget, and every key and partition that holds a record of one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

import orjson

from newsglobe.client.current_items import CurrentItems
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import MAX_ITEM_BYTES, Item, item_key, split_key
from newsglobe_services.operations.forget.journal import Journal

Place = tuple[bytes, int]
"""A record key and a partition. Compaction keeps the last record of each."""


class ItemFacts(NamedTuple):
    """What a selection can ask of a record. One that does not decode has no day."""

    key: bytes
    source: str | None = None
    day: date | None = None


def facts_of(key: bytes | None, value: bytes, sent: float) -> ItemFacts:
    """Say whose record this is. Of one that does not decode, take what its JSON or its key gives."""
    with suppress(ValueError):
        item = Item.decode(value)
        moment = item.published or item.first_seen or datetime.fromtimestamp(sent, UTC)
        return ItemFacts(item.key, item.source, moment.date())
    with suppress(ValueError, AttributeError):
        fields = orjson.loads(value)
        if fields.get("id"):
            key = item_key(str(fields.get("collection", LIVE)), str(fields["id"]))
        return ItemFacts(key or b"", str(fields.get("source") or ""))
    return ItemFacts(key or b"")


@dataclass(frozen=True)
class ItemSelection:
    """Selects the items that meet every condition given. With no condition, it selects none."""

    ids: Collection[str] = ()
    sources: Collection[str] = ()
    collection: str | None = None
    since: date | None = None
    until: date | None = None

    def __bool__(self) -> bool:
        return bool(self.ids or self.sources or self.collection or self.since or self.until)

    def admits(self, key: bytes) -> bool:
        """Say whether an item with this key could be selected."""
        collection, item_id = split_key(key)
        return bool(self) and (not self.ids or item_id in self.ids) and self.collection in (None, collection)

    def matches(self, facts: ItemFacts) -> bool:
        """Say whether the item is selected. Sources match in any letter case."""
        if not self.admits(facts.key):
            return False
        if self.sources and (facts.source or "").casefold() not in map(str.casefold, self.sources):
            return False
        if facts.day is None:
            return not (self.since or self.until)
        return (self.since or date.min) <= facts.day <= (self.until or date.max)


@dataclass
class DeletionPlan:
    """All that one run of `forget` removes: the selected items, and those of any unfinished run."""

    journal: Journal
    selected: set[bytes] = field(default_factory=set)
    """The keys of the items that the selection matched."""
    keys: set[bytes] = field(default_factory=set)
    """Those, and the keys that the journal holds."""
    days: defaultdict[str, set[date]] = field(default_factory=lambda: defaultdict(set))
    """The days that the items were counted on, by collection."""
    item_places: set[Place] = field(default_factory=set)
    label_places: set[Place] = field(default_factory=set)
    label_offsets: dict[int, int] = field(default_factory=dict)
    """How far `classified` was read."""
    surviving_collections: set[str] = field(default_factory=set)


def plan_deletion(connection: Connection, selection: ItemSelection) -> DeletionPlan:
    """Read the stored items and labels, and return what to remove. This changes nothing.

    An item is judged by its current record. One that has none, since it was deleted or never decoded, is
    judged by any record of it that Kafka still holds.
    """
    plan = DeletionPlan(Journal(connection))
    started = {key: e.started.timestamp() for e in plan.journal.entries.values() for key in e.keys}
    for entry in plan.journal.entries.values():
        for collection, days in entry.days.items():
            plan.days[collection].update(days)

    scan = _ItemScan(selection, plan)
    with TopicReader(connection, Topic.ITEMS) as reader, CurrentItems(scan.note(reader.catch_up())) as items:
        for key in scan.candidates | started.keys():
            current = items.get(key)
            if key in scan.candidates and (current is None or selection.matches(_facts(current))):
                plan.selected.add(key)
            elif key not in started or (current and current.sent > started[key]):
                continue  # It was edited so that it no longer matches, or sent anew since it was forgotten.
            records = items.records(key)
            for record in records:
                _add(plan, _facts(record))
            places = {(record.key or b"", record.partition) for record in records} | scan.undecodable[key]
            plan.keys.add(key)
            plan.item_places |= {place for place in places if scan.last_owner.get(place, key) == key}
            # Only a tombstone under its own key tells the services which item is meant.
            plan.item_places |= {(key, partition) for _, partition in places}
        _find_labels(connection, selection, items, plan)
    return plan


class _ItemScan:
    """Notes what the plan needs of each record of `items`, on its way into `CurrentItems`."""

    def __init__(self, selection: ItemSelection, plan: DeletionPlan) -> None:
        self._selection, self._plan = selection, plan
        self.candidates: set[bytes] = set()
        self.undecodable: defaultdict[bytes, set[Place]] = defaultdict(set)
        # A producer may have sent another item under the same key since, which a tombstone would delete.
        self.last_owner: dict[Place, bytes] = {}

    def note(self, records: Iterable[KafkaRecord]) -> Iterator[KafkaRecord]:
        for record in records:
            if record.value is not None:
                facts, place = _facts(record), (record.key or b"", record.partition)
                if is_match := self._selection.matches(facts):
                    self.candidates.add(facts.key)
                else:
                    self._plan.surviving_collections.add(split_key(facts.key)[0])
                if is_match or place in self.last_owner:
                    self.last_owner[place] = facts.key
                if facts.day is None or len(record.value) > MAX_ITEM_BYTES:
                    self.undecodable[facts.key].add(place)
            yield record


def _find_labels(
    connection: Connection, selection: ItemSelection, items: CurrentItems, plan: DeletionPlan
) -> None:
    with TopicReader(connection, Topic.CLASSIFIED) as reader:
        for record in reader.catch_up():
            key = record.key or b""
            # A label outlives its item's record if a producer sent another item under the same key.
            is_candidate = key not in plan.keys and record.value and selection.admits(key)
            if is_candidate and selection.matches(facts := _facts(record)) and items.get(key) is None:
                plan.selected.add(key)
                _add(plan, facts)
            if key in plan.keys:
                plan.label_places.add((key, record.partition))
        plan.label_offsets = dict(reader.offsets)


def _facts(record: KafkaRecord) -> ItemFacts:
    return facts_of(record.key, record.value or b"", record.sent)


def _add(plan: DeletionPlan, facts: ItemFacts) -> None:
    plan.keys.add(facts.key)
    if facts.day:
        plan.days[split_key(facts.key)[0]].add(facts.day)
