"""Holds an archive on disk, so that it can be labelled day by day and given back in its own order."""

import marshal
import sqlite3
from collections import deque
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.label import Label
from newsglobe.newsmap.labelling.labellers import DayTokens
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.pages import (
    CAN_USE_SECOND_PROCESS,
    NO_DAY,
    SecondProcess,
    positions_by_day,
    tokenize_page,
)
from newsglobe.newsmap.seeds.tokens import Tokenizer

# The day of items that have no date, where no other item has one.
UNDATED = date.min
# A second process is worth starting after this many pages.
_PAGES_ALONE = 2
_ITEM_FIELDS = set(Item.model_fields)


class Day(NamedTuple):
    date: date
    learned: DayTokens
    asked: DayTokens
    shares: list[tuple[int, int]]  # The row of each share of the day, and how many items it asks about.


class Spool:
    """Items come in pages. A share is the part of a page that is dated on one day."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._tokenizer = lexicon, Tokenizer(lexicon)
        self._second: SecondProcess | None = None
        self._sent: deque[int] = deque()
        self._pages = 0
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(
            """PRAGMA page_size = 32768;
            PRAGMA journal_mode = OFF;
            CREATE TABLE pages (page INTEGER PRIMARY KEY, items BLOB);
            CREATE TABLE shares (share INTEGER PRIMARY KEY, page INT, day INT, dated INT, positions BLOB);
            CREATE TABLE tokens (page INT, dated INT, tokens BLOB);
            CREATE TABLE labels (share INTEGER PRIMARY KEY, version TEXT, labels BLOB);
            CREATE INDEX shares_by_day ON shares (day);
            CREATE INDEX shares_by_page ON shares (page);
            CREATE INDEX tokens_by_share ON tokens (page, dated);"""
        )

    def close(self) -> None:
        if self._second:
            self._second.close()
        self._database.close()

    def add(self, learned: Sequence[Item], asked: Sequence[Item]) -> None:
        """Adds a page of items to learn from, and of items to label. Often they are the same list."""
        self._pages += 1
        encoded = marshal.dumps(
            [item.encode() if type(item) is Item else _without_label(item) for item in asked]
        )
        self._database.execute("INSERT INTO pages VALUES (?, ?)", (self._pages, encoded))
        positions = positions_by_day(asked)
        days = positions.keys() | (() if asked is learned else positions_by_day(learned))
        shares = [(self._pages, day, day, marshal.dumps(positions[day])) for day in days]
        self._database.executemany("INSERT INTO shares VALUES (NULL, ?, ?, ?, ?)", shares)
        if asked is learned and self._pages > _PAGES_ALONE and CAN_USE_SECOND_PROCESS:
            self._second = self._second or SecondProcess(self._lexicon)
            self._second.send(encoded)
            self._sent.append(self._pages)
        else:
            self._keep_tokens(self._pages, tokenize_page(self._tokenizer, learned, asked))

    def newest_day(self) -> date:
        (newest,) = self._database.execute("SELECT max(day) FROM shares").fetchone()
        return date.fromordinal(newest) if newest else UNDATED

    def days(self) -> Iterator[Day]:
        """Oldest first. Undated items count as of the newest day."""
        self._database.execute(
            "UPDATE shares SET day = ? WHERE day = ?", (self.newest_day().toordinal(), NO_DAY)
        )
        days = self._database.execute(
            "SELECT day, max(page) FROM shares GROUP BY day ORDER BY day"
        ).fetchall()
        for day, last_page in days:
            while self._second and self._sent and self._sent[0] <= last_page:
                self._keep_tokens(self._sent.popleft(), self._second.receive())
            stories, tokens, questions, shares = [], [], [], []
            query = "SELECT share, tokens FROM shares JOIN tokens USING (page, dated) WHERE day = ?"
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

    def _keep_tokens(self, page: int, shares: dict[int, bytes]) -> None:
        self._database.executemany(
            "INSERT INTO tokens VALUES (?, ?, ?)", [(page, *share) for share in shares.items()]
        )


def _without_label(item: Item) -> bytes:
    return item.model_dump_json(include=_ITEM_FIELDS).encode()
