"""Joins the stories of one day into clusters, by the likeness of their summed vectors.

A sum loses the chance wording of its stories, so a large event draws in ones that no single story would. That
is what lets one threshold serve thin streams and dense ones.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

# Two large clusters are alike by their topic alone, so the cosine counts for less as the smaller one grows.
# Two lone stories are alike by chance, so it counts for more as the larger one does.
_SMALLER_POWER, _LARGER_POWER = -0.22, 0.1
_LARGE_ENOUGH = 100
# What the likeness loses if two clusters are surely about different countries.
_OTHER_COUNTRY_PENALTY = 0.5
# A cluster need not wait a round to join a pair that is merging, if it is this close by comparison.
_NEARLY_AS_CLOSE = 0.6
_BLOCK_CELLS = 1_000_000
# Any cluster that is at least this close to a new story might be changed by it.
_NEIGHBOUR_LIKENESS, _NEIGHBOURS = 0.12, 3


class Clusters(NamedTuple):
    """Has a row for each cluster, with the sums of its stories' values. At first each story is a cluster."""

    vectors: csr_array
    """A story's has length 1."""
    countries: csr_array
    """A story has its label's confidence in the column of its country."""
    thresholds: Floats
    sizes: Floats

    def rows(self, wanted: Integers | slice) -> "Clusters":
        """Return only some of the clusters."""
        return Clusters._make(values[wanted] for values in self)

    def joined(self, numbers: Integers) -> "Clusters":
        """Return the clusters that these make, given the number of the one that each is part of."""
        members = membership(numbers)
        return Clusters._make(members @ values for values in self)


def cluster(stories: Clusters) -> Integers:
    """Return a cluster's number for each story.

    Clusters that are each other's nearest merge while their likeness passes their stories' mean threshold.
    """
    clusters, numbers = stories, np.arange(len(stories.sizes))
    nearest, likeness, stale = np.zeros_like(numbers), np.zeros(len(numbers)), numbers
    while True:
        _update_nearest(clusters, stale, nearest, likeness)
        own, thresholds, sizes = np.arange(len(nearest)), clusters.thresholds, clusters.sizes
        is_mutual = nearest[nearest] == own
        is_close = likeness > (thresholds + thresholds[nearest]) / (sizes + sizes[nearest])
        merges = is_close & is_mutual[nearest] & (likeness >= _NEARLY_AS_CLOSE * likeness[nearest])
        if not merges.any():
            return numbers
        links = csr_array((likeness[merges], (own[merges], nearest[merges])), (len(own), len(own)))
        merged = connected_components(links, directed=False)[1]
        clusters, numbers = clusters.joined(merged), merged[numbers]
        _, firsts, parts = np.unique(merged, return_index=True, return_counts=True)
        nearest, likeness = merged[nearest[firsts]], likeness[firsts]
        stale = np.flatnonzero((parts > 1) | (parts[nearest] > 1))


def extend_clusters(stories: Clusters, known: Integers) -> Integers:
    """Like `cluster`, given each story's earlier cluster, or -1 if it is new.

    Only the new stories and the clusters nearest to them are clustered again.
    """
    is_loose, vectors = known < 0, stories.vectors
    old, fresh = np.flatnonzero(~is_loose), np.flatnonzero(is_loose)
    columns = unit_rows(membership(known[old]) @ vectors[old]).T.tocsr()
    for rows in _blocks(fresh, columns.shape[1]):
        block = (vectors[rows] @ columns).toarray()
        closest = np.argsort(block, axis=1)[:, -_NEIGHBOURS:]
        is_loose |= np.isin(known, closest[np.take_along_axis(block, closest, 1) > _NEIGHBOUR_LIKENESS])
    numbers, loose = known.copy(), np.flatnonzero(is_loose)
    if len(loose):
        numbers[loose] = known.max() + 1 + cluster(stories.rows(loose))
    return np.unique(numbers, return_inverse=True)[1]


def membership(numbers: Integers) -> csr_array:
    """Return the matrix whose product with rows gives the sum of each cluster's rows."""
    return csr_array((np.ones(len(numbers), np.float32), (numbers, np.arange(len(numbers)))))


def unit_rows(matrix: csr_array) -> csr_array:
    """Return the rows scaled to length 1; empty ones stay empty."""
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    lengths = np.sqrt(np.bincount(rows, matrix.data**2)).astype(np.float32)
    return csr_array(
        (matrix.data / np.maximum(lengths, 1e-9)[rows], matrix.indices, matrix.indptr), matrix.shape
    )


def _update_nearest(clusters: Clusters, stale: Integers, nearest: Integers, likeness: Floats) -> None:
    """Find the nearest of each stale cluster anew, and see whether it has become the nearest of any other.

    Pairs below every threshold are passed over, so a cluster that has no other is its own nearest.
    """
    units, sizes = unit_rows(clusters.vectors), np.minimum(clusters.sizes, _LARGE_ENOUGH)
    discounts, premiums = ((sizes**power).astype(np.float32) for power in (_SMALLER_POWER, _LARGER_POWER))
    votes = clusters.countries.toarray()
    country, sureness = votes.argmax(axis=1), (votes.max(axis=1) / clusters.sizes).astype(np.float32)
    least_cosine = 0.99 * (clusters.thresholds / clusters.sizes).min() / premiums.max()
    columns, is_settled = units.T.tocsr(), np.ones(len(sizes), bool)
    is_settled[stale], nearest[stale], likeness[stale] = False, stale, 0
    for rows in _blocks(stale, len(sizes)):
        pairs = units[rows] @ columns
        close = np.flatnonzero(pairs.data > least_cosine)
        one, other = rows[np.searchsorted(pairs.indptr, close, "right") - 1], pairs.indices[close]
        alike = pairs.data[close] * (
            np.maximum(discounts[one], discounts[other]) * np.maximum(premiums[one], premiums[other])
        )
        alike *= 1 - _OTHER_COUNTRY_PENALTY * sureness[one] * sureness[other] * (
            country[one] != country[other]
        )
        alike[one == other] = 0
        _take_nearer(one, other, alike, nearest, likeness)
        _take_nearer(other, one, alike * is_settled[other], nearest, likeness)


def _take_nearer(one: Integers, other: Integers, alike: Floats, nearest: Integers, likeness: Floats) -> None:
    """Give each of `one` the most alike of its `other`, the first among equals, if that beats its nearest."""
    nearer = np.flatnonzero(alike > likeness[one])
    nearer = nearer[np.lexsort((other[nearer], -alike[nearer], one[nearer]))]
    best = nearer[np.diff(one[nearer], prepend=-1) != 0]
    nearest[one[best]], likeness[one[best]] = other[best], alike[best]


def _blocks(rows: Integers, width: int) -> list[Integers]:
    height = max(_BLOCK_CELLS // width, 1)
    return [rows[start : start + height] for start in range(0, len(rows), height)]
