"""The terms by which two texts are found to tell of one happening."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from babel import Locale, localedata
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsglobe.events.digests import ItemDigest
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import stop_words
from newsglobe.text.memo import Memo
from newsglobe.text.stems import stemmer_for
from newsglobe.text.words import words_of

_LEAD_WEIGHT = 0.6
_TERM = np.dtype([("number", "<u4"), ("weight", "<f4")])

Terms = bytes
"""A text's terms, packed: for each, a number that is the same in every process, and a weight."""


class Vectors(NamedTuple):
    """A matrix with a row for each text, and the sorted numbers of its columns' terms."""

    rows: csr_array
    terms: NDArray[np.uint32]

    @classmethod
    def of(cls, texts: Sequence[Terms]) -> Self:
        """Return the texts as the rows of one matrix."""
        entries = np.frombuffer(b"".join(texts), _TERM)
        terms, columns = np.unique(entries["number"], return_inverse=True)
        starts = np.cumsum([0, *map(len, texts)]) // _TERM.itemsize
        arrays = (entries["weight"].copy(), columns.astype(np.int32), starts.astype(np.int32))
        return cls(csr_array(arrays, (len(texts), len(terms))), terms)

    def similarity(self, other: "Vectors") -> csr_array:
        """Return the product of each of these rows with each of the other's."""
        _, own, others = np.intersect1d(self.terms, other.terms, assume_unique=True, return_indices=True)
        return csr_array(self.rows[:, own] @ other.rows[:, others].T)


def terms_of(item: ItemDigest) -> Terms:
    """Return the stems of a headline and a lead, without function words.

    The last term has no weight. It stands for the source and its headline without any date, by which a daily
    fixture is known.
    """
    number_of, dates = _numbers_in(item.language).__getitem__, _date_words(item.language)
    title, lead = words_of(item.title), words_of(item.lead)
    weights = dict.fromkeys(map(number_of, lead), _LEAD_WEIGHT) | dict.fromkeys(map(number_of, title), 1.0)
    weights.pop(0, None)
    undated = [word for word in title or lead if word not in dates and not word[0].isdigit()]
    pattern = crc32(" ".join([item.source or item.id, *undated]).encode(errors="replace"))
    return np.array([*weights.items(), (pattern, 0)], _TERM).tobytes()


def term_numbers(text: str, language: str) -> list[int]:
    """Return the number of each word's stem, in order. Languages share none."""
    return list(filter(None, map(_numbers_in(language).__getitem__, words_of(text))))


@lru_cache(maxsize=64)
def _numbers_in(language: str) -> Memo[str, int]:
    stem, ignored, salt = stemmer_for(language), stop_words(language), crc32(language.encode())
    return Memo(lambda word: 0 if word in ignored else crc32(stem(word).encode(), salt), limit=50_000)


@lru_cache(maxsize=64)
def _date_words(language: str) -> frozenset[str]:
    locale = Locale(language if localedata.exists(language) else ENGLISH)
    names = [*locale.days["format"]["wide"].values(), *locale.months["format"]["wide"].values()]
    return frozenset(word for name in names for word in words_of(name))
