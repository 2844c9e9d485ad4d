"""What a run will send: an archive merged with its collection's stored items, in the order of their days."""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from itertools import count
from typing import Literal

from newsglobe.client.replay.edits import is_edit
from newsglobe.errors import ConflictError
from newsglobe.messages.items import Item

OnConflict = Literal["refuse", "add", "replace"]

# `line` is an item's place in the archive, and null for one that is only stored.
_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE archive (line INTEGER PRIMARY KEY, id TEXT, day TEXT, item BLOB);
CREATE TABLE plan (line INTEGER UNIQUE, id TEXT UNIQUE, day TEXT, item BLOB);
CREATE INDEX days ON plan (day);
"""


class RunPlan:
    """Reads a whole archive into a temporary file. Call `merge`, then `days`."""

    def __init__(self, archive: Iterable[Item] = ()) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        added = self._database.executemany("INSERT INTO archive VALUES (NULL, ?, ?, ?)", map(_row, archive))
        self.archive_items = max(added.rowcount, 0)

    def merge(self, stored: Iterable[Item], on_conflict: OnConflict = "refuse") -> None:
        """Plan the archive together with these stored items, in place of any earlier plan.

        An edit replaces its item. Another item under a known id is added as `ID~2`, replaces the known one,
        or raises `ConflictError`.
        """
        self._database.execute("DELETE FROM plan")
        self._database.executemany("INSERT INTO plan VALUES (NULL, ?, ?, ?)", map(_row, stored))
        self._database.execute("INSERT OR IGNORE INTO plan SELECT * FROM archive")
        conflicts = (
            (known, item)
            for _, item in self._with_known_ids()
            if not self._find(item, strict=False)[1] and (known := self._get(item.id))
        )
        conflict = None if on_conflict == "replace" else next(conflicts, None)
        if conflict and on_conflict == "refuse":
            raise ConflictError(_describe(*conflict, others=sum(1 for _ in conflicts)))
        for line, item in self._with_known_ids():
            if on_conflict == "replace":
                known = self._get(item.id)
            else:
                item.id, known = self._find(item, strict=bool(conflict))
            if known:
                item.revision = max(item.revision, known.revision)
                item.first_seen = item.first_seen or known.first_seen
            self._database.execute("REPLACE INTO plan VALUES (?, ?, ?, ?)", (line, *_row(item)))

    def undated_day(self) -> date:
        """Return the day that undated items are learned on: the newest, or today if no item has a date."""
        (newest,) = self._database.execute("SELECT max(day) FROM plan").fetchone()
        return date.fromisoformat(newest) if newest else datetime.now(UTC).date()

    def days(self, undated_day: date) -> Iterator[tuple[date, Iterator[tuple[Item, bool]]]]:
        """Yield each day, oldest first, with its items and whether each comes from the archive."""
        self._database.execute("UPDATE plan SET day = ? WHERE day IS NULL", [undated_day.isoformat()])
        for (day,) in self._database.execute("SELECT DISTINCT day FROM plan ORDER BY day").fetchall():
            rows = self._database.execute("SELECT item, line NOT NULL FROM plan WHERE day = ?", [day])
            yield date.fromisoformat(day), ((Item.decode(item), bool(is_new)) for item, is_new in rows)

    def close(self) -> None:
        """Delete the temporary file."""
        self._database.close()

    def _with_known_ids(self) -> Iterator[tuple[int, Item]]:
        query = "SELECT line, item FROM archive WHERE line NOT IN (SELECT line + 0 FROM plan WHERE line)"
        return ((line, Item.decode(item)) for line, item in self._database.execute(query))

    def _get(self, item_id: str) -> Item | None:
        row = self._database.execute("SELECT item FROM plan WHERE id = ?", [item_id]).fetchone()
        return row and Item.decode(row[0])

    def _find(self, item: Item, *, strict: bool) -> tuple[str, Item | None]:
        """The id and earlier text of the item among `ID`, `ID~2` and so on, or else the first free id."""
        item_id, numbers = item.id, count(2)
        while (known := self._get(item_id)) and not is_edit(known, item, strict=strict):
            item_id = f"{item.id}~{next(numbers)}"
        return item_id, known


def _row(item: Item) -> tuple[str, str | None, bytes]:
    return item.id, item.published.date().isoformat() if item.published else None, item.encode()


def _describe(known: Item, item: Item, others: int) -> str:
    before, after = ((each.title or each.summary or each.body or "")[:60] for each in (known, item))
    more = f", and so with {others:,} more" if others else ""
    return (
        f"nothing was sent: the id {item.id!r} belongs to {before!r}, but comes with {after!r}{more}. "
        "Use --add to keep both, or --replace to overwrite (in Python, on_conflict='add' or 'replace')"
    )
