"""The terms by which two texts are found to tell of one happening."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsglobe.messages.items import Item
from newsglobe.text.languages import stop_words
from newsglobe.text.stems import stemmer_for
from newsglobe.text.units import headline_of
from newsglobe.text.words import words_of

# A lead tells the happening in its first words, and adds background that other happenings share.
_LEAD_CHARACTERS = 240
_LEAD_WEIGHT = 0.6

Terms = dict[int, float]
"""The weight of each term, under a number that is the same in every process."""


class Vectors(NamedTuple):
    """A matrix with a row for each text, and the sorted numbers of its columns' terms."""

    rows: csr_array
    terms: NDArray[np.int64]

    @classmethod
    def of(cls, texts: Sequence[Terms]) -> "Vectors":
        """Return the texts as the rows of one matrix."""
        numbers = np.array([term for text in texts for term in text], np.int64)
        weights = np.array([weight for text in texts for weight in text.values()])
        terms, columns = np.unique(numbers, return_inverse=True)
        starts = np.cumsum([0, *map(len, texts)])
        return cls(csr_array((weights, columns, starts), (len(texts), len(terms))), terms)

    def similarity(self, other: "Vectors") -> csr_array:
        """Return the product of each of these rows with each of the other's."""
        _, own, others = np.intersect1d(self.terms, other.terms, assume_unique=True, return_indices=True)
        return self.rows[:, own] @ other.rows[:, others].T


def terms_of(item: Item, language: str) -> Terms:
    """Return the stems of the item's headline and lead, without function words."""
    stem, ignored, salt = stemmer_for(language), stop_words(language), crc32(language.encode())
    lead = (item.summary or item.body or "")[:_LEAD_CHARACTERS]
    return {
        crc32(stem(word).encode(), salt): weight
        for text, weight in ((lead, _LEAD_WEIGHT), (headline_of(item)[:_LEAD_CHARACTERS], 1.0))
        for word in words_of(text)
        if word not in ignored
    }
