"""Tokenizes a spooled archive and labels it day by day, on two cores if it is large."""

import time
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import accumulate, chain, islice
from typing import Literal, NamedTuple

from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.label import Method, in_order
from newsglobe.newsmap.labelling.labellers import Labeller, Past, labeller_for
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.second_process import SecondProcess, can_start
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.newsmap.spool import UNDATED, ArchiveSpool

Page = tuple[Sequence[Item], Sequence[Item]]
"""Some items to learn from, and some to label."""

# A second process is worth starting for more pages than this, and is kept this many pages ahead.
_PAGES_ALONE, _PAGES_AHEAD = 3, 3
# Days share a batch until they have this many items.
_SPAN_ITEMS = 2500
# These are in the time that labelling one item takes: the fixed cost of a batch, and the most that recalling
# the past takes. Recalling some days takes a share of the time that labelling them does.
_SPAN_COST, _MOST_RECALL_COST, _RECALL_SHARE = 100, 15_000, 0.3


class _Span(NamedTuple):
    """Days that are learned and labelled together."""

    first: date
    last: date
    items: int


@dataclass(frozen=True)
class Labelling:
    """Says how to label. Making one raises `InputError` for an unknown method."""

    method: Method
    window_days: int
    lexicon: Lexicon
    learn_from: Literal["today", "yesterday"] = "today"
    frozen_on: date | None = None

    def __post_init__(self) -> None:
        self.labeller()

    def labeller(self) -> Labeller:
        """Return a labeller that has learned nothing yet."""
        return labeller_for(self.method, self.window_days, self.lexicon)


@contextmanager
def spooled(pages: Iterable[Page], lexicon: Lexicon, how: Labelling | None = None) -> Iterator[ArchiveSpool]:
    """Give a spool with the tokens of all the pages and, if told `how`, their labels."""
    pages = iter(pages)
    opening = list(islice(pages, _PAGES_ALONE + 1))
    is_shared = len(opening) > _PAGES_ALONE and can_start()
    with ExitStack() as stack:
        second = stack.enter_context(SecondProcess()) if is_shared else None
        spool = second.spool if second else stack.enter_context(ArchiveSpool())
        with second.running(partial(_tokenize, lexicon)) if second else nullcontext():
            for page in chain(opening, pages):
                is_left = second and spool.waiting_pages() < _PAGES_AHEAD
                spool.add(*page, None if is_left else Tokenizer(lexicon))
            spool.end_input()
            _tokenize(lexicon, spool)
        days = spool.days()
        if how:
            spans, label = _spans(days, how), partial(_label, how, list(days))
            middle = _middle(spans) if second else 0
            with second.running(partial(label, spans[:middle])) if second else nullcontext():
                label(spans[middle:], spool)
        yield spool


def past_of(spool: ArchiveSpool, days: Iterable[date]) -> Past:
    """Return these days of a spool as a labeller recalls them."""
    return {day: partial(lambda day: spool.tokens(day, day).learned, day) for day in days}


def _tokenize(lexicon: Lexicon, spool: ArchiveSpool) -> None:
    tokenizer = Tokenizer(lexicon)
    while not spool.has_all_input():
        spool.tokenize_waiting(tokenizer)
        time.sleep(0.02)
    spool.tokenize_waiting(tokenizer)


def _spans(days: dict[date, int], how: Labelling) -> list[_Span]:
    labeller, spans = how.labeller(), list[_Span]()
    may_join = how.learn_from == "today" and not how.frozen_on
    for day, items in days.items():
        span = spans[-1] if spans and may_join else None
        if span and span.items + items <= _SPAN_ITEMS and labeller.learns_together(span.first, day):
            spans[-1] = _Span(span.first, day, span.items + items)
        else:
            spans.append(_Span(day, day, items))
    return spans


def _middle(spans: list[_Span]) -> int:
    """Returns the cut at which the earlier spans take as long as recalling them and labelling the rest."""
    costs = list(accumulate((span.items + _SPAN_COST for span in spans), initial=0))
    recalling = min(_RECALL_SHARE * costs[-1] / 2, _MOST_RECALL_COST)
    return bisect(costs, (costs[-1] + recalling) / 2) - 1


def _label(how: Labelling, days: list[date], spans: list[_Span], spool: ArchiveSpool) -> None:
    if not spans:
        return
    labeller, frozen_on = how.labeller(), how.frozen_on
    labeller.recall(
        past_of(spool, (day for day in days if (day <= frozen_on if frozen_on else day < spans[0].first)))
    )
    for first, last, _ in spans:
        tokens = spool.tokens(first, last)
        if how.learn_from == "today" and not frozen_on:
            labeller.learn(last, tokens.learned)
        versions = {lag: _version(labeller.day, lag) for _, lag, _ in tokens.shares}
        spool.keep_labels(tokens, in_order(tokens.asked.batches(), labeller.label), versions)
        if how.learn_from == "yesterday" and not frozen_on:
            labeller.learn(last, tokens.learned)


def _version(newest: date | None, lag: int) -> str | None:
    if newest is None:
        return None
    return "undated" if newest == UNDATED else (newest - timedelta(lag)).isoformat()
