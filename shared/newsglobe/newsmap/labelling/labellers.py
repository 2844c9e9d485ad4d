"""The three methods behind one interface: learn a day, then label with what is known."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import compress
from typing import TypeVar

import numpy as np

from newsglobe.errors import InputError
from newsglobe.newsmap.labelling.keywords import label_by_seeds
from newsglobe.newsmap.labelling.label import Label, Method, label_with_places
from newsglobe.newsmap.labelling.paper import NameCounts, PaperDictionary, names_in
from newsglobe.newsmap.learning.arrays import MOST_DAYS, Flags
from newsglobe.newsmap.learning.batch import BATCH_ITEMS, LONGEST_FOR_LABELS, AnalysisBatch, batches_of
from newsglobe.newsmap.learning.counts import Counts, count, count_batch
from newsglobe.newsmap.learning.dictionary import learn_for
from newsglobe.newsmap.learning.memory import recalled, remembered, share_memory
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.analysis import language_in
from newsglobe.newsmap.towns.labels import with_places

Kept = TypeVar("Kept")


class DayTokens:
    """Holds a day's token strings, or those of a few days, each with its lag behind the newest.

    With `stories`, the least copy of each on a day is the one that counts.
    """

    def __init__(self, tokens: Sequence[str], stories: Sequence[str] = (), lags: Sequence[int] = ()) -> None:
        self._tokens, self._stories, self._lags = tokens, stories, lags or [0] * len(tokens)
        self._kept: list[tuple[list[int], AnalysisBatch]] = []

    def batches(self) -> Iterator[tuple[list[int], AnalysisBatch]]:
        """Yield the batches. An ordinary day is decoded once, and a huge one each time, to spare memory."""
        batches = batches_of(self._tokens, lag=np.array(self._lags))
        if not self._kept and len(self._tokens) <= BATCH_ITEMS:
            self._kept = list(batches)
        return iter(self._kept or batches)

    def least_copies(self) -> list[str]:
        """Return the token strings that count."""
        return list(compress(self._tokens, self._is_counted))

    def counted(self) -> Iterator[tuple[AnalysisBatch, Flags]]:
        """Yield each batch, with a flag on the items that count."""
        return ((batch, self._is_counted[positions]) for positions, batch in self.batches())

    def counts(self, newest: date) -> dict[date, Counts]:
        """Return what each day teaches."""
        parts = [count_batch(batch, is_counted) for batch, is_counted in self.counted()]
        return {
            newest - timedelta(lag): Counts.total(part[lag] for part in parts if lag in part)
            for lag in {0, *self._lags}
        }

    @cached_property
    def _is_counted(self) -> Flags:
        least: dict[tuple[str, int], int] = {}
        for position, story in enumerate(zip(self._stories, self._lags, strict=False)):
            if self._tokens[position] < self._tokens[least.setdefault(story, position)]:
                least[story] = position
        is_counted = np.zeros(len(self._tokens), bool)
        is_counted[list(least.values())] = True
        return is_counted


Past = Mapping[date, Callable[[], DayTokens]]
"""Some days, oldest first, each with the function that fetches its tokens."""


class Labeller:
    """Labels by the seeds alone. Subclasses also learn, from days that come oldest first."""

    def __init__(self, window_days: int, lexicon: Lexicon) -> None:
        self._window_days, self._lexicon = window_days, lexicon
        self.day: date | None = None

    def learn(self, day: date, tokens: DayTokens) -> None:
        """Take in a day, so that the labels that follow are as of that day."""

    def recall(self, past: Past) -> None:
        """Start as if these days had been learned, and fetch only those that still matter."""

    def learns_together(self, earlier: date, day: date) -> bool:
        """Return whether these days may be in one `DayTokens`, and so each be labelled as of itself."""
        return False

    def label(self, batch: AnalysisBatch) -> list[Label]:
        """Return a label for each item of the batch."""
        return with_places(
            label_by_seeds(batch), batch, TermTable.empty(), self._lexicon, gives_country=False
        )


class DefaultLabeller(Labeller):
    """Labels by the default method, and keeps the counts of the window and the memory."""

    def __init__(self, window_days: int, lexicon: Lexicon) -> None:
        super().__init__(window_days, lexicon)
        self.days: dict[date, Counts] = {}

    def learn(self, day: date, tokens: DayTokens) -> None:
        """Add a day's counts, and drop those that will not be read again."""
        self.day = day
        self.days = remembered(self.days | tokens.counts(day), day, self._window_days)

    def recall(self, past: Past) -> None:
        """Count the window and the memory."""
        if past:
            self.day = max(past)
            self.days = recalled_counts(past, self.day, self._window_days, LONGEST_FOR_LABELS)

    def learns_together(self, earlier: date, day: date) -> bool:
        """Days can share a batch if they share the memory."""
        return (day - earlier).days < MOST_DAYS and share_memory(earlier, day, self._window_days)

    def table_for(self, batch: AnalysisBatch) -> TermTable:
        """Return the rows of the latest day's dictionary that the batch needs."""
        return learn_for(batch, self.days, self.day, self._window_days) if self.day else TermTable.empty()

    def label(self, batch: AnalysisBatch) -> list[Label]:
        """Return the labels that the seeds and the latest day's dictionary give."""
        return label_with_places(batch, self.table_for(batch), self._lexicon)


