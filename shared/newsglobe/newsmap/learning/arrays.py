"""The array types of learning and labelling, and the operations that they share."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, compress, count

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Features = dict[str, Floats]

MOST_DAYS = 16
"""A batch, and the table made for it, may hold this many days. A lag counts days back from the newest."""


def numbered(words: Iterable[str], first: Sequence[str] = ()) -> tuple[list[str], Integers]:
    """Return `first` and the other distinct words in order of use, and each word's index among them."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    indexes = np.fromiter(map(numbers.__getitem__, chain(first, words)), np.int64)
    return list(numbers), indexes[len(first) :]


def objects(texts: Sequence[str]) -> NDArray[np.object_]:
    """Return the texts as an array. `np.array` would first look into each."""
    return np.fromiter(texts, object, len(texts))


def keys_of(terms: Sequence[str]) -> Integers:
    """Return the numbers by which arrays of terms are sorted and searched. They hold within one process.

    They are multiples of MOST_DAYS, which leaves room to add a lag.
    """
    hashes, lengths = (np.fromiter(map(measure, terms), np.int64, len(terms)) for measure in (hash, len))
    # Python hashes a text's bytes, which are the same for "on" and 湯.
    return (hashes ^ lengths * MOST_DAYS) & -MOST_DAYS


def columns_in(countries: list[str], wider: list[str]) -> Integers:
    """Return where each of the countries stands in a wider list."""
    position = {country: column for column, country in enumerate(wider)}
    return np.array([position[country] for country in countries], np.int64)


def used_countries(countries: list[str], columns: NDArray[np.integer]) -> tuple[list[str], Integers]:
    """Return the countries that these columns stand for, and the columns among those alone."""
    is_used = np.bincount(columns, minlength=len(countries)) > 0
    return list(compress(countries, is_used.tolist())), (np.cumsum(is_used) - 1)[columns]


def span_positions(starts: NDArray[np.integer], sizes: NDArray[np.integer]) -> Integers:
    """Return every position in these spans, one span after another."""
    offsets = np.repeat(starts - np.cumsum(sizes) + sizes, sizes)
    return np.asarray(offsets + np.arange(len(offsets)))


def distinct(values: Integers) -> Integers:
    """Return the distinct values in order. `np.unique` hashes, where sorting is several times faster."""
    ordered = np.sort(values)
    return np.compress(np.diff(ordered, prepend=-1) != 0, ordered)


def is_among(values: NDArray[np.integer], ordered: NDArray[np.integer]) -> Flags:
    """Return which values are in a sorted array. `np.isin` would sort both each time."""
    if not len(ordered):
        return np.zeros(values.shape, bool)
    return np.asarray(ordered.take(np.searchsorted(ordered, values), mode="clip") == values)


def largest(groups: Integers, values: Flags | Floats, size: int) -> Floats:
    """Return the largest value in each group, or 0."""
    found = np.zeros(size)
    if values.dtype == bool:
        found[groups[np.flatnonzero(values)]] = 1
    else:
        np.maximum.at(found, groups, values)
    return found
