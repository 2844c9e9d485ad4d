"""Tokenizes a page of an archive's items: here, or in a second process while this one reads on and learns."""

import gc
import marshal
import multiprocessing
import signal
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import cached_property

import loky

from newsglobe.errors import UnavailableError
from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.story import story_of

NO_DAY = 0
# A worker whose parent was killed ends by itself after this long.
_IDLE_SECONDS = 10

TokenizedPage = dict[int, bytes]
"""For each day, marshalled: the learned items' stories and tokens, and the asked items' tokens."""

_worker_tokenizer: Tokenizer


def positions_by_day(items: Sequence[Item]) -> dict[int, list[int]]:
    """Return the positions of each day's items, by the day's ordinal or NO_DAY."""
    positions = defaultdict(list)
    for position, item in enumerate(items):
        positions[item.published.toordinal() if item.published else NO_DAY].append(position)
    return positions


def tokenize_page(tokenizer: Tokenizer, learned: Sequence[Item], asked: Sequence[Item]) -> TokenizedPage:
    """Return the tokens of the items to learn from and of those to label, which may be the same list."""
    learned_by_day, asked_by_day = positions_by_day(learned), positions_by_day(asked)
    shares = {}
    for day in learned_by_day.keys() | asked_by_day.keys():
        teachers = [learned[position] for position in learned_by_day[day]]
        tokens = questions = tokenizer.tokenize(teachers)
        if asked is not learned:
            questions = tokenizer.tokenize([asked[position] for position in asked_by_day[day]])
        shares[day] = marshal.dumps((list(map(story_of, teachers)), tokens, questions))
    return shares


def tokenize_encoded(tokenizer: Tokenizer, page: bytes) -> TokenizedPage:
    """Return the tokens of a marshalled list of encoded items, which are both learned from and labelled."""
    items = list(map(Item.decode, marshal.loads(page)))
    return tokenize_page(tokenizer, items, items)


class PageWorker:
    """Runs a second process, from the first page on, for pages that are both learned from and labelled.

    Its pool is loky's, because that of `multiprocessing` would run the caller's script again.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._pool: Executor | None = None

    @cached_property
    def is_available(self) -> bool:
        """There is a core for it, and this process may have children."""
        return loky.cpu_count() > 1 and not multiprocessing.current_process().daemon

    def submit(self, page: bytes) -> Future[TokenizedPage]:
        """Start on a marshalled list of encoded items."""
        self._pool = self._pool or loky.ProcessPoolExecutor(
            1, timeout=_IDLE_SECONDS, initializer=_start_worker, initargs=(self._lexicon,)
        )
        try:
            return self._pool.submit(_tokenize_in_worker, page)
        except BrokenExecutor as error:
            raise _ended() from error

    def result(self, submitted: Future[TokenizedPage]) -> TokenizedPage:
        """Wait for a page's tokens. Raises `UnavailableError` if the process has died."""
        try:
            return submitted.result()
        except BrokenExecutor as error:
            raise _ended() from error

    def close(self) -> None:
        """End the process at once."""
        if self._pool:
            self._pool.shutdown(kill_workers=True)  # type: ignore[call-arg]


def _ended() -> UnavailableError:
    return UnavailableError("The tokenizing process ended before its work was done. Is memory short?")


def _start_worker(lexicon: Lexicon) -> None:
    global _worker_tokenizer
    _worker_tokenizer = Tokenizer(lexicon)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this process.
    gc.set_threshold(100_000)


def _tokenize_in_worker(page: bytes) -> TokenizedPage:
    return tokenize_encoded(_worker_tokenizer, page)
