"""Holds an archive on disk, so that it can be labelled day by day and given back in its own order."""

import marshal
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

import orjson

from newsglobe.closeable import Closeable
from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.label import Label, label_fields
from newsglobe.newsmap.labelling.labellers import DayTokens
from newsglobe.newsmap.seeds.analysis import language_in
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.story import story_of

UNDATED = date.min
"""The day of items that have no date, where no other item has one."""
_NO_DAY = 0
_ITEM_FIELDS = set(Item.model_fields)
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS pages (page INTEGER PRIMARY KEY, asked BLOB);
    CREATE TABLE IF NOT EXISTS waiting (page INTEGER PRIMARY KEY, learned BLOB);
    CREATE TABLE IF NOT EXISTS languages (language TEXT, items INT);
    CREATE TABLE IF NOT EXISTS shares (
        share INTEGER PRIMARY KEY, page INT, day INT, items INT, positions BLOB, tokens BLOB
    );
    CREATE TABLE IF NOT EXISTS labels (share INTEGER PRIMARY KEY, version TEXT, labels BLOB);
    CREATE INDEX IF NOT EXISTS shares_by_day ON shares (day, items);
    CREATE INDEX IF NOT EXISTS shares_by_page ON shares (page);
"""


class SpooledDays(NamedTuple):
    """Holds a few days' items to learn from, and to label."""

    learned: DayTokens
    asked: DayTokens
    shares: list[tuple[int, int, int]]
    """The row of each share, its lag, and how many items it asks about."""


