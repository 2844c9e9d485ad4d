"""An index of the `feed-entries` topic, on disk so that a million entries cost no memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime

from newsglobe.messages.feeds import Marks, Sighting

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE sightings (
    item TEXT, feed TEXT, link TEXT, guid TEXT, title TEXT, lead TEXT, stated REAL, listed REAL, record BLOB,
    UNIQUE (item, feed)
);
CREATE INDEX by_link ON sightings (link, listed) WHERE link IS NOT NULL;
CREATE INDEX by_guid ON sightings (guid, feed, listed) WHERE guid IS NOT NULL;
CREATE INDEX by_text ON sightings (title, lead, listed);
CREATE INDEX by_title ON sightings (title, stated, listed) WHERE title IS NOT NULL;
CREATE INDEX by_lead ON sightings (lead, stated, listed) WHERE lead IS NOT NULL;
CREATE INDEX by_feed ON sightings (feed, listed);
CREATE TABLE forgotten (item TEXT PRIMARY KEY) WITHOUT ROWID;
"""
_REMEMBER = """
INSERT INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE SET link = excluded.link, guid = excluded.guid, title = excluded.title,
    lead = excluded.lead, stated = excluded.stated, listed = excluded.listed, record = excluded.record
WHERE excluded.listed > listed
"""
# Where `likeness` may find a match. Each reads a few rows of one index, however often a title recurs.
_SHARING_MARKS = " UNION ".join(
    f"SELECT * FROM (SELECT record FROM sightings INDEXED BY {condition} LIMIT 8)"
    for condition in (
        "by_link WHERE link = :link ORDER BY listed DESC",
        "by_guid WHERE guid = :guid AND feed = :feed ORDER BY listed DESC",
        "by_guid WHERE guid = :guid",
        "by_text WHERE title = :title AND lead IS :lead ORDER BY listed DESC",
        "by_title WHERE title = :title AND stated IS :stated ORDER BY listed DESC",
        "by_lead WHERE lead = :lead AND stated IS :stated ORDER BY listed DESC",
    )
)


class SightingIndex:
    """Looks up the entries seen before. It is rebuilt at each start, and its file ends with the process."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.executescript(_SCHEMA)

    def remember(self, sightings: Iterable[tuple[Sighting, bytes]]) -> None:
        """Store each with its record. The later one wins, so reading back our own writes is harmless."""
        self._db.executemany(
            _REMEMBER,
            (
                (
                    *(seen.item, seen.feed, seen.marks.link, seen.marks.guid, seen.marks.title),
                    *(seen.marks.lead, _seconds(seen.marks.stated), seen.listed.timestamp(), record),
                )
                for seen, record in sightings
            ),
        )

    def drop(self, key: bytes) -> None:
        """Remove the sighting that has this record key."""
        feed, _, item = key.decode(errors="replace").partition("/")
        self._db.execute("DELETE FROM sightings WHERE item = ? AND feed = ?", (item, feed))

    def keep_forgotten(self, item: str) -> None:
        """Note that this item must never be published again."""
        self._db.execute("INSERT OR IGNORE INTO forgotten VALUES (?)", (item,))

    def is_forgotten(self, item: str) -> bool:
        """Return whether the user had this item forgotten."""
        return self._db.execute("SELECT 1 FROM forgotten WHERE item = ?", (item,)).fetchone() is not None

    def sharing_marks(self, marks: Marks, feed: str) -> list[Sighting]:
        """Return the sightings that share a link, guid, title or lead with these marks."""
        values = {**vars(marks), "feed": feed, "stated": _seconds(marks.stated)}
        return [Sighting.decode(record) for (record,) in self._db.execute(_SHARING_MARKS, values)]

    def of_item(self, item: str) -> list[Sighting]:
        """Return an item's sightings, one for each feed that showed it."""
        rows = self._db.execute("SELECT record FROM sightings WHERE item = ?", (item,))
        return [Sighting.decode(record) for (record,) in rows]

    def items_of(self, feeds: Iterable[str]) -> set[str]:
        """Return the ids of the items that these feeds are remembered to have shown."""
        query = "SELECT item FROM sightings WHERE feed = ?"
        return {item for feed in feeds for (item,) in self._db.execute(query, (feed,))}

    def expire(self, feed: str, before: datetime) -> list[bytes]:
        """Drop what the feed last listed before a time, and return the keys of those records."""
        rows: Iterator[tuple[str]] = self._db.execute(
            "DELETE FROM sightings WHERE feed = ? AND listed < ? RETURNING item", (feed, before.timestamp())
        )
        return [f"{feed}/{item}".encode() for (item,) in rows]


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
