"""Keeps the ids of an archive apart, in bounded memory."""

import sqlite3

_FILTER_SLOTS = 2**24


class DistinctIds:
    """Counts the uses of each id: the latest `held` in memory, and the others in a temporary database."""

    def __init__(self, held: int = 150_000) -> None:
        self._held = held
        self._recent: dict[str, int] = {}
        self._older: sqlite3.Connection | None = None
        # Marks the hashes of the older ids, which spares most new ones a query.
        self._filter = bytearray()

    def claim(self, wanted: str) -> str:
        """Return the id itself the first time, and then with ~2, ~3 and so on."""
        free = wanted
        while self._uses(free):
            self._recent[wanted] = uses = self._uses(wanted) + 1
            free = f"{wanted}~{uses}"
        self._recent[free] = 1
        if len(self._recent) >= self._held:
            self._spill()
        return free

    def close(self) -> None:
        """Delete the temporary database."""
        if self._older:
            self._older.close()

    def _uses(self, item_id: str) -> int:
        uses = self._recent.get(item_id, 0)
        if uses or not self._older or not self._filter[hash(item_id) % _FILTER_SLOTS]:
            return uses
        found = self._older.execute("SELECT uses FROM ids WHERE id = ?", (item_id,)).fetchone()
        return found[0] if found else 0

    def _spill(self) -> None:
        if not self._older:
            self._older = sqlite3.connect("", check_same_thread=False)
            self._older.execute("CREATE TABLE ids (id TEXT PRIMARY KEY, uses INTEGER) WITHOUT ROWID")
            self._filter = bytearray(_FILTER_SLOTS)
        for item_id in self._recent:
            self._filter[hash(item_id) % _FILTER_SLOTS] = 1
        rows = ((item_id, self._recent[item_id]) for item_id in sorted(self._recent))
        self._older.executemany("REPLACE INTO ids VALUES (?, ?)", rows)
        self._recent.clear()
