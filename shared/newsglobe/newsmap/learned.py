"""What a dictionary says about the words of a batch."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.batch import Batch, Flags, Floats, Integers
from newsglobe.newsmap.counts import LEARNED_WORDS, seeded_countries
from newsglobe.newsmap.mentions import UNSURE
from newsglobe.newsmap.names import is_capitalised
from newsglobe.newsmap.scores import ITEM_WEIGHT, log_ratio, smoothed_share, stream_shares, term_share
from newsglobe.newsmap.table import Statistic, Table, columns_in

_RATE_PRIOR_ITEMS = 8


class Uses(NamedTuple):
    """The first use of each term in each item, in the order of the text."""

    item: Integers
    term: Integers
    start: Integers
    length: Integers
    is_seed: Flags
    is_name: Flags
    is_word: Flags  # Neither a seed nor a name.


class Pointers(NamedTuple):
    """Each says that a use of a term points to a country."""

    use: Integers
    country: Integers
    score: Floats
    share: Floats  # Of the term's other items with a seed, those with the country's seed.
    excess: Floats  # The same on a scale from the country's share of the stream, 0, to all, 1.
    placed: Floats  # The number of those other items,
    items: Floats  # and of all other items with the term.


class Learned:
    """An item is in its own day's counts, so its own part is taken out of each count that it reads."""

    def __init__(self, batch: Batch, table: Table) -> None:
        self._batch, self._table = batch, table
        self.countries = sorted({*batch.countries, *table.countries})
        self.columns = columns_in(batch.countries, self.countries)
        self.stream_share = smoothed_share(np.zeros(len(self.countries)), table)
        self._table_columns = columns_in(table.countries, self.countries)
        self.stream_share[self._table_columns] = stream_shares(table)
        self._rows, self._is_known = table.find(batch.keys)
        self._statistics = table.statistics[self._rows] * self._is_known[:, None]
        self._is_seeded = np.zeros((batch.size, len(self.countries)), bool)
        self._is_seeded[:, self.columns] = seeded_countries(batch).toarray()
        has_seed = np.asarray(self._is_seeded.any(axis=1))
        self.in_seed = _in_sure_seed(batch)
        self.uses = self._find_uses()
        counts = self._statistics[self.uses.term, : Statistic.placed + 1] / ITEM_WEIGHT
        self._other_items = np.maximum(counts[:, Statistic.items] - 1, 0)
        self._other_placed = np.maximum(counts[:, Statistic.placed] - has_seed[self.uses.item], 0)
        self._stream_items = self._statistics[0, Statistic.items] / ITEM_WEIGHT

    @cached_property
    def pointers(self) -> Pointers:
        cells, uses = self._table.by_country, self.uses
        use, cell = self._table.cells_of(self._rows[uses.term], self._is_known[uses.term])
        country, placed = self._table_columns[cells.indices[cell]], self._other_placed[use]
        inside = np.minimum(cells.data[cell] / ITEM_WEIGHT - self._is_seeded[uses.item[use], country], placed)
        stream_share = self.stream_share[country]
        kept = np.flatnonzero((inside > 0) & (inside > stream_share * placed))
        use, country = use[kept], country[kept]
        inside, placed, stream_share = inside[kept], placed[kept], stream_share[kept]
        share = term_share(inside, placed, stream_share)
        excess = (share - stream_share) / (1 - stream_share)
        return Pointers(
            use, country, log_ratio(share, stream_share), share, excess, placed, self._other_items[use]
        )

    @cached_property
    def placedness(self) -> Floats:
        """For each use, the log of how much the term raises the odds that an item has any seed."""
        rate = (self._statistics[0, Statistic.placed] / ITEM_WEIGHT + 1) / (self._stream_items + 2)
        placed = self._other_placed + _RATE_PRIOR_ITEMS * rate
        unplaced = np.maximum(self._other_items - self._other_placed, 0) + _RATE_PRIOR_ITEMS * (1 - rate)
        return np.asarray(np.log(placed * (1 - rate) / (unplaced * rate)))

    def known_names(self) -> Integers:
        """For each item, the number of its seeds and of its other names that point to a country."""
        batch, uses = self._batch, self.uses
        is_known = np.zeros(len(uses.item), bool)
        is_known[self.pointers.use] = True
        learned = uses.item[is_known & uses.is_name & (uses.length == 1)]
        return np.bincount(np.concatenate([batch.mentions.item, learned]), minlength=batch.size)

    def _find_uses(self) -> Uses:
        batch = self._batch
        pairs = batch.phrases[0]
        is_joined = self._is_known[pairs.term]
        words = np.flatnonzero(batch.term)
        start = np.concatenate([words, pairs.start[is_joined]])
        term = np.concatenate([batch.term[words], pairs.term[is_joined]])
        read = np.flatnonzero(batch.position[start] < LEARNED_WORDS)
        first = read[_firsts(batch.item[start[read]] * len(batch.terms) + term[read])]
        start, term, length = start[first], term[first], 1 + (first >= len(words))

        is_seed = self.in_seed[start] & self.in_seed[start + length - 1]
        is_name = is_capitalised(self._statistics)[term] & ~batch.is_lower[start] & ~is_seed
        return Uses(batch.item[start], term, start, length, is_seed, is_name, ~is_seed & ~is_name)


def _in_sure_seed(batch: Batch) -> Flags:
    """For each word of the batch, whether it is part of a sure seed."""
    mentions = batch.mentions
    is_sure = mentions.cues & UNSURE == 0
    edges = np.zeros(len(batch.term), np.int8)
    edges[batch.mention_start[is_sure]] += 1
    edges[(batch.mention_start + mentions.length)[is_sure]] -= 1
    return np.cumsum(edges) > 0


def _firsts(values: Integers) -> Integers:
    """The position of each value's first occurrence, in rising order. Sorting is faster than arg-sorting."""
    size = max(len(values), 1)
    ordered, positions = np.divmod(np.sort(values * size + np.arange(len(values))), size)
    return np.sort(positions[np.diff(ordered, prepend=-1) != 0])
