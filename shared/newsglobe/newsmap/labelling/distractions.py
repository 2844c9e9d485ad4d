"""Hides what the stream has shown to say nothing of an item's place: standing lines, and namesakes.

A namesake is a country's name inside a longer name that belongs elsewhere, such as that of a town abroad.
"""

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, Integers, columns_in, largest, span_positions
from newsglobe.newsmap.learning.batch import AnalysisBatch, CapitalisedRuns
from newsglobe.newsmap.learning.counts import may_be_namesake
from newsglobe.newsmap.learning.scores import ITEM_WEIGHT
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.newsmap.seeds.analysis import Cue, MentionColumns

# A shorter line with a seed, such as "Live from Kyiv", still says where the item is from.
_LONGEST_LINE_WITH_SEEDS = 4
# Of the items with the longer name and any other seed, one other country must have this many and this share,
_LEAST_ITEMS, _LEAST_SHARE = 4, 0.5
# and this many times as many as the country that is named.
_LEAST_LEAD = 3


def without_distractions(batch: AnalysisBatch, table: TermTable) -> AnalysisBatch:
    """Return the batch without its standing lines, and with namesakes as parts of names but not as seeds."""
    is_hidden, is_dropped = _in_standing_lines(batch, table)
    namesakes, pairs = _namesakes(batch, table)
    traps = batch.not_places
    if not (len(namesakes) or len(traps.item) or is_hidden.any()):
        return batch
    is_dropped[namesakes] = True
    rest = batch.without(is_hidden, ~is_dropped)
    # The word "York" has learned its country, so it must not speak for "New York Times" either.
    rest.term[span_positions(batch.item_start[traps.item] + traps.start, traps.length)] = 0
    rest.term[batch.mention_start[namesakes]] = 0
    is_new = batch.is_styled[pairs.start] & ~is_hidden[pairs.start]
    rest.phrases[0] = CapitalisedRuns(
        np.append(rest.phrases[0].start, pairs.start[is_new]),
        np.append(rest.phrases[0].term, pairs.term[is_new]),
    )
    _drop_phrases_with(rest, traps.where(traps.cues & Cue.TAUGHT.value > 0))
    return rest


def _drop_phrases_with(batch: AnalysisBatch, names: MentionColumns) -> None:
    """A name that was taught to have no country must not speak through a longer one that has learned one."""
    is_inside = np.zeros(len(batch.term), bool)
    is_inside[span_positions(batch.item_start[names.item] + names.start, names.length)] = True
    for last, runs in enumerate(batch.phrases, 1):
        is_kept = ~is_inside[runs.start[:, None] + np.arange(last + 1)].any(axis=1)
        batch.phrases[last - 1] = CapitalisedRuns(runs.start[is_kept], runs.term[is_kept])


def _in_standing_lines(batch: AnalysisBatch, table: TermTable) -> tuple[Flags, Flags]:
    """Which words, and which mentions, are hidden. A dictionary has no lines but the standing ones."""
    lines, mentions = batch.lines, batch.mentions
    is_standing = table.find(batch.keys[lines.term], batch.term_lag[lines.term])[1]
    start, size = lines.start[is_standing], (lines.end - lines.start)[is_standing]
    line_size = largest(span_positions(start, size), np.repeat(size, size), len(batch.term))
    is_dropped = line_size[batch.mention_start] > _LONGEST_LINE_WITH_SEEDS
    is_dropped &= mentions.cues & Cue.DATELINE.value == 0
    is_hidden = line_size > 0
    is_hidden[span_positions(batch.mention_start[~is_dropped], mentions.length[~is_dropped])] = False
    return is_hidden, is_dropped


def _namesakes(batch: AnalysisBatch, table: TermTable) -> tuple[Integers, CapitalisedRuns]:
    """The mentions that are namesakes, each with the pair of words that it is in."""
    names = np.tile(np.flatnonzero(may_be_namesake(batch)), 2)
    start = batch.mention_start[names] - (np.arange(len(names)) < len(names) // 2)
    term = batch.pair_at[start]
    rows, is_known = table.find(batch.keys[term], batch.term_lag[term])
    sizes, cells = table.cells_of(rows, is_known & (term > 0))
    of_name, items = np.repeat(np.arange(len(names)), sizes), table.by_country.data[cells]
    countries = sorted({*batch.countries, *table.countries})
    named = columns_in(batch.countries, countries)[batch.mention_country[names]]
    is_own = columns_in(table.countries, countries)[table.by_country.indices[cells]] == named[of_name]
    own, other = (largest(of_name, items * flags, len(names)) for flags in (is_own, ~is_own))
    least = np.maximum(_LEAST_SHARE * table.statistics[rows, Statistic.placed], _LEAST_ITEMS * ITEM_WEIGHT)
    is_namesake = (other >= least) & (other >= _LEAST_LEAD * own)
    return names[is_namesake], CapitalisedRuns(start[is_namesake], term[is_namesake])
