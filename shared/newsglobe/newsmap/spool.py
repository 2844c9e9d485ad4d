"""Holds an archive on disk, so that it can be labelled day by day and given back in its own order."""

import marshal
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from newsglobe.messages.items import Item
from newsglobe.newsmap.label import Label
from newsglobe.newsmap.labellers import DayTokens
from newsglobe.newsmap.tokens import Tokenizer
from newsglobe.text.story import story_of

# The day of items that have no date, where no other item has one.
UNDATED = date.min
_NO_DAY = 0
_ITEM_FIELDS = set(Item.model_fields)


class Day(NamedTuple):
    date: date
    learned: DayTokens
    asked: DayTokens
    shares: list[tuple[int, int]]  # The row of each share of the day, and how many items it asks about.


class Spool:
    """Items come in pages. A share is the part of a page that falls on one day."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenize = tokenizer.tokenize
        self._pages = 0
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(
            """PRAGMA page_size = 32768;
            PRAGMA journal_mode = OFF;
            CREATE TABLE pages (page INTEGER PRIMARY KEY, items BLOB);
            CREATE TABLE shares (share INTEGER PRIMARY KEY, page INTEGER, day INTEGER, positions BLOB);
            CREATE TABLE tokens (share INTEGER PRIMARY KEY, tokens BLOB);
            CREATE TABLE labels (share INTEGER PRIMARY KEY, version TEXT, labels BLOB);
            CREATE INDEX by_day ON shares (day);
            CREATE INDEX by_page ON shares (page);"""
        )

    def close(self) -> None:
        self._database.close()

    def add(self, learned: Sequence[Item], asked: Sequence[Item]) -> None:
        """Adds a page of items to learn from, and of items to label. Often they are the same list."""
        self._pages += 1
        encoded = [(item.encode() if type(item) is Item else _without_label(item)) for item in asked]
        self._database.execute("INSERT INTO pages VALUES (?, ?)", (self._pages, marshal.dumps(encoded)))
        learned_by_day = _positions_by_day(learned)
        asked_by_day = learned_by_day if asked is learned else _positions_by_day(asked)
        for day in learned_by_day.keys() | asked_by_day.keys():
            teachers, positions = [learned[position] for position in learned_by_day[day]], asked_by_day[day]
            tokens = self._tokenize(teachers)
            questions = (
                tokens if asked is learned else self._tokenize([asked[position] for position in positions])
            )
            share = self._database.execute(
                "INSERT INTO shares VALUES (NULL, ?, ?, ?)", (self._pages, day, marshal.dumps(positions))
            ).lastrowid
            blob = marshal.dumps((list(map(story_of, teachers)), tokens, questions))
            self._database.execute("INSERT INTO tokens VALUES (?, ?)", (share, blob))

    def newest_day(self) -> date:
        (newest,) = self._database.execute("SELECT max(day) FROM shares").fetchone()
        return date.fromordinal(newest) if newest else UNDATED

    def days(self) -> Iterator[Day]:
        """Oldest first. Undated items count as of the newest day."""
        self._database.execute(
            "UPDATE shares SET day = ? WHERE day = ?", (self.newest_day().toordinal(), _NO_DAY)
        )
        for (day,) in self._database.execute("SELECT DISTINCT day FROM shares ORDER BY day").fetchall():
            stories, tokens, questions, shares = [], [], [], []
            query = "SELECT share, tokens FROM shares JOIN tokens USING (share) WHERE day = ?"
            for share, blob in self._database.execute(query, (day,)):
                share_stories, share_tokens, share_questions = marshal.loads(blob)
                stories += share_stories
                tokens += share_tokens
                questions += share_questions
                shares.append((share, len(share_questions)))
            learned = DayTokens(tokens, stories)
            yield Day(
                date.fromordinal(day),
                learned,
                learned if questions == tokens else DayTokens(questions),
                shares,
            )

    def answer(self, day: Day, labels: Sequence[Label], dictionary_version: str | None) -> None:
        rest = map(tuple, labels)
        rows = [
            (share, dictionary_version, marshal.dumps(list(islice(rest, size)))) for share, size in day.shares
        ]
        self._database.executemany("INSERT INTO labels VALUES (?, ?, ?)", rows)

    def answers(self) -> Iterator[tuple[bytes, tuple[Any, ...], str | None]]:
        """Each asked item in input order: its JSON, its label's fields and the dictionary's version."""
        query = "SELECT positions, version, labels FROM shares JOIN labels USING (share) WHERE page = ?"
        for page, blob in self._database.execute("SELECT page, items FROM pages ORDER BY page"):
            answers = marshal.loads(blob)
            for positions, version, labels in self._database.execute(query, (page,)):
                for position, label in zip(marshal.loads(positions), marshal.loads(labels), strict=True):
                    answers[position] = answers[position], label, version
            yield from answers


def _without_label(item: Item) -> bytes:
    return item.model_dump_json(include=_ITEM_FIELDS).encode()


def _positions_by_day(items: Sequence[Item]) -> dict[int, list[int]]:
    positions = defaultdict(list)
    for position, item in enumerate(items):
        positions[item.published.toordinal() if item.published else _NO_DAY].append(position)
    return positions
