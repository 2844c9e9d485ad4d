"""A user's own producer, which sends, edits and deletes items all through a scenario."""

import json
from contextlib import nullcontext

from newsglobe.kafka.topics import Topic
from tests.outside_producer import OutsideProducer

COLLECTION = "outside"
_CODECS = ("zstd", "lz4", "snappy", "gzip")
_PARTITIONERS = ("consistent_random", "fnv1a", "murmur2")


class OutsideWire:
    """`titles` holds, by id, what every reader must have in the end."""

    def __init__(self, settings, rng):
        self._settings, self._rng = settings, rng
        self.titles, self._revisions, self._keys, self._rounds = {}, {}, {}, 0

    def send_some(self):
        """Send one round with the next codec and partitioner, and then another that is aborted."""
        self._rounds += 1
        options = {
            "compression_type": _CODECS[self._rounds % len(_CODECS)],
            "partitioner": _PARTITIONERS[self._rounds % len(_PARTITIONERS)],
            "linger_ms": 50,
        }
        in_transactions = OutsideProducer(self._settings, transactional_id="wire", **options)
        producer = in_transactions if self._rounds % 2 else OutsideProducer(self._settings, **options)
        known = self._rng.sample(sorted(self.titles), min(len(self.titles), 10))
        with producer.transaction() if producer is in_transactions else nullcontext():
            added = [self._send(f"{self._rounds}-{number}") for number in range(20)]
            producer.send(Topic.ITEMS, *added, *map(self._send, known[:6]), *map(self._delete, known[6:]))
        with in_transactions.transaction(commit=False):
            doomed = self._rng.sample(sorted(self.titles), 2)
            in_transactions.send(
                Topic.ITEMS,
                (b"aborted", _value(f"aborted-{self._rounds}", 1, "Never sent")),
                (self._keys[doomed[0]], _value(doomed[0], 999, "Never edited")),
                (self._keys[doomed[1]], None),
            )

    def _send(self, item_id):
        self._revisions[item_id] = revision = self._revisions.get(item_id, 0) + 1
        self._keys[item_id] = self._rng.choice([f"{COLLECTION}/{item_id}", f"wire:{item_id}"]).encode()
        self.titles[item_id] = title = f"Bulletin {item_id} from Peru, take {revision}"
        return self._keys[item_id], _value(item_id, revision, title)

    def _delete(self, item_id):
        del self.titles[item_id]
        return self._keys[item_id], None


def _value(item_id, revision, title):
    fields = {"id": item_id, "collection": COLLECTION, "revision": revision, "published": "20260301"}
    return json.dumps(fields | {"title": title}).encode()
