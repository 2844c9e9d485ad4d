"""What to send again so that every reader holds an item's current state: a pure decision."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from newsglobe.client.current_items import ItemChange, current_change
from newsglobe.kafka.topics import Topic


class Repair(NamedTuple):
    """A record to send, with the value and time of `source`."""

    topic: Topic
    key: bytes
    source: ItemChange
    partition: int | None = None


def plan_repairs(item_key: bytes, history: Sequence[ItemChange]) -> list[Repair]:
    """Return, in order, the records that bring all readers to the item's current state.

    There are none if the services could not have got the item wrong: its records lie in one partition, its
    revisions never fall, and its tombstones bear its own key.
    """
    values = sorted((c for c in history if c.revision is not None), key=lambda change: change.offset)
    tombstones = sorted((c for c in history if c.revision is None), key=lambda change: change.sent)
    is_in_doubt = (
        len({change.partition for change in history}) > 1
        or any((a.revision or 0) > (b.revision or 0) for a, b in pairwise(values))
        or any(tombstone.key != item_key for tombstone in tombstones)
    )
    if not (values and is_in_doubt):
        return []

    current = current_change(history)
    if current is None:
        last = tombstones[-1]
        repairs = [Repair(Topic.REQUEUED, item_key, last)]
        if last.key != item_key and any((c.key, c.partition) != (last.key, last.partition) for c in values):
            # Compaction will drop the record that ties the producer's key to the item, and keep the others.
            repairs.append(Repair(Topic.ITEMS, item_key, last, last.partition))
        return repairs

    # Readers keep the highest revision, so one from before a deletion must be taken from them first.
    is_outranked = any((change.revision or 0) > (current.revision or 0) for change in values)
    repairs = [Repair(Topic.REQUEUED, item_key, tombstones[-1])] if is_outranked else []
    repairs.append(Repair(Topic.REQUEUED, item_key, current))
    if any(c[:2] == current[:2] and c.offset > current.offset for c in values):
        # Compaction would keep the lower revision that was sent after it.
        repairs.append(Repair(Topic.ITEMS, current.key, current, current.partition))
    return repairs
