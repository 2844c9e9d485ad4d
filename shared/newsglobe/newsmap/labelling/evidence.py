"""The names behind the default method's labels."""

from functools import cache

import numpy as np

from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.labelling.term_evidence import TermEvidence
from newsglobe.newsmap.learning.arrays import Flags, Integers, is_among, keys_of, largest, span_positions
from newsglobe.newsmap.learning.table import Statistic
from newsglobe.text.languages import language_rules
from newsglobe.text.words import HYPHEN, fold

MOST_EVIDENCE = 5
# A learned term is shown if it is at least half as strong as the item's strongest. Beside a seed, it must be
# this strong too, or stronger where no capital tells a name from a noun.
_LEAST_BESIDE_SEED, _LEAST_WITHOUT_CAPITALS = 0.4, 0.7
# "Court" and "House" are names to the scores wherever capitals win, but not to a reader.
_LEAST_CAPITALS_PER_LOWER = 9
# A word that is this often followed by a capital only opens names, as "Mike" and "San" do.
_OPENER_SHARE = 0.7
_MOST_WORDS_ADDED = 2


def evidence_for(candidates: Candidates, is_label: Flags) -> list[list[str]]:
    """Return for each item the seeds and hints of its label and then the learned terms, strongest first."""
    batch = candidates.batch
    seeds = np.flatnonzero(is_label[candidates.of_mention])
    learned_starts, learned_lengths, is_ordinary = _learned_spans(candidates, is_label)
    # A hint such as "sheriff" is shown only where there is no name to show.
    has_name = np.zeros(batch.size, bool)
    has_name[batch.item[np.append(batch.mention_start[seeds], learned_starts[~is_ordinary])]] = True
    is_shown = batch.is_capital[batch.hint_start] | ~has_name[batch.hints.item]
    hints = np.flatnonzero(is_label[candidates.of_hint] & is_shown)
    starts = np.concatenate([batch.mention_start[seeds], batch.hint_start[hints], learned_starts])
    lengths = np.concatenate([batch.mentions.length[seeds], batch.hints.length[hints], learned_lengths])
    spellings = batch.spellings(starts, lengths)
    for position in (np.flatnonzero(is_ordinary) + len(seeds) + len(hints)).tolist():
        spellings[position] = spellings[position].lower()
    evidence: list[list[str]] = [[] for _ in range(batch.size)]
    for item, name in zip(batch.item[starts].tolist(), spellings, strict=True):
        names = evidence[item]
        if name not in names and len(names) < MOST_EVIDENCE:
            names.append(name)
    return evidence


def _learned_spans(candidates: Candidates, is_label: Flags) -> tuple[Integers, Integers, Flags]:
    """The runs of words that point to their item's label: starts, lengths, and which are no names."""
    batch, uses, pointers = candidates.batch, candidates.learned.uses, candidates.learned.pointers
    chosen = np.flatnonzero(is_label[candidates.of_pointer])
    use, is_seeded = pointers.use[chosen], candidates.features["seed"][candidates.of_pointer[chosen]] > 0
    item, start, is_pair = uses.item[use], uses.start[use], uses.length[use] == 2
    # A pair that opens a sentence may start with any word: "The Pentagon".
    may_show = ~(is_pair & batch.opens_sentence[start])
    in_seed = candidates.learned.in_seed
    may_show &= ~(is_seeded & (in_seed[start] | in_seed[start + is_pair]))
    in_hint = np.zeros(len(batch.term), bool)
    in_hint[span_positions(batch.hint_start, batch.hints.length)] = True
    may_show &= ~(in_hint[start] & in_hint[start + is_pair])
    is_apart = is_among(batch.keys, _keys_outside_names(batch.language))[batch.term]
    is_opener = _opens_names(candidates.learned)[batch.term]
    may_show &= ~(is_apart[start] | is_apart[start + is_pair] | (is_seeded & is_opener[start + is_pair]))
    # "Dame" is only a piece of "Notre-Dame".
    neighbours = batch.written[batch.spelling[[start - 1, start + is_pair + 1]]]
    may_show &= ~(is_seeded & (neighbours == HYPHEN).any(axis=0))
    is_name = may_show & _is_clear_name(candidates.learned, use)
    # Other words are shown only where nothing else explains the label.
    may_show &= is_name | ~(is_seeded | (largest(item, is_name, batch.size)[item] > 0))
    strength = pointers.excess[chosen] * may_show
    capitals_show_names = language_rules(batch.language).capitals_show_names
    beside_seed = _LEAST_BESIDE_SEED if capitals_show_names else _LEAST_WITHOUT_CAPITALS
    least = np.maximum(largest(item, strength, batch.size)[item] / 2, beside_seed * is_seeded)
    strength *= strength >= least

    of_word = largest(np.append(start, start + is_pair), np.tile(strength, 2), len(batch.item))
    edges = np.flatnonzero(np.diff(of_word > 0)) + 1
    starts, ends = edges[::2], edges[1::2]
    order = np.argsort(-np.maximum.reduceat(of_word, starts), kind="stable") if len(starts) else starts
    is_ordinary = np.zeros(len(batch.item), bool)
    is_ordinary[start[uses.is_word[use] & (strength > 0)]] = True
    is_prose = ~batch.is_styled & capitals_show_names
    for _ in range(_MOST_WORDS_ADDED):
        goes_on = batch.is_capital[ends] & ~is_apart[ends] & (is_prose[ends] | is_opener[ends - 1])
        ends = ends + (goes_on & ~is_ordinary[starts])
        begins_earlier = (
            batch.is_capital[starts - 1] & ~is_apart[starts - 1] & ~batch.opens_sentence[starts - 1]
        )
        starts = starts - (begins_earlier & is_prose[starts] & ~in_seed[starts - 1] & ~is_ordinary[starts])
    return starts[order], (ends - starts)[order], is_ordinary[starts[order]]


@cache
def _keys_outside_names(language: str) -> Integers:
    rules = language_rules(language)
    return np.sort(keys_of([*map(fold, rules.titles + rules.calendar)]))


def _opens_names(learned: TermEvidence) -> Flags:
    """For each term of the batch, whether it is nearly always the start of a longer name."""
    statistics = learned.statistics
    return np.asarray(
        statistics[:, Statistic.followed] > _OPENER_SHARE * statistics[:, Statistic.capitalised]
    )


def _is_clear_name(learned: TermEvidence, use: Integers) -> Flags:
    """Whether the stream gives the term a capital where style asks for none, and seldom goes without."""
    uses = learned.uses
    statistics = learned.statistics.take(uses.term[use], axis=0)
    capitals, lower = statistics[:, Statistic.capitalised], statistics[:, Statistic.lower]
    has_no_case = ~learned.batch.is_capital[uses.start[use]]
    return np.asarray(
        (uses.is_name | uses.is_seed)[use] & (has_no_case | (capitals > _LEAST_CAPITALS_PER_LOWER * lower))
    )
