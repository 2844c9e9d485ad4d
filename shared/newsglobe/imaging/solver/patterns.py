"""The rows of a problem, merged where they are equal on a few columns.

The merged rows form a tree. A node's row is its parent's plus one occurrence in the node's column, so a
margin or a gradient costs one addition a node. Column 0 is the intercept, and the root is the empty row.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints, compiled, prefetch
from newsglobe.imaging.solver.problem import OUTSIDE, Problem

_PARENT, _COLUMN, _CHILD, _ORDER, _OUTSIDE, _INSIDE = range(6)
# A walk's columns, where a depth counts the other columns above a node, the last of them so many times.
_NODE, _OWN_COLUMN, _COUNT, _DEPTH, _COUNT_ABOVE = range(5)
_PATH_BITS, _REPEAT_BITS = 28, 22
_NODES_AHEAD = 24
_NO_HESSIAN = np.empty((0, 0))


@dataclass
class RowTree:
    """Holds nodes in order of column, parents first, with the rows outside and inside that equal each."""

    parents: Ints
    columns: Ints
    tallies: Floats
    width: int

    def __post_init__(self) -> None:
        self._scratch = np.empty((len(self.parents), 3))
        self._links = np.empty((len(self.parents), 2), np.int64)

    def loss(self, weights: Floats, hessian: Floats = _NO_HESSIAN) -> tuple[float, Floats]:
        """Return the negative log likelihood and its gradient, and fill `hessian` if given one."""
        gradient = np.zeros(self.width)
        loss = _loss(self.parents, self.columns, self.tallies, weights, self._scratch, gradient)
        if len(hessian):
            hessian.fill(0)
            _hessian(self._walk, self._scratch, np.empty((self.width, 2), np.int64), hessian)
        return loss, gradient

    @cached_property
    def _walk(self) -> Ints:
        walk = np.empty((len(self.parents), 5), np.int32)
        _list_depth_first(self.parents, self.columns, self._links, walk)
        return walk

    def margins(self, weights: Floats) -> Floats:
        """Return each node's log odds under these weights."""
        self.loss(weights)
        return self._scratch[:, 0].copy()

    def narrowed(self, kept: Flags) -> "RowTree":
        """Return the smaller tree of some of the columns, which include the intercept."""
        slots = np.where(kept, np.cumsum(kept) - 1, -1)
        parents, columns = np.empty_like(self.parents), np.empty_like(self.columns)
        tallies = np.zeros_like(self.tallies)
        size = _narrow(
            self.parents, self.columns, self.tallies, slots, self._links, parents, columns, tallies
        )
        return RowTree(parents[:size], columns[:size], tallies[:size], int(np.count_nonzero(kept)))

    def repeated_columns(self) -> Flags:
        """Return which columns equal an earlier one in every row."""
        # With zero weights the gradient sums the tallies over a column; with scattered tallies, a checksum.
        scattered = np.zeros_like(self.tallies)
        scattered[:, 0] = np.random.default_rng(0).integers(2**33, size=len(self.parents))
        scattered[:, 0] *= self.tallies[:, 0] + self.tallies[:, 1] > 0
        _, checksums = RowTree(self.parents, self.columns, scattered, self.width).loss(np.zeros(self.width))
        repeated = np.ones(self.width, np.bool_)
        repeated[np.unique(checksums, return_index=True)[1]] = False
        return repeated


class RowPatterns:
    """Grows the tree of a problem, some columns at a time."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._nodes: Ints = np.array([[-1, 0, 0, 0, problem.outside, problem.inside]], np.int64)
        self.node_of_row = np.zeros(len(problem.marks), np.int32)
        self.columns: Ints = np.empty(0, np.int64)
        """The problem's column for each of the tree's, from 1 on."""
        self.units: list[list[int]] = []
        """For each of those, the rows outside and inside that hold it."""

    def add(self, columns: Ints) -> RowTree:
        """Split the rows on these further columns, and return the whole tree."""
        entries = self._problem.entries(columns)
        size = len(self._nodes)
        nodes = np.empty((size + sum(map(len, entries)), 6), np.int64)
        nodes[:size] = self._nodes
        units = np.zeros((len(entries), 2), np.int64)
        for place, rows in enumerate(entries):
            column = len(self.columns) + place + 1
            size = _split(rows, self._problem.marks, column, self.node_of_row, nodes, size, units[place])
        self._nodes = nodes = nodes[:size]
        self.columns = np.concatenate([self.columns, columns])
        self.units += units.tolist()

        # Sorted by content, the tree rounds its sums alike whatever the order of the rows.
        order = np.argsort(nodes[:, _ORDER])
        self.place_of_node = np.empty_like(order)
        self.place_of_node[order] = np.arange(size)
        nodes = nodes.take(order, axis=0)
        parents = self.place_of_node.take(nodes[:, _PARENT])
        parents[0] = -1
        return RowTree(
            parents, nodes[:, _COLUMN].copy(), nodes[:, _OUTSIDE:].astype(float), len(self.columns) + 1
        )


@compiled("i8(i4[], i1[], i8, i4[], i8[:, ::1], i8, i8[])")
def _split(
    rows: Ints, marks: Ints, column: int, node_of_row: Ints, nodes: Ints, size: int, units: Ints
) -> int:
    """Moves the row of each occurrence down to its node's child for this column. Returns the new size."""
    first = size
    for row in rows:
        side = marks[row] - OUTSIDE
        node = node_of_row[row]
        units[side] += node < first
        if nodes[node, _CHILD] < first:
            order = nodes[node, _ORDER]
            place = column << _REPEAT_BITS if node < first else (order >> _PATH_BITS) + 1
            path = ((order ^ order >> 29) * 6364136223846793005 >> 32) & (2**_PATH_BITS - 1)
            nodes[size, _PARENT], nodes[size, _COLUMN] = node, column
            nodes[size, _ORDER] = place << _PATH_BITS | path
            nodes[size, _CHILD] = nodes[size, _OUTSIDE] = nodes[size, _INSIDE] = 0
            nodes[node, _CHILD] = size
            size += 1
        child = nodes[node, _CHILD]
        nodes[node, _OUTSIDE + side] -= 1
        nodes[child, _OUTSIDE + side] += 1
        node_of_row[row] = child
    return size


