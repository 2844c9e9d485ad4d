"""What ordinary words say: beside a seed, about its part in the story; anywhere, about having a place."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.learning.arrays import Floats, Integers, keys_of, span_positions
from newsglobe.newsmap.learning.batch import MARKS
from newsglobe.newsmap.lexicon import Kind

# Only the opening is read, since the weights were fitted on headlines and summaries.
_LAST_SEED, _LAST_WORD = 60, 70
_MOST_LOWER_SHARE_OF_A_NAME = 0.25
_ARTICLE = "the"
_CLASSES = (*MARKS, "<other>", "<name>", "<seed>")
"""These stand for the marks, and for the words that have no weights of their own."""


class Role(IntEnum):
    """A word has a weight for each place in which it can stand."""

    before_place = 0
    before_demonym = 1
    after_place = 2
    after_demonym = 3
    second_before = 4
    second_after = 5
    anywhere = 6


class WordUses(NamedTuple):
    """Lists words in their roles: whose evidence each is, and the position of its weight."""

    owner: Integers
    weight: Integers


class WordWeights:
    """Holds a weight for each listed word in each `Role`."""

    def __init__(self, by_word: Mapping[str, Sequence[float]]) -> None:
        self.by_word = dict.fromkeys(_CLASSES, (0.0,) * len(Role)) | dict(by_word)
        self._weights = np.array(list(self.by_word.values())).ravel()
        keys = keys_of(list(self.by_word))
        self._rows = np.argsort(keys)
        self._keys, self._article = keys[self._rows], keys_of([_ARTICLE])[0]

    def uses(self, candidates: Candidates) -> tuple[WordUses, WordUses]:
        """Return the words around each candidate's seeds, and each item's distinct words."""
        batch, rows = candidates.batch, self._rows_of_words(candidates)
        early = np.flatnonzero(batch.mentions.start <= _LAST_SEED)
        start, is_demonym = batch.mention_start[early], batch.mentions.kind[early] == Kind.demonyms
        before = start - 1 - (batch.keys[batch.term[start - 1]] == self._article)
        after, item = start + batch.mentions.length[early], batch.mentions.item[early]
        ends = np.append(batch.item_start[1:], len(rows)) - 1
        around = [
            (before, Role.before_place + is_demonym),
            (after, Role.after_place + is_demonym),
            (np.maximum(before - 1, batch.item_start[item]), Role.second_before),
            (np.minimum(after + 1, ends[item]), Role.second_after),
        ]
        beside_seeds = np.concatenate([rows[words] * len(Role) + role for words, role in around])
        uses = candidates.learned.uses
        words = uses.start[(uses.length == 1) & (batch.position[uses.start] < _LAST_WORD)]
        words = words[rows[words] >= len(_CLASSES)]
        return (
            WordUses(np.tile(candidates.of_mention[early], len(around)), beside_seeds),
            WordUses(batch.item[words], rows[words] * len(Role) + Role.anywhere),
        )

    def scores(self, candidates: Candidates) -> tuple[Floats, Floats]:
        """Return what the words add to each candidate's score, and to each item's for having a place."""
        beside_seeds, anywhere = self.uses(candidates)
        return self._total(beside_seeds, candidates.size), self._total(anywhere, candidates.batch.size)

    def _total(self, uses: WordUses, size: int) -> Floats:
        return np.asarray(np.bincount(uses.owner, self._weights[uses.weight], size), np.float64)

    def _rows_of_words(self, candidates: Candidates) -> Integers:
        batch, (other, name, seed) = candidates.batch, range(len(MARKS), len(_CLASSES))
        found = np.minimum(np.searchsorted(self._keys, batch.keys), len(self._keys) - 1)
        rows = np.where(self._keys[found] == batch.keys, self._rows[found], other)[batch.term]
        is_name = candidates.learned.lower_share < _MOST_LOWER_SHARE_OF_A_NAME
        rows[batch.is_capital & is_name[batch.term]] = name
        rows[span_positions(batch.mention_start, batch.mentions.length)] = seed
        return np.where(batch.spelling < len(MARKS), batch.spelling, rows)
