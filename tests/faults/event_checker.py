"""Judges the `events` topic by the labels that a run ended with."""

import json
from collections import Counter

from newsglobe.events.store import EventStore
from newsglobe.messages.items import Labelled


def wrong_events(records, labels):
    """An archive has the events of a file with its items. No item is in two events, or in one but deleted."""
    held = {record.key: record.value and json.loads(record.value) for record in records}
    events = {key: event for key, event in held.items() if event and not event["merged_into"]}
    stores = {
        name: EventStore(name, is_live=False) for name in {label["collection"] for label in labels.values()}
    }
    stores.pop("live", None)
    for label in labels.values():
        if store := stores.get(label["collection"]):
            store.add(Labelled.model_validate(label))
    expected = {
        c.event.key: json.loads(c.event.encode()) for store in stores.values() for c in store.changes()
    }
    for key in sorted(expected.keys() | events.keys()):
        if not key.startswith(b"live/") and events.get(key) != expected.get(key):
            yield f"the event {key} is not as in a file"
    listed = Counter(
        f"{e['collection']}/{item['id']}".encode() for e in events.values() for item in e["items"]
    )
    for key, count in sorted(listed.items()):
        if count > (key in labels):
            yield f"{key} is listed in {count} events"