@compiled("i8(i8[], i8[], f8[:, ::1], i8[], i8[:, ::1], i8[], i8[], f8[:, ::1])")
def _narrow(
    parents: Ints,
    columns: Ints,
    tallies: Floats,
    slots: Ints,
    links: Ints,
    new_parents: Ints,
    new_columns: Ints,
    new_tallies: Floats,
) -> int:
    """`links` holds each old node's new node, and each new node's latest child. Returns the new size."""
    new_parents[0], new_columns[0], links[0, 0], links[0, 1] = -1, 0, 0, 0
    size = 1
    for node in range(len(parents)):
        target = links[parents[node], 0] if node else 0
        slot = slots[columns[node]]
        if slot > 0:
            if new_columns[links[target, 1]] != slot:
                new_parents[size], new_columns[size], links[size, 1] = target, slot, 0
                links[target, 1] = size
                size += 1
            target = links[target, 1]
        links[node, 0] = target
        new_tallies[target, 0] += tallies[node, 0]
        new_tallies[target, 1] += tallies[node, 1]
    return size


@compiled("f8(i8[], i8[], f8[:, ::1], f8[], f8[:, ::1], f8[])")
def _loss(
    parents: Ints, columns: Ints, tallies: Floats, weights: Floats, sums: Floats, gradient: Floats
) -> float:
    """Leaves in `sums` each node's margin, and the residual and curvature of it with its descendants."""
    loss = 0.0
    for node in range(len(parents)):
        prefetch(sums, 3 * parents[min(node + _NODES_AHEAD, len(parents) - 1)])
        margin = weights[columns[node]] + (sums[parents[node], 0] if node else 0.0)
        rows, inside = tallies[node, 0] + tallies[node, 1], tallies[node, 1]
        sums[node, 0], sums[node, 1], sums[node, 2] = margin, 0.0, 0.0
        if rows:
            odds = math.exp(-abs(margin))
            lesser = odds / (1 + odds)
            # Counted from the less likely class, so that a chance near 1 loses no digits.
            unlikely = rows - inside if margin > 0 else inside
            loss += rows * math.log1p(odds) + unlikely * abs(margin)
            sums[node, 1] = unlikely - rows * lesser if margin > 0 else rows * lesser - unlikely
            sums[node, 2] = rows * lesser * (1 - lesser)
    for node in range(len(parents) - 1, -1, -1):
        gradient[columns[node]] += sums[node, 1]
        if node:
            sums[parents[node], 1] += sums[node, 1]
            sums[parents[node], 2] += sums[node, 2]
    return loss


@compiled("void(i8[], i8[], i8[:, ::1], i4[:, ::1])")
def _list_depth_first(parents: Ints, columns: Ints, links: Ints, walk: Ints) -> None:
    """`links` holds each node's place in the walk, and its subtree's size and then its next child's place."""
    for node in range(len(parents)):
        links[node, 1] = 1
    for node in range(len(parents) - 1, 0, -1):
        links[parents[node], 1] += links[node, 1]
    links[0, 0], links[0, 1] = 0, 1
    walk[0, _NODE], walk[0, _OWN_COLUMN], walk[0, _COUNT], walk[0, _DEPTH] = 0, 0, 1, 0
    for node in range(1, len(parents)):
        above, place = links[parents[node], 0], links[parents[node], 1]
        links[parents[node], 1] += links[node, 1]
        links[node, 0], links[node, 1] = place, place + 1
        repeats = columns[node] == walk[above, _OWN_COLUMN]
        walk[place, _NODE], walk[place, _OWN_COLUMN] = node, columns[node]
        walk[place, _COUNT] = walk[above, _COUNT] + 1 if repeats else 1
        walk[place, _DEPTH] = walk[above, _DEPTH] + (0 if repeats else 1)
        walk[place, _COUNT_ABOVE] = walk[above, _COUNT_ABOVE if repeats else _COUNT]


@compiled("void(i4[:, ::1], f8[:, ::1], i8[:, ::1], f8[:, ::1])")
def _hessian(walk: Ints, sums: Floats, path: Ints, hessian: Floats) -> None:
    """`path` holds the columns above the node in hand and their counts, which spares a climb to the root."""
    for place in range(len(walk)):
        prefetch(sums, 3 * walk[min(place + _NODES_AHEAD, len(walk) - 1), _NODE] + 2)
        column, depth = np.uint32(walk[place, _OWN_COLUMN]), np.uint32(walk[place, _DEPTH])
        curvature = sums[np.uint32(walk[place, _NODE]), 2]
        hessian[column, column] += curvature * (2 * walk[place, _COUNT] - 1)
        path[depth, 0] = column
        if depth:
            path[depth - 1, 1] = walk[place, _COUNT_ABOVE]
        for level in range(depth):
            hessian[column, np.uint64(path[level, 0])] += curvature * path[level, 1]
    for later in range(len(hessian)):
        for earlier in range(later):
            hessian[earlier, later] = hessian[later, earlier]
