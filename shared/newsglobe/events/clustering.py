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
_SIZE_PENALTY = 0.12
# A cluster need not wait a round to join a pair that is merging, if it is this close by comparison.
_NEARLY_AS_CLOSE = 0.6
_BLOCK_ROWS = 1000


def cluster(vectors: csr_array, thresholds: Floats) -> Integers:
    """Return a cluster's number for each row of unit length.

    Clusters that are each other's nearest merge while their likeness passes their rows' mean threshold.
    """
    numbers = np.arange(vectors.shape[0])
    sums, sizes = vectors, np.ones(len(numbers))
    while True:
        nearest, likeness = _nearest(unit_rows(sums), sizes)
        own = np.arange(len(nearest))
        is_mutual = nearest[nearest] == own
        is_close = likeness > (thresholds + thresholds[nearest]) / (sizes + sizes[nearest])
        merges = is_close & is_mutual[nearest] & (likeness >= _NEARLY_AS_CLOSE * likeness[nearest])
        if not merges.any():
            return numbers
        links = csr_array((likeness[merges], (own[merges], nearest[merges])), (len(own), len(own)))
        merged = connected_components(links, directed=False)[1]
        members = membership(merged)
        sums, sizes, thresholds, numbers = (
            members @ sums,
            members @ sizes,
            members @ thresholds,
            merged[numbers],
        )


def membership(numbers: Integers) -> csr_array:
    """Return the matrix whose product with rows gives the sum of each cluster's rows."""
    return csr_array((np.ones(len(numbers)), (numbers, np.arange(len(numbers)))))


def unit_rows(matrix: csr_array) -> csr_array:
    """Return the rows scaled to length 1; empty ones stay empty."""
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-9)) @ matrix)


def _nearest(units: csr_array, sizes: Floats) -> tuple[Integers, Floats]:
    """For each cluster, the most alike of the others, and their likeness."""
    nearest, likeness = np.zeros(len(sizes), np.int64), np.zeros(len(sizes))
    columns, discounts = units.T.tocsr(), sizes**-_SIZE_PENALTY
    for start in range(0, len(sizes), _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        block = (units[rows] @ columns).toarray() * np.maximum.outer(discounts[rows], discounts)
        np.fill_diagonal(block[:, start:], 0)
        nearest[rows], likeness[rows] = block.argmax(axis=1), block.max(axis=1)
    return nearest, likeness
