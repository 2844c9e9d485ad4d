"""Takes the planned items out of everything that can be read: topics, dead letters and scores."""

from collections.abc import Iterable
from datetime import date

import orjson

from newsglobe.client.corrections.state import Corrections
from newsglobe.client.feeds import keep_forgotten
from newsglobe.client.replay.runs import read_replays
from newsglobe.kafka.clients import NewRecord, send_records, write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE
from newsglobe.messages.corrections import correction_key
from newsglobe.messages.items import split_key
from newsglobe.messages.operations import DeadLetter
from newsglobe.messages.replays import Replay
from newsglobe.messages.scores import CHUNK_PARTITION, MANIFEST_PARTITION
from newsglobe.newsmap.learning.memory import history_days
from newsglobe_services.operations.dead_letters import drop
from newsglobe_services.operations.forget.plan import DeletionPlan, Place, facts_of
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.records import OWN_HEADERS
from newsglobe_services.runtime.settings import Settings


def send_tombstones(connection: Connection, plan: DeletionPlan) -> None:
    """Tombstone the items and their labels wherever they lie, and stop feeds from bringing them back."""
    keep_forgotten(connection, [item_id for name, item_id in map(split_key, plan.keys) if name == LIVE])
    _tombstone(connection, Topic.CLASSIFIED, plan.label_places)
    without_place = plan.keys - {key for key, _ in plan.item_places}
    _tombstone(connection, Topic.ITEMS, [*plan.item_places, *((key, 0) for key in without_place)])


def remove_late_copies(connection: Connection, plan: DeletionPlan) -> None:
    """Remove the labels and dead letters that records already on their way have left."""
    has_value: dict[Place, bool] = {}
    with TopicReader(connection, Topic.CLASSIFIED, plan.label_offsets) as reader:
        for record in reader.catch_up():
            if record.key in plan.keys:
                has_value[record.key or b"", record.partition] = record.value is not None
    plan.label_places.update(has_value)
    _tombstone(connection, Topic.CLASSIFIED, [place for place, is_left in has_value.items() if is_left])
    drop(connection, [letter for letter in read_dead_letters(connection) if _quotes(letter, plan)])


def remove_corrections(connection: Connection, plan: DeletionPlan) -> None:
    """Remove the items' corrections, undone ones too. Taught names belong to no item, and stay."""
    keys = set(map(correction_key, plan.keys))
    records = Corrections.read(connection).records
    _tombstone(connection, Topic.CORRECTIONS, [(key, 0) for key, each in records.items() if each.key in keys])


def withdraw_scores(settings: Settings, plan: DeletionPlan, before: float = float("inf")) -> None:
    """Withdraw every version numbered below `before` that learned from one of the items.

    It goes by keys, and so also finds the chunks of a version whose manifest was never sent.
    """
    history = history_days(settings.window_days)

    def has_learned(key: bytes) -> bool:
        try:
            collection, name, *_ = key.decode().split("/")
            day, number = date.fromisoformat(name[:10]), int(name[11:])
        except ValueError:
            return False
        return number < before and any(0 <= (day - d).days < history for d in plan.days.get(collection, ()))

    # The manifests first, so that nobody looks for their chunks.
    for partition in (MANIFEST_PARTITION, CHUNK_PARTITION):
        with TopicReader(settings, Topic.SCORES, partitions=[partition]) as reader:
            is_kept = {record.key or b"": record.value is not None for record in reader.catch_up()}
        keys = [key for key, kept in is_kept.items() if kept and has_learned(key)]
        _tombstone(settings, Topic.SCORES, [(key, partition) for key in keys])


def free_collection_names(connection: Connection, plan: DeletionPlan) -> None:
    """Let another archive take the name of each collection that has no item left."""
    replays = read_replays(connection)
    for name in (plan.days.keys() - plan.surviving_collections) & replays.keys():
        # Runs go on rising, so that nothing of the old collection is taken for a new one of its name.
        vacant = Replay(collection=name, run=replays[name].run, origin="", finished=True)
        write_records(connection, Topic.REPLAYS, [(name.encode(), vacant.encode())])


def _quotes(letter: DeadLetter, plan: DeletionPlan) -> bool:
    if letter.topic.endswith(Topic.TOKENS):
        return any(b'"id":' + orjson.dumps(split_key(key)[1]) in letter.value for key in plan.keys)
    is_of_place = letter.topic.endswith(Topic.ITEMS) and (letter.key, letter.partition) in plan.item_places
    return is_of_place or facts_of(letter.key, letter.value, 0).key in plan.keys


def _tombstone(connection: Connection, topic: Topic, places: Iterable[Place]) -> None:
    name = connection.topic(topic)
    send_records(connection, [NewRecord(name, key, None, at, OWN_HEADERS) for key, at in places])