class ArchiveSpool(Closeable):
    """Stores items, which come in pages, with their tokens and labels. A share is a page's items of one day.

    Two processes may open the same file. Without one, it is private and is deleted on closing.
    """

    def __init__(self, file: str = "") -> None:
        self._database = sqlite3.connect(file, timeout=24 * 3600, check_same_thread=False)
        self._database.executescript(
            f"PRAGMA page_size = 32768; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {_SCHEMA}"
        )

    def close(self) -> None:
        """Let go of the file."""
        self._database.close()

    def add(self, learned: Sequence[Item], asked: Sequence[Item], tokenizer: Tokenizer | None) -> None:
        """Add a page of items to learn from, and of items to label. Often they are the same list.

        Without a tokenizer, the page waits for `tokenize_waiting`.
        """
        encoded = _encoded(asked)
        with self._database:
            page = self._database.execute("INSERT INTO pages VALUES (NULL, ?)", (encoded,)).lastrowid
            if not tokenizer:
                row = page, None if learned is asked else _encoded(learned)
                self._database.execute("INSERT INTO waiting VALUES (?, ?)", row)
        if tokenizer:
            self._keep_tokens(page or 0, tokenizer, learned, asked)

    def waiting_pages(self) -> int:
        """Return how many pages no process has begun to tokenize."""
        return len(self._rows("SELECT page FROM waiting"))

    def end_input(self) -> None:
        """Say that no more pages will come."""
        self._database.execute("PRAGMA user_version = 1")

    def has_all_input(self) -> bool:
        """Return whether any process has called `end_input`."""
        return bool(self._rows("PRAGMA user_version")[0][0])

    def tokenize_waiting(self, tokenizer: Tokenizer) -> None:
        """Tokenize pages until each has been taken, by this process or the other."""
        take = "DELETE FROM waiting WHERE page = (SELECT min(page) FROM waiting) RETURNING page, learned"
        while True:
            with self._database:
                taken = self._rows(take)
            if not taken:
                return
            [(page, learned)] = taken
            asked = _decoded(self._rows("SELECT asked FROM pages WHERE page = ?", page)[0][0])
            self._keep_tokens(page, tokenizer, _decoded(learned) if learned else asked, asked)

    def languages(self) -> Counter[str]:
        """Return the number of items to learn from in each language."""
        return Counter(dict(self._rows("SELECT language, sum(items) FROM languages GROUP BY 1 ORDER BY 1")))

    def days(self) -> dict[date, int]:
        """Return the number of items on each day, oldest first. Undated ones count as of the newest day."""
        with self._database:
            newest = max(self._rows("SELECT max(day) FROM shares")[0][0] or 0, UNDATED.toordinal())
            self._database.execute("UPDATE shares SET day = ? WHERE day = ?", (newest, _NO_DAY))
        rows = self._rows("SELECT day, sum(items) FROM shares GROUP BY day ORDER BY day")
        return {date.fromordinal(day): items for day, items in rows}

    def tokens(self, first: date, last: date) -> SpooledDays:
        """Return the items from one day to another."""
        stories, tokens, questions, lags, asked_lags, shares = [], [], [], [], [], []
        query = "SELECT share, ?2 - day, tokens FROM shares WHERE day BETWEEN ?1 AND ?2"
        for share, lag, blob in self._rows(query, first.toordinal(), last.toordinal()):
            share_stories, share_tokens, share_questions = marshal.loads(blob)
            stories += share_stories
            tokens += share_tokens
            questions += share_questions
            lags += [lag] * len(share_tokens)
            asked_lags += [lag] * len(share_questions)
            shares.append((share, lag, len(share_questions)))
        learned = DayTokens(tokens, stories, lags)
        is_same = (questions, asked_lags) == (tokens, lags)
        return SpooledDays(learned, learned if is_same else DayTokens(questions, lags=asked_lags), shares)

    def keep_labels(
        self, days: SpooledDays, labels: Sequence[Label], versions: Mapping[int, str | None]
    ) -> None:
        """Store the labels of the asked items, with the version of each lag's dictionary."""
        rest = map(tuple, labels)
        rows = [
            (share, versions[lag], marshal.dumps(list(islice(rest, size))))
            for share, lag, size in days.shares
        ]
        with self._database:
            self._database.executemany("INSERT INTO labels VALUES (?, ?, ?)", rows)

    def labels(self) -> Iterator[Label]:
        """Yield the label of each asked item, in input order."""
        return (label for _, label, _ in self._labelled())

    def labelled_items(self) -> Iterator[dict[str, Any]]:
        """Yield the JSON fields of each asked item and its label, in input order."""
        for item, label, version in self._labelled():
            fields: dict[str, Any] = orjson.loads(item)
            fields |= label_fields(label, version, fields)
            yield fields

    def _labelled(self) -> Iterator[tuple[bytes, Label, str | None]]:
        query = "SELECT positions, version, labels FROM shares JOIN labels USING (share) WHERE page = ?"
        for page, blob in self._database.execute("SELECT page, asked FROM pages ORDER BY page"):
            rows = marshal.loads(blob)
            for positions, version, labels in self._rows(query, page):
                for position, label in zip(marshal.loads(positions), marshal.loads(labels), strict=True):
                    rows[position] = rows[position], Label._make(label), version
            yield from rows

    def _rows(self, query: str, *values: object) -> list[Any]:
        """Reads all at once, since the other process cannot write while a query is open."""
        return self._database.execute(query, values).fetchall()

    def _keep_tokens(
        self, page: int, tokenizer: Tokenizer, learned: Sequence[Item], asked: Sequence[Item]
    ) -> None:
        tokens, stories = tokenizer.tokenize(learned), list(map(story_of, learned))
        questions = tokens if asked is learned else tokenizer.tokenize(asked)
        learned_by_day, asked_by_day = _positions_by_day(learned), _positions_by_day(asked)
        shares = []
        for day in learned_by_day.keys() | asked_by_day.keys():
            teachers, positions = learned_by_day[day], asked_by_day[day]
            parts = (
                [stories[at] for at in teachers],
                [tokens[at] for at in teachers],
                [questions[at] for at in positions],
            )
            shares.append((page, day, max(map(len, parts)), marshal.dumps(positions), marshal.dumps(parts)))
        with self._database:
            self._database.executemany("INSERT INTO shares VALUES (NULL, ?, ?, ?, ?, ?)", shares)
            self._database.executemany(
                "INSERT INTO languages VALUES (?, ?)", Counter(map(language_in, tokens)).items()
            )


def _positions_by_day(items: Sequence[Item]) -> dict[int, list[int]]:
    positions = defaultdict(list)
    for position, item in enumerate(items):
        positions[item.published.toordinal() if item.published else _NO_DAY].append(position)
    return positions


def _encoded(items: Sequence[Item]) -> bytes:
    """Leaves out any label that an item has."""
    return marshal.dumps(
        [
            item.encode() if type(item) is Item else item.model_dump_json(include=_ITEM_FIELDS).encode()
            for item in items
        ]
    )


def _decoded(page: bytes) -> list[Item]:
    return list(map(Item.decode, marshal.loads(page)))
