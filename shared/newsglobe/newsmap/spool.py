"""Holds an archive on disk, so that it can be labelled day by day and given back in its own order."""

import marshal
import sqlite3
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

import orjson

from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.label import Label, label_fields
from newsglobe.newsmap.labelling.labellers import DayTokens
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.pages import (
    NO_DAY,
    PageWorker,
    TokenizedPage,
    positions_by_day,
    tokenize_encoded,
    tokenize_page,
)
from newsglobe.newsmap.seeds.analysis import language_in
from newsglobe.newsmap.seeds.tokens import Tokenizer

UNDATED = date.min
"""The day of items that have no date, where no other item has one."""
# A second process is worth starting for more pages than this, and is kept this many pages ahead.
_PAGES_ALONE, _PAGES_IN_FLIGHT = 2, 6
_ITEM_FIELDS = set(Item.model_fields)


class SpooledDay(NamedTuple):
    """Holds one day's items to learn from, and to label."""

    date: date
    learned: DayTokens
    asked: DayTokens
    shares: list[tuple[int, int]]
    """The row of each share of the day, and how many items it asks about."""


class ArchiveSpool:
    """Stores items, which come in pages, until it is closed. A share is a page's items of one day."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._tokenizer, self._worker = Tokenizer(lexicon), PageWorker(lexicon)
        self._waiting: deque[int] = deque()
        self._in_flight: deque[tuple[int, Future[TokenizedPage]]] = deque()
        self._pages = 0
        self.languages: Counter[str] = Counter()
        """Counts the items to learn from in each language, over the days that have been yielded."""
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
        """End the second process, if there is one, and delete the store."""
        self._worker.close()
        self._database.close()

    def add(self, learned: Sequence[Item], asked: Sequence[Item]) -> None:
        """Add a page of items to learn from, and of items to label. Often they are the same list."""
        self._pages += 1
        encoded = [item.encode() if type(item) is Item else _without_label(item) for item in asked]
        self._database.execute("INSERT INTO pages VALUES (?, ?)", (self._pages, marshal.dumps(encoded)))
        positions = positions_by_day(asked)
        days = positions.keys() | (() if asked is learned else positions_by_day(learned))
        shares = [(self._pages, day, day, marshal.dumps(positions[day])) for day in days]
        self._database.executemany("INSERT INTO shares VALUES (NULL, ?, ?, ?, ?)", shares)
        if asked is learned and self._worker.is_available:
            self._waiting.append(self._pages)
            self._exchange_pages()
        else:
            self._keep_tokens(self._pages, tokenize_page(self._tokenizer, learned, asked))

    def newest_day(self) -> date:
        """Return the day of the newest item, or UNDATED."""
        (newest,) = self._database.execute("SELECT max(day) FROM shares").fetchone()
        return date.fromordinal(newest) if newest else UNDATED

    def days(self) -> Iterator[SpooledDay]:
        """Yield the days, oldest first. Undated items count as of the newest day."""
        self._database.execute(
            "UPDATE shares SET day = ? WHERE day = ?", (self.newest_day().toordinal(), NO_DAY)
        )
        days = self._database.execute(
            "SELECT day, max(page) FROM shares GROUP BY day ORDER BY day"
        ).fetchall()
        for day, last_page in days:
            self._exchange_pages(wait_for=last_page)
            stories, tokens, questions, shares = [], [], [], []
            query = "SELECT share, tokens FROM shares JOIN tokens USING (page, dated) WHERE day = ?"
            for share, blob in self._database.execute(query, (day,)):
                share_stories, share_tokens, share_questions = marshal.loads(blob)
                stories += share_stories
                tokens += share_tokens
                questions += share_questions
                shares.append((share, len(share_questions)))
            self.languages.update(map(language_in, tokens))
            learned = DayTokens(tokens, stories)
            asked = learned if questions == tokens else DayTokens(questions)
            yield SpooledDay(date.fromordinal(day), learned, asked, shares)

    def keep_labels(self, day: SpooledDay, labels: Sequence[Label], dictionary_version: str | None) -> None:
        """Store the labels of a day's asked items."""
        rest = map(tuple, labels)
        rows = [
            (share, dictionary_version, marshal.dumps(list(islice(rest, size)))) for share, size in day.shares
        ]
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
        for page, blob in self._database.execute("SELECT page, items FROM pages ORDER BY page"):
            rows = marshal.loads(blob)
            for positions, version, labels in self._database.execute(query, (page,)):
                for position, label in zip(marshal.loads(positions), marshal.loads(labels), strict=True):
                    rows[position] = rows[position], Label._make(label), version
            yield from rows

    def _exchange_pages(self, wait_for: int = 0) -> None:
        """Keep the worker supplied and store what it has finished, until the pages up to `wait_for` are done.

        Rather than wait for the worker, this process tokenizes a page itself.
        """
        waiting, in_flight = self._waiting, self._in_flight
        while waiting or in_flight:
            while waiting and self._pages > _PAGES_ALONE and len(in_flight) < _PAGES_IN_FLIGHT:
                page = waiting.popleft()
                in_flight.append((page, self._worker.submit(self._encoded_items(page))))
            is_done = in_flight and in_flight[0][1].done()
            if not is_done and (in_flight[0][0] if in_flight else waiting[0]) > wait_for:
                return
            if waiting and not is_done:
                page = waiting.popleft()
                self._keep_tokens(page, tokenize_encoded(self._tokenizer, self._encoded_items(page)))
            else:
                page, tokenized = in_flight.popleft()
                self._keep_tokens(page, self._worker.result(tokenized))

    def _encoded_items(self, page: int) -> bytes:
        items: bytes = self._database.execute("SELECT items FROM pages WHERE page = ?", (page,)).fetchone()[0]
        return items

    def _keep_tokens(self, page: int, shares: TokenizedPage) -> None:
        self._database.executemany(
            "INSERT INTO tokens VALUES (?, ?, ?)", [(page, *share) for share in shares.items()]
        )


def _without_label(item: Item) -> bytes:
    return item.model_dump_json(include=_ITEM_FIELDS).encode()
