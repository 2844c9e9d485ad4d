"""Events as records of their topic. One with too many items for a record lists the rest in further parts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.messages.events import Event, EventItem
from newsglobe.messages.items import split_key

PART_MARK = "."
"""Stands between an event's id and a part's number."""
# With the rest of an event, this stays within a broker's default 1 MiB.
_MOST_LISTED_BYTES = 800_000


def records_of(event: Event) -> dict[bytes, bytes]:
    """Return the values to send, by key: any further parts, and then the event with its first items."""
    if len(value := event.encode()) <= _MOST_LISTED_BYTES:
        return {event.key: value}
    lists: defaultdict[int, list[EventItem]] = defaultdict(list)
    size = 0
    for item in event.items:
        lists[size // _MOST_LISTED_BYTES].append(item)
        size += len(item.model_dump_json().encode()) + 1
    first = event.model_copy(update={"items": lists.pop(0)})
    parts = [
        Event(id=f"{event.id}{PART_MARK}{number}", collection=event.collection, items=items)
        for number, items in lists.items()
    ]
    return {each.key: each.encode() for each in (*parts, first)}


class EventDecoder:
    """Puts events together again from one reader's records."""

    def __init__(self) -> None:
        self._parts: dict[tuple[str, str], dict[str, list[EventItem]]] = {}

    def read(self, records: Iterable[KafkaRecord]) -> Iterator[tuple[str, str, Event | None]]:
        """Yield the collection, the id and the new state of each event, which is None if it is gone."""
        for record in records:
            collection, own_id = split_key(record.key or b"")
            event_id, _, number = own_id.partition(PART_MARK)
            event = decode_or_skip(Event, record)
            if number:
                self._parts.setdefault((collection, event_id), {})[number] = event.items if event else []
                continue
            parts = self._parts.pop((collection, event_id), {})
            if event:
                event.items += [item for items in parts.values() for item in items]
            if event or record.value is None:
                yield collection, event_id, event
