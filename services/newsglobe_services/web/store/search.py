"""Finding items, newest first."""

import sqlite3

from newsglobe.messages.items import Labelled, item_key
from newsglobe_services.web.store.periods import NotFoundError, Scope
from newsglobe_services.web.store.rows import Row, copy_of, row_of
from newsglobe_services.web.store.terms import alternatives, match_expression
from newsglobe_services.web.store.writer import key_digest

COUNT_LIMIT = 10_000
_SCAN_LIMIT = 2000
_COPIES_SHOWN = 10


class Search:
    def __init__(
        self,
        db: sqlite3.Connection,
        scope: Scope,
        text: str = "",
        country: str | None = None,
        source: str | None = None,
    ) -> None:
        self._db = db
        self._first, self._last = scope.positions
        self._terms = match_expression(text, country, source)
        self._sought = [phrase.rstrip("*") for group in alternatives(text) for phrase in group]

    def count(self) -> int:
        """The matching items, copies included, up to COUNT_LIMIT."""
        query, values = self._matching(self._terms, self._last)
        return int(
            self._db.execute(f"SELECT count(*) FROM ({query} LIMIT {COUNT_LIMIT})", values).fetchone()[0]
        )

    def page(self, limit: int, cursor: int | None = None, fold: bool = True) -> tuple[list[Row], int | None]:
        """Rows from position `cursor` down, and the next page's cursor.

        A folded story stands at its newest matching copy, so it is on one page only.
        """
        query, values = self._matching(self._terms, min(self._last, cursor or self._last))
        rows: list[Row] = []
        stories = set()
        for scanned, (position,) in enumerate(self._db.execute(f"{query} ORDER BY rowid DESC", values)):
            if len(rows) == limit or scanned == _SCAN_LIMIT:
                return rows, position
            copies = [position]
            if fold:
                (story,) = self._db.execute(
                    "SELECT story FROM items WHERE position = ?", (position,)
                ).fetchone()
                if story in stories:
                    continue
                stories.add(story)
                copies = self._copies(story)
            if copies[0] == position:
                row = row_of(self._item_at(position), self._sought)
                row.copies = len(copies)
                row.other_copies = [copy_of(self._item_at(other)) for other in copies[1 : 1 + _COPIES_SHOWN]]
                rows.append(row)
        return rows, None

    def _copies(self, story: str) -> list[int]:
        # Most stories have one copy, and learning that spares a walk through the lists of common words.
        copies = self._db.execute(*self._matching([story], self._last)).fetchall()
        if len(copies) > 1 and self._terms:
            copies = self._db.execute(*self._matching([story, *self._terms], self._last)).fetchall()
        return [position for (position,) in reversed(copies)]

    def _matching(self, terms: list[str], last: int) -> tuple[str, tuple[int | str, ...]]:
        if not terms:
            return "SELECT rowid FROM items WHERE rowid BETWEEN ? AND ?", (self._first, last)
        query = "SELECT rowid FROM search WHERE rowid BETWEEN ? AND ? AND search MATCH ?"
        return query, (self._first, last, " AND ".join(terms))

    def _item_at(self, position: int) -> Labelled:
        (message,) = self._db.execute("SELECT message FROM items WHERE position = ?", (position,)).fetchone()
        return Labelled.decode(message)


def find_item(db: sqlite3.Connection, collection: str, item_id: str) -> Labelled:
    digest = key_digest(item_key(collection, item_id))
    row = db.execute("SELECT message FROM items WHERE key_digest = ?", (digest,)).fetchone()
    if not row:
        raise NotFoundError(f"The collection {collection!r} has no item {item_id!r}.")
    return Labelled.decode(row[0])
