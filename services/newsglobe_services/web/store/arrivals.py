"""Items in order of arrival, for the event stream.

A bookmark is a set of Kafka offsets, so it holds across restarts, replicas and a rebuilt file.
"""

import re
import sqlite3
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Self

from newsglobe.attention.item_rows import ItemRow, row_of
from newsglobe.errors import InputError
from newsglobe.messages.items import DeletedItem, Labelled
from newsglobe.query.matching import matches
from newsglobe.query.tree import Query, wanted_phrases
from newsglobe_services.runtime.sqlite.database import read_offsets
from newsglobe_services.web.store import positions

_BATCH = 100
_SCAN_LIMIT = 5000
# An item that came back in another partition may have been sent already, so its deletion is left out.
_ARRIVALS = f"""
SELECT record_offset, message, NULL FROM items INDEXED BY items_by_arrival
WHERE partition = ?1 AND record_offset >= ?2 AND record_offset < ?3 AND position BETWEEN ?4 AND ?5
UNION ALL
SELECT record_offset, NULL, key FROM deletions
WHERE partition = ?1 AND record_offset >= ?2 AND record_offset < ?3
    AND NOT EXISTS (SELECT 1 FROM items WHERE key_digest = deletions.key_digest AND partition != ?1)
ORDER BY record_offset LIMIT {_BATCH}
"""


@dataclass(frozen=True)
class Bookmark:
    """A place in the stream is the next offset of each partition of one topic."""

    topic: str
    offsets: dict[int, int]

    def __str__(self) -> str:
        return self.topic + "".join(
            f".{partition}-{offset}" for partition, offset in sorted(self.offsets.items())
        )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Return the bookmark that an event id stands for, or raise `InputError`."""
        if not re.fullmatch(r"[0-9a-f]{8}(\.[0-9]{1,6}-[0-9]{1,18})*", text):
            raise InputError("That is not the id of an event from this stream.")
        topic, *pairs = text.split(".")
        return cls(topic, {int(pair.split("-")[0]): int(pair.split("-")[1]) for pair in pairs})

    def moved(self, partition: int, offset: int) -> Self:
        """Return the bookmark with one partition at another offset."""
        return replace(self, offsets=self.offsets | {partition: offset})


def newest_bookmark(db: sqlite3.Connection) -> Bookmark:
    """Return the bookmark just past everything that is stored."""
    (topic_id,) = db.execute("SELECT topic_id FROM state").fetchone()
    return Bookmark(blake2b(topic_id.encode(), digest_size=4).hexdigest(), read_offsets(db))


def arrivals(
    db: sqlite3.Connection, after: Bookmark, collection: str | None, query: Query
) -> tuple[list[tuple[Bookmark, ItemRow | DeletedItem]], Bookmark]:
    """Return some matching items past a bookmark, each with its own, and the bookmark to ask with next.

    A deleted item has no text to match, so all those of the collection are among them.
    """
    newest = newest_bookmark(db)
    bookmark = after if after.topic == newest.topic else Bookmark(newest.topic, {})
    (number,) = db.execute("SELECT total(number) FROM collections WHERE name = ?", (collection,)).fetchone()
    span = positions.span(int(number)) if collection else positions.EVERYWHERE
    found: list[tuple[Bookmark, ItemRow | DeletedItem]] = []
    for partition, end in newest.offsets.items():
        start = bookmark.offsets.get(partition, 0)
        if start >= end:
            continue
        stop = min(end, start + _SCAN_LIMIT)
        rows = db.execute(_ARRIVALS, (partition, start, stop, *span)).fetchall()
        for offset, message, deleted_key in rows:
            bookmark = bookmark.moved(partition, offset + 1)
            if message is None:
                if collection in (None, (deleted := DeletedItem.of(deleted_key)).collection):
                    found.append((bookmark, deleted))
            elif matches(query, item := Labelled.decode(message)):
                found.append((bookmark, row_of(item, wanted_phrases(query))))
        if len(rows) < _BATCH:
            bookmark = bookmark.moved(partition, stop)
    return found, bookmark
