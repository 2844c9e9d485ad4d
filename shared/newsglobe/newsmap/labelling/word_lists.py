"""Marks the words of a batch that are on their language's lists of cues and genres."""

from functools import cache

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, Integers, keys_of
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.text.languages import Genres, language_rules
from newsglobe.text.words import fold

GENRES = tuple(Genres.model_fields)
_LISTS = (*GENRES, "offices", "currencies", "locative", "before_town")


class ListedWords:
    """Looks up a batch's words in all the lists at once."""

    def __init__(self, batch: AnalysisBatch) -> None:
        keys, bits = _index(batch.language)
        rows = np.minimum(np.searchsorted(keys, batch.keys), len(keys) - 1)
        self._bits = bits[rows] * (keys[rows] == batch.keys)

    def has(self, name: str, terms: Integers) -> Flags:
        """Return which of the batch's terms are on the list of this name."""
        return np.asarray(self._bits[terms] & 1 << _LISTS.index(name) > 0)

    def has_any(self, terms: Integers) -> Flags:
        """Return which of the batch's terms are on any list."""
        return np.asarray(self._bits[terms] > 0)


@cache
def _index(language: str) -> tuple[Integers, Integers]:
    """The sorted keys of a language's listed words, each with a bit for each list that holds it."""
    rules = language_rules(language)
    lists, bits = dict(rules.genres) | dict(rules.cues), {"": 0}
    for position, name in enumerate(_LISTS):
        for word in map(fold, lists[name]):
            bits[word] = bits.get(word, 0) | 1 << position
    keys = keys_of(list(bits))
    order = np.argsort(keys)
    return keys[order], np.array(list(bits.values()))[order]
