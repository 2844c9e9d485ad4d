"""Joins the stories of one day into clusters, by the likeness of their summed vectors.

A sum loses the chance wording of its stories, so a large event draws in ones that no single story would. That
is what lets one threshold serve thin streams and dense ones.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array
from scipy.sparse.csgraph import connected_components

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

# Two large clusters are alike by their topic alone, so the cosine counts for less as the smaller one grows.
# Two lone stories are alike by chance, so it counts for more as the larger one does.
_SMALLER_POWER, _LARGER_POWER = -0.22, 0.1
_LARGE_ENOUGH = 100
# A cluster need not wait a round to join a pair that is merging, if it is this close by comparison.
_NEARLY_AS_CLOSE = 0.6
_BLOCK_CELLS = 1_000_000
# Any cluster that is at least this close to a new story might be changed by it.
_NEIGHBOUR_LIKENESS, _NEIGHBOURS = 0.12, 3


def cluster(vectors: csr_array, thresholds: Floats) -> Integers:
    """Return a cluster's number for each row of unit length.

    Clusters that are each other's nearest merge while their likeness passes their rows' mean threshold.
    """
    numbers = np.arange(vectors.shape[0])
    sums, sizes = vectors, np.ones(len(numbers))
    nearest, likeness, stale = np.zeros_like(numbers), np.zeros(len(numbers)), numbers
    while True:
        _update_nearest(unit_rows(sums), sizes, stale, nearest, likeness)
        own = np.arange(len(nearest))
        is_mutual = nearest[nearest] == own
        is_close = likeness > (thresholds + thresholds[nearest]) / (sizes + sizes[nearest])
        merges = is_close & is_mutual[nearest] & (likeness >= _NEARLY_AS_CLOSE * likeness[nearest])
        if not merges.any():
            return numbers
        links = csr_array((likeness[merges], (own[merges], nearest[merges])), (len(own), len(own)))
        merged = connected_components(links, directed=False)[1]
        members = membership(merged)
        sums, sizes, thresholds = members @ sums, members @ sizes, members @ thresholds
        numbers = merged[numbers]
        _, firsts, parts = np.unique(merged, return_index=True, return_counts=True)
        nearest, likeness = merged[nearest[firsts]], likeness[firsts]
        stale = np.flatnonzero((parts > 1) | (parts[nearest] > 1))


def extend_clusters(vectors: csr_array, thresholds: Floats, known: Integers) -> Integers:
    """Like `cluster`, given each row's earlier cluster, or -1 if it is new.

    Only the new rows and the clusters nearest to them are clustered again.
    """
    is_loose = known < 0
    old, fresh = np.flatnonzero(~is_loose), np.flatnonzero(is_loose)
    columns = unit_rows(membership(known[old]) @ vectors[old]).T.tocsr()
    for rows in _blocks(fresh, columns.shape[1]):
        block = (vectors[rows] @ columns).toarray()
        closest = np.argsort(block, axis=1)[:, -_NEIGHBOURS:]
        is_loose |= np.isin(known, closest[np.take_along_axis(block, closest, 1) > _NEIGHBOUR_LIKENESS])
    numbers, loose = known.copy(), np.flatnonzero(is_loose)
    if len(loose):
        numbers[loose] = known.max() + 1 + cluster(vectors[loose], thresholds[loose])
    return np.unique(numbers, return_inverse=True)[1]


def membership(numbers: Integers) -> csr_array:
    """Return the matrix whose product with rows gives the sum of each cluster's rows."""
    return csr_array((np.ones(len(numbers), np.float32), (numbers, np.arange(len(numbers)))))


def unit_rows(matrix: csr_array) -> csr_array:
    """Return the rows scaled to length 1; empty ones stay empty."""
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-9)) @ matrix)


def _update_nearest(
    units: csr_array, sizes: Floats, stale: Integers, nearest: Integers, likeness: Floats
) -> None:
    """Find the nearest of each stale cluster anew, and see whether it has become the nearest of any other."""
    columns, sizes = units.T.tocsr(), np.minimum(sizes, _LARGE_ENOUGH)
    discounts, premiums = ((sizes**power).astype(np.float32) for power in (_SMALLER_POWER, _LARGER_POWER))
    is_settled = np.ones(len(sizes), bool)
    is_settled[stale] = False
    for rows in _blocks(stale, len(sizes)):
        block = (units[rows] @ columns).toarray()
        if sizes.max() > 1:
            block *= np.maximum.outer(discounts[rows], discounts) * np.maximum.outer(premiums[rows], premiums)
        block[np.arange(len(rows)), rows] = 0
        nearest[rows], likeness[rows] = block.argmax(axis=1), block.max(axis=1)
        best = block.max(axis=0)
        drawn = np.flatnonzero(is_settled & (best > likeness))
        nearest[drawn], likeness[drawn] = rows[block[:, drawn].argmax(axis=0)], best[drawn]


def _blocks(rows: Integers, width: int) -> list[Integers]:
    height = max(_BLOCK_CELLS // width, 1)
    return [rows[start : start + height] for start in range(0, len(rows), height)]
