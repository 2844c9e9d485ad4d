"""What a dictionary says about the words of a batch."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, Floats, Integers, columns_in, largest
from newsglobe.newsmap.learning.batch import LEARNED_WORDS, AnalysisBatch
from newsglobe.newsmap.learning.counts import has_demonym, seeded_countries
from newsglobe.newsmap.learning.names import names_among
from newsglobe.newsmap.learning.scores import (
    ITEM_WEIGHT,
    excess,
    log_ratio,
    stream_shares,
    term_share,
)
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.newsmap.seeds.analysis import UNSURE
from newsglobe.text.languages import language_rules

_RATE_PRIOR_ITEMS = 8


class TermUses(NamedTuple):
    """Lists the first use of each term in each item, in the order of the text."""

    item: Integers
    term: Integers
    start: Integers
    length: Integers
    is_seed: Flags
    is_name: Flags
    is_word: Flags  # Neither a seed nor a name.


class TermPointers(NamedTuple):
    """Each says that a use of a term points to a country."""

    use: Integers
    country: Integers
    score: Floats
    share: Floats  # Of the term's other items with a seed, those with the country's seed.
    excess: Floats  # The same on a scale from the country's share of the stream, 0, to all, 1.
    inside: Floats  # The number of those other items with the country's seed,
    placed: Floats  # with any seed,
    items: Floats  # and in all.


class TermEvidence:
    """Reads a dictionary for a batch. An item is in its own day's counts, so its own part is taken out."""

    def __init__(self, batch: AnalysisBatch, table: TermTable) -> None:
        self.batch, self._table = batch, table
        self.countries = sorted({*batch.countries, *table.countries})
        self.columns = columns_in(batch.countries, self.countries)
        self.stream_share = stream_shares(table, self.countries)
        """By lag and country."""
        self._table_columns = columns_in(table.countries, self.countries)
        self._rows, self._is_known = table.find(batch.keys, batch.term_lag)
        self.statistics = table.statistics.take(self._rows, axis=0) * self._is_known[:, None]
        self._is_seeded = np.zeros((batch.size, len(self.countries)), bool)
        self._is_seeded[:, self.columns] = seeded_countries(batch.as_counted or batch).toarray()
        has_seed = np.asarray(self._is_seeded.any(axis=1))
        self.in_seed = _in_sure_seed(batch)
        self.uses = self._find_uses()
        self._lag = batch.lag[self.uses.item]
        self._other_items = self._others(Statistic.items, np.ones(batch.size, bool))
        self._other_placed = self._others(Statistic.placed, has_seed)

    @cached_property
    def pointers(self) -> TermPointers:
        """These are the countries with which the uses' terms go more often than chance has it."""
        cells, uses = self._table.by_country, self.uses
        sizes, cell = self._table.cells_of(self._rows[uses.term], self._is_known[uses.term])
        use = np.repeat(np.arange(len(sizes)), sizes)
        country, placed = self._table_columns[cells.indices[cell]], self._other_placed[use]
        inside = np.minimum(cells.data[cell] / ITEM_WEIGHT - self._is_seeded[uses.item[use], country], placed)
        stream_share = self.stream_share[self._lag[use], country]
        kept = np.flatnonzero((inside > 0) & (inside > stream_share * placed))
        use, country = use[kept], country[kept]
        inside, placed, stream_share = inside[kept], placed[kept], stream_share[kept]
        share = term_share(inside, placed, stream_share)
        return TermPointers(
            use,
            country,
            log_ratio(share, stream_share),
            share,
            excess(share, stream_share),
            inside,
            placed,
            self._other_items[use],
        )

    @cached_property
    def strongest(self) -> Floats:
        """This is, for each use, the excess of the country that it points to most."""
        return largest(self.pointers.use, self.pointers.excess, len(self.uses.item))

    @cached_property
    def placedness(self) -> Floats:
        """This is, for each use, the log of how much the term raises the odds that an item has any seed."""
        return self._log_lift(Statistic.placed, self._other_placed)

    @cached_property
    def peopledness(self) -> Floats:
        """This is the same as `placedness`, for the odds of a demonym."""
        is_own = has_demonym(self.batch.as_counted or self.batch)
        return self._log_lift(Statistic.peopled, self._others(Statistic.peopled, is_own))

    @cached_property
    def lower_share(self) -> Floats:
        """This is, for each term, the share of its uses that the stream has in lower case."""
        lower, capitalised = self.statistics[:, Statistic.lower], self.statistics[:, Statistic.capitalised]
        return np.asarray(lower / (lower + capitalised + 3))

    @cached_property
    def first_name_share(self) -> Floats:
        """This is, for each term, the share of its uses that open a longer name."""
        return self._share_in_names(Statistic.followed)

    @cached_property
    def surname_share(self) -> Floats:
        """This is, for each term, the share of its uses that continue a longer name."""
        return self._share_in_names(Statistic.preceded)

    def known_names(self) -> Integers:
        """Return for each item the number of its seeds and of its other names that point to a country."""
        batch, uses = self.batch, self.uses
        is_known = np.zeros(len(uses.item), bool)
        is_known[self.pointers.use] = True
        learned = uses.item[is_known & uses.is_name & (uses.length == 1)]
        return np.bincount(np.concatenate([batch.mentions.item, learned]), minlength=batch.size)

    def _share_in_names(self, statistic: Statistic) -> Floats:
        share = self.statistics[:, statistic] / (self.statistics[:, Statistic.capitalised] + 3)
        return np.asarray(np.minimum(share, 1) * (1 - self.lower_share))

    def _others(self, statistic: Statistic, is_own: Flags) -> Floats:
        """For each use, a count of items without the use's own."""
        counts = self.statistics[:, statistic][self.uses.term] / ITEM_WEIGHT
        return np.maximum(counts - is_own[self.uses.item], 0)

    def _log_lift(self, statistic: Statistic, others: Floats) -> Floats:
        totals = self._table.totals
        rate = ((totals(statistic) / ITEM_WEIGHT + 1) / (totals(Statistic.items) / ITEM_WEIGHT + 2))[
            self._lag
        ]
        having = others + _RATE_PRIOR_ITEMS * rate
        lacking = np.maximum(self._other_items - others, 0) + _RATE_PRIOR_ITEMS * (1 - rate)
        return np.asarray(np.log(having / lacking * ((1 - rate) / rate)))

    def _find_uses(self) -> TermUses:
        batch = self.batch
        pairs = batch.phrases[0]
        is_joined = self._is_known[pairs.term]
        words = np.flatnonzero(batch.term)
        start = np.concatenate([words, pairs.start[is_joined]])
        term = np.concatenate([batch.term[words], pairs.term[is_joined]])
        read = np.flatnonzero(batch.position[start] < LEARNED_WORDS)
        first = read[_firsts(batch.item[start[read]] * len(batch.terms) + term[read])]
        start, term, length = start[first], term[first], 1 + (first >= len(words))

        is_seed = self.in_seed[start] & self.in_seed[start + length - 1]
        # A word that the dictionary lacks is a name if its capital can tell.
        is_new_name = language_rules(batch.language).capitals_show_names
        is_name = np.where(self._is_known, names_among(self._table, batch.language)[self._rows], is_new_name)
        is_name = is_name[term] & ~batch.is_lower[start] & ~is_seed
        return TermUses(batch.item[start], term, start, length, is_seed, is_name, ~is_seed & ~is_name)


def _in_sure_seed(batch: AnalysisBatch) -> Flags:
    """For each word of the batch, whether it is part of a sure seed."""
    mentions = batch.mentions
    is_sure = mentions.cues & UNSURE == 0
    edges = np.zeros(len(batch.term), np.int8)
    edges[batch.mention_start[is_sure]] += 1
    edges[(batch.mention_start + mentions.length)[is_sure]] -= 1
    return np.cumsum(edges) > 0


def _firsts(values: Integers) -> Integers:
    """The position of each value's first occurrence, in rising order. Sorting is faster than arg-sorting."""
    bits = len(values).bit_length()
    ordered = np.sort(values << bits | np.arange(len(values)))
    is_first = np.zeros(len(values), bool)
    is_first[ordered & (1 << bits) - 1] = np.diff(ordered >> bits, prepend=-1) != 0
    return np.flatnonzero(is_first)
