"""Corrections that are made before the faults, and what the labels must then say."""

from newsglobe.kafka.clients import write_records
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from tests.pipeline import wait_for

COLLECTION = "corrected"
_FIRST = {"mended": "Floods in Kenya", "undone": "Storm in Chile", "named": "Zorvath wins the cup"}
_EXPECTED = {
    "mended": ("PE", True),
    "undone": ("CL", False),
    "named": ("HU", False),
    "later": ("HU", False),
}


def make_corrections(client):
    """Correct two items, undo one of those corrections, and teach a name."""
    _send(client, _FIRST, 1)
    wait_for(lambda: len(list(client.labelled(follow=False, collection=COLLECTION))) == len(_FIRST))
    for item_id in ("mended", "undone"):
        client.correct(item_id, "PE", COLLECTION)
    client.undo_correction("undone")
    client.teach("Zorvath", "HU")


def edit_corrected_items(client):
    """Send edits and a new item, for services that have been restarted since the corrections."""
    _send(client, _FIRST | {"later": "Zorvath signs a keeper"}, 2)


def wrong_corrections(labels):
    """Each label is that of the edit, with the corrections in force."""
    held = {label["id"]: label for label in labels.values() if label["collection"] == COLLECTION}
    for item_id, (country, is_corrected) in _EXPECTED.items():
        label = held.get(item_id, {})
        found = (label.get("country"), label.get("corrected", False), label.get("summary"))
        if found != (country, is_corrected, "take 2"):
            yield f"the item {item_id} does not follow the corrections: {found}"


def _send(client, titles, revision):
    fields = {"collection": COLLECTION, "revision": revision, "summary": f"take {revision}", "lang": "en"}
    items = [Item(id=key, title=title, published="2026-03-01", **fields) for key, title in titles.items()]
    write_records(client.connection, Topic.ITEMS, [(item.key, item.encode()) for item in items])
