"""Keeps labelled items on disk, to be read in order of time."""

import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime

from newsglobe.messages.items import Labelled

_SCHEMA = """PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON;
CREATE TABLE items (collection TEXT, id TEXT, revision INTEGER, time REAL, arrived REAL, message BLOB);
CREATE UNIQUE INDEX items_by_id ON items (collection, id);
CREATE INDEX items_by_time ON items (collection, time, id);"""


class ItemsByTime:
    """The latest revision of each item, in a temporary file that has no name."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        """Delete the file."""
        self._db.close()

    def held(self, collection: str, item_id: str) -> tuple[int, datetime] | None:
        """Return the revision of an item and when it first came, or None if it is not here."""
        query = "SELECT revision, arrived FROM items WHERE collection = ? AND id = ?"
        row = self._db.execute(query, (collection, item_id)).fetchone()
        return row and (row[0], datetime.fromtimestamp(row[1], UTC))

    def put(self, item: Labelled, time: datetime, arrived: datetime) -> None:
        """Add an item, or put it in place of another revision."""
        row = (item.collection, item.id, item.revision, time.timestamp(), arrived.timestamp(), item.encode())
        self._db.execute("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?)", row)

    def remove(self, collection: str, item_id: str) -> None:
        """Remove an item, if it is here."""
        self._db.execute("DELETE FROM items WHERE collection = ? AND id = ?", (collection, item_id))

    def remove_before(self, collection: str, time: datetime) -> None:
        """Remove the items of earlier times."""
        self._db.execute(
            "DELETE FROM items WHERE collection = ? AND time < ?", (collection, time.timestamp())
        )

    def read(self, collection: str) -> Iterator[tuple[Labelled, datetime]]:
        """Yield each item with when it first came, oldest first."""
        query = "SELECT message, arrived FROM items WHERE collection = ? ORDER BY time, id"
        for message, arrived in self._db.execute(query, (collection,)):
            yield Labelled.decode(message), datetime.fromtimestamp(arrived, UTC)
