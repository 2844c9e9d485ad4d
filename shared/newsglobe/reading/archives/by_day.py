"""An archive's items in the order of their days, in bounded memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date

from newsglobe.messages.items import Item


def by_day(items: Iterable[Item]) -> Iterator[tuple[date | None, Iterator[Item]]]:
    """Each day, oldest first, with its items in input order. All input is read before the first.

    Undated items belong to the newest day, which is None only where no item has a date.
    """
    with closing(sqlite3.connect("", check_same_thread=False)) as spool:
        spool.execute("CREATE TABLE items (day TEXT, item BLOB)")
        rows = ((item.published and item.published.date().isoformat(), item.encode()) for item in items)
        spool.executemany("INSERT INTO items VALUES (?, ?)", rows)
        spool.execute("CREATE INDEX days ON items (day)")
        spool.execute("UPDATE items SET day = (SELECT max(day) FROM items) WHERE day IS NULL")
        for (day,) in spool.execute("SELECT DISTINCT day FROM items ORDER BY day").fetchall():
            found = spool.execute("SELECT item FROM items WHERE day IS ? ORDER BY rowid", (day,))
            yield date.fromisoformat(day) if day else None, (Item.decode(encoded) for (encoded,) in found)