class PaperLabeller(Labeller):
    """Labels by Newsmap as it was published."""

    def __init__(self, window_days: int, lexicon: Lexicon) -> None:
        super().__init__(window_days, lexicon)
        self._counts: dict[date, Counts] = {}
        self._names: dict[date, dict[str, NameCounts]] = {}
        self._tables: dict[str, TermTable] = {}

    def learn(self, day: date, tokens: DayTokens) -> None:
        """Count a day's names under its items' seed countries, and drop the days outside the window."""
        self.day = day
        self._counts = _recent(self._counts, day, self._window_days) | tokens.counts(day)
        self._tables = Counts.total(self._counts.values()).tables
        today: dict[str, NameCounts] = defaultdict(NameCounts)
        for batch, is_counted in tokens.counted():
            names, seeds = names_in(batch, self._tables[batch.language]), label_by_seeds(batch)
            for item in np.flatnonzero(is_counted).tolist():
                today[batch.language].add(names[item], seeds[item].countries)
        self._names = _recent(self._names, day, self._window_days) | {day: today}

    def recall(self, past: Past) -> None:
        """Learn the window, and the one before it, which tells what the names of its days are."""
        for day, fetch in _recent(past, max(past, default=date.min), 2 * self._window_days).items():
            self.learn(day, fetch())

    def label(self, batch: AnalysisBatch) -> list[Label]:
        """Return the country with the highest mean score over each item's names."""
        dictionary = PaperDictionary([day[batch.language] for day in self._names.values()])
        labels = dictionary.label(names_in(batch, self._tables.get(batch.language) or TermTable.empty()))
        return with_places(labels, batch, TermTable.empty(), self._lexicon, gives_country=False)


_LABELLERS: dict[str, Callable[[int, Lexicon], Labeller]] = {
    "default": DefaultLabeller,
    "paper": PaperLabeller,
    "seeds": Labeller,
}


def labeller_for(method: Method, window_days: int, lexicon: Lexicon) -> Labeller:
    """Return a labeller that has learned nothing yet. Raises `InputError` for an unknown method."""
    require_choice("method", method, _LABELLERS)
    return _LABELLERS[method](window_days, lexicon)


def recalled_counts(past: Past, day: date, window_days: int, longest_name: int) -> dict[date, Counts]:
    """Return the counts that a day's dictionary reads. `past` has no later day."""

    def counts_of(other: date, unwanted: set[str]) -> Counts:
        tokens = past[other]().least_copies()
        return count([token for token in tokens if language_in(token) not in unwanted], longest_name)

    return recalled(past, counts_of, day, window_days)


def require_choice(option: str, value: str, choices: Iterable[str]) -> None:
    """Raise `InputError`, which lists the choices, unless the value is one of them."""
    if value not in choices:
        raise InputError(f"There is no {option} {value!r}: choose {', '.join(choices)}.")


def _recent(days: Mapping[date, Kept], day: date, length: int) -> dict[date, Kept]:
    return {other: kept for other, kept in days.items() if (day - other).days < length}
