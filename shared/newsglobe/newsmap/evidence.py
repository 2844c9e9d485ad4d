"""The names behind the default method's labels."""

import numpy as np

from newsglobe.newsmap.batch import Flags, Integers
from newsglobe.newsmap.features import Candidates

MOST_EVIDENCE = 5
# A learned term is shown if it is at least half as strong as the item's strongest. Beside a seed, it must be
# this strong too.
_LEAST_BESIDE_SEED = 0.4


def evidence_for(candidates: Candidates, is_label: Flags) -> list[list[str]]:
    """For each item, the seeds of its label and then the learned terms, strongest first."""
    batch = candidates.batch
    seeds = np.flatnonzero(is_label[candidates.of_mention])
    learned_starts, learned_lengths = _learned_spans(candidates, is_label)
    starts = np.concatenate([batch.mention_start[seeds], learned_starts])
    lengths = np.concatenate([batch.mentions.length[seeds], learned_lengths])
    evidence: list[list[str]] = [[] for _ in range(batch.size)]
    spellings = map(batch.spelling, starts.tolist(), lengths.tolist())
    for item, name in zip(batch.item[starts].tolist(), spellings, strict=True):
        names = evidence[item]
        if name not in names and len(names) < MOST_EVIDENCE:
            names.append(name)
    return evidence


def _learned_spans(candidates: Candidates, is_label: Flags) -> tuple[Integers, Integers]:
    """The starts and lengths of the runs of words that point to their item's label."""
    batch, uses, pointers = candidates.batch, candidates.learned.uses, candidates.learned.pointers
    chosen = np.flatnonzero(is_label[candidates.of_pointer])
    use, is_seeded = pointers.use[chosen], candidates.features["seed"][candidates.of_pointer[chosen]] > 0
    start, is_pair = uses.start[use], uses.length[use] == 2
    strength = pointers.excess[chosen] * np.where(uses.is_name[use], 1, 0.5 * ~is_seeded)
    strongest = np.zeros(batch.size)
    np.maximum.at(strongest, uses.item[use], strength)
    least = np.maximum(strongest[uses.item[use]] / 2, _LEAST_BESIDE_SEED * is_seeded)
    # A pair that opens a sentence may start with any word: "The Pentagon".
    is_shown = (strength >= least) & ~(is_pair & batch.opens_sentence[start])

    of_word = np.zeros(len(batch.item))
    np.maximum.at(of_word, start[is_shown], strength[is_shown])
    np.maximum.at(of_word, (start + is_pair)[is_shown], strength[is_shown])
    has_seed = np.bincount(uses.item[use], is_seeded, batch.size) > 0
    of_word[candidates.learned.in_seed & has_seed[batch.item]] = 0
    edges = np.flatnonzero(np.diff(of_word > 0)) + 1
    starts, lengths = edges[::2], edges[1::2] - edges[::2]
    order = np.argsort(-np.maximum.reduceat(of_word, starts), kind="stable") if len(starts) else starts
    return starts[order], lengths[order]
