"""The terms by which two texts are found to tell of one happening."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from babel import Locale, localedata
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsglobe.events.digests import ItemDigest
from newsglobe.query.terms import is_plain_word
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import stop_words
from newsglobe.text.memo import Memo
from newsglobe.text.stems import stemmer_for
from newsglobe.text.words import fold, is_word, split_chunk, words_of

_LEAD_WEIGHT = 0.6
# The two lowest bits of a term's number are flags.
_IN_TITLE, _DATE_OR_FIGURE = 1, 2

Terms = bytes
"""A text's terms, as 32-bit numbers that are the same in every process."""


class Vectors(NamedTuple):
    """A matrix with a row for each text, and the sorted numbers of its columns' terms."""

    rows: csr_array
    terms: NDArray[np.uint32]

    @classmethod
    def of(cls, texts: Sequence[Terms]) -> Self:
        """Return the texts as the rows of one matrix."""
        entries = np.frombuffer(b"".join(texts), np.uint32)
        terms, columns = np.unique(entries & ~np.uint32(_IN_TITLE), return_inverse=True)
        starts = np.cumsum([0, *map(len, texts)]) // entries.itemsize
        weights = np.where(entries & _IN_TITLE, 1, _LEAD_WEIGHT).astype(np.float32)
        weights[starts[1:] - 1] = 0
        arrays = (weights, columns.astype(np.int32), starts.astype(np.int32))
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
    title, lead = term_numbers(item.title, item.language), term_numbers(item.lead, item.language)
    undated = array("I", [number for number in title or lead if not number & _DATE_OR_FIGURE])
    pattern = crc32(undated, crc32((item.source or item.id).encode(errors="replace")))
    in_title = {number | _IN_TITLE for number in title}
    return array("I", [*in_title, *set(lead).difference(title), pattern]).tobytes()


def term_numbers(text: str, language: str) -> list[int]:
    """Return the number of each word's stem, in order. Languages share none."""
    return list(chain.from_iterable(map(_numbers_in(language).__getitem__, text.split())))


@lru_cache(maxsize=64)
def _numbers_in(language: str) -> Memo[str, tuple[int, ...]]:
    """Return the numbers of each run of characters between spaces."""
    stem, ignored, dates = stemmer_for(language), stop_words(language), _date_words(language)
    salt = crc32(language.encode())

    def number_of(word: str) -> int:
        flag = _DATE_OR_FIGURE if word in dates or word[0].isdigit() else 0
        return crc32(stem(word).encode(), salt) >> 2 << 2 | flag

    def numbers_of(chunk: str) -> tuple[int, ...]:
        if is_plain_word(word := chunk.strip(',:?()“”‘"')):
            return () if (key := word.lower()) in ignored else (number_of(key),)
        words = map(fold, filter(is_word, split_chunk(chunk.rstrip(",:?"))))
        return tuple(number_of(word) for word in words if word and word not in ignored)

    return Memo(numbers_of, limit=100_000)


@lru_cache(maxsize=64)
def _date_words(language: str) -> frozenset[str]:
    locale = Locale(language if localedata.exists(language) else ENGLISH)
    names = [*locale.days["format"]["wide"].values(), *locale.months["format"]["wide"].values()]
    return frozenset(word for name in names for word in words_of(name))
