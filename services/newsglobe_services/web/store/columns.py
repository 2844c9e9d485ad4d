"""Each dated item's time and fields as arrays of numbers, so that a million are counted at once.

The arrays are stored in blocks of a few hours, since a change rewrites its whole block.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import NamedTuple

import numpy as np

from newsglobe.attention.periods import hour_of
from newsglobe.attention.splits import Ints

_FIELDS = ("source", "lang", "group", "country", "mentions")
_TYPES = {"position": "<i8", "key": "<i8", "hour": "<i4", **dict.fromkeys(_FIELDS, "<i4")}
_BLOCK_BITS = 24


class AddedItem(NamedTuple):
    """The position and the time that the store gave an item, its `key_number` and its `joined_values`."""

    position: int
    moment: datetime | None
    key: int
    values: Mapping[str, str]


def update_columns(db: sqlite3.Connection, removed: Iterable[int], added: Iterable[AddedItem]) -> None:
    """Take out the items at these positions, and put in others."""
    gone, new = defaultdict(list), defaultdict(list)
    for position in removed:
        gone[position >> _BLOCK_BITS].append(position)

    @cache
    def code_of(field: str, values: str) -> int:
        db.execute("INSERT OR IGNORE INTO column_values VALUES (NULL, ?, ?, 0)", (field, values))
        query = "SELECT code FROM column_values WHERE field = ? AND value = ?"
        return int(db.execute(query, (field, values)).fetchone()[0])

    for position, moment, key, values in added:
        if moment:
            codes = map(code_of, _FIELDS, map(values.__getitem__, _FIELDS))
            new[position >> _BLOCK_BITS].append((position, key, hour_of(moment), *codes))
    uses: Counter[int] = Counter()
    for block in gone.keys() | new.keys():
        start = block << _BLOCK_BITS
        old = np.column_stack([read_column(db, name, start, start) for name in _TYPES])
        is_gone = np.isin(old[:, 0], gone[block]) if block in gone else np.zeros(len(old), np.bool_)
        fresh = np.array(new[block], np.int64).reshape(-1, len(_TYPES))
        uses.update(fresh[:, -len(_FIELDS) :].ravel().tolist())
        uses.subtract(old[is_gone, -len(_FIELDS) :].ravel().tolist())
        _write(db, block, np.vstack([old[~is_gone], fresh]))
    db.executemany("UPDATE column_values SET uses = uses + ?2 WHERE code = ?1", uses.items())
    db.executemany("DELETE FROM column_values WHERE code = ? AND uses = 0", [(code,) for code in uses])


def read_column(db: sqlite3.Connection, name: str, first: int, last: int) -> Ints:
    """Return `position`, `key`, `hour` or a field's codes, for the whole blocks that hold these positions."""
    query = "SELECT cells FROM column_blocks WHERE name = ? AND block BETWEEN ? AND ? ORDER BY block"
    blocks = db.execute(query, (name, first >> _BLOCK_BITS, last >> _BLOCK_BITS))
    return np.frombuffer(b"".join([cells for (cells,) in blocks]), _TYPES[name])


def values_of_codes(db: sqlite3.Connection, field: str) -> dict[int, str]:
    """Return the values that each of a field's codes stands for, one on each line."""
    return dict(db.execute("SELECT code, value FROM column_values WHERE field = ?", (field,)))


def _write(db: sqlite3.Connection, block: int, table: Ints) -> None:
    if not len(table):
        db.executemany("DELETE FROM column_blocks WHERE name = ? AND block = ?", [(n, block) for n in _TYPES])
        return
    columns = table[table[:, 0].argsort()].T
    db.executemany(
        "INSERT OR REPLACE INTO column_blocks VALUES (?, ?, ?)",
        [(n, block, cells.astype(_TYPES[n]).tobytes()) for n, cells in zip(_TYPES, columns, strict=True)],
    )
