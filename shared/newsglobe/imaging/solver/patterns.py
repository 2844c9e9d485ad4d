"""The rows of a problem, merged where they are equal on a few columns.

The merged rows form a tree. A node's row is its parent's plus one occurrence in the node's column, so a
margin or a gradient costs one addition a node. Column 0 is the intercept, and the root is the empty row.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints, compiled, prefetch
from newsglobe.imaging.solver.problem import Problem

# A walk's columns, where a depth counts the other columns above a node, the last of them so many times.
_NODE, _OWN_COLUMN, _COUNT, _DEPTH, _COUNT_ABOVE = range(5)
_NODES_AHEAD = 24


@dataclass
class RowTree:
    """Holds nodes in order of column, parents first, with the rows outside and inside that equal each."""

    parents: Ints
    columns: Ints
    tallies: Floats
    width: int

    def __post_init__(self) -> None:
        self._links = np.empty((len(self.parents), 2), np.int32)
        self._margins, self._odds = np.empty((2, len(self.parents)))
        self._sums = np.empty((len(self.parents), 2))

    def margins(self, weights: Floats) -> Floats:
        """Return each node's log odds under these weights, in an array that the next call overwrites."""
        _sum_down(self.parents, self.columns, weights, self._margins, self._odds)
        return self._margins

    def gradient(self, weights: Floats) -> Floats:
        """Return the gradient of the negative log likelihood."""
        margins = self.margins(weights)
        _residuals(self.tallies, margins, np.exp(self._odds, out=self._odds), self._sums)
        return _sum_up(self.parents, self.columns, self._sums, self.width)

    def loss(self, weights: Floats, hessian: Floats) -> tuple[float, Floats]:
        """Return the negative log likelihood and its gradient, and fill `hessian`."""
        gradient = self.gradient(weights)
        hessian.fill(0)
        _hessian(self._walk, self._sums, np.empty((self.width, 2), np.int64), hessian)
        return _loss(self.tallies, self._margins, np.log1p(self._odds, out=self._odds)), gradient

    @cached_property
    def _walk(self) -> Ints:
        walk = np.empty((len(self.parents), 5), np.int32)
        _list_depth_first(self.parents, self.columns, self._links, walk)
        return walk

    def narrowed(self, kept: Flags) -> "RowTree":
        """Return the smaller tree of some of the columns, which include the intercept."""
        slots = np.where(kept, np.cumsum(kept) - 1, -1)
        parents, columns = np.empty_like(self.parents), np.empty_like(self.columns)
        tallies = np.empty_like(self.tallies)
        size = _narrow(
            self.parents, self.columns, self.tallies, slots, self._links, parents, columns, tallies
        )
        return RowTree(parents[:size], columns[:size], tallies[:size], int(np.count_nonzero(kept)))

    def repeated_columns(self) -> Flags:
        """Return which columns equal an earlier one in every row."""
        # A random number for each node that has rows, summed over a column, is a checksum of it.
        self._sums[:, 0] = np.random.default_rng(0).integers(2**33, size=len(self.parents))
        self._sums[:, 0] *= self.tallies[:, 0] + self.tallies[:, 1] > 0
        self._sums[:, 1] = 0
        checksums = _sum_up(self.parents, self.columns, self._sums, self.width)
        repeated = np.ones(self.width, np.bool_)
        repeated[np.unique(checksums, return_index=True)[1]] = False
        return repeated


class RowPatterns:
    """Grows the tree of a problem, some columns at a time.

    A column's nodes go in the order of their parents. So the tree, and how its sums are rounded, does not
    depend on the order of the rows.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._parents, self._columns = np.full(1, -1, np.int32), np.zeros(1, np.int32)
        self._tallies = np.array([[problem.outside, problem.inside]], float)
        self.node_of_row = np.zeros(len(problem.rows), np.int32)
        self.columns: Ints = np.empty(0, np.int64)
        """The problem's column for each of the tree's, from 1 on."""
        self.units: list[list[int]] = []
        """For each of those, the rows outside and inside that hold it."""

    def add(self, columns: Ints) -> RowTree:
        """Split the rows on these further columns, and return the whole tree."""
        entries, labels = self._problem.entries(columns), self._problem.labels
        ends, room = [len(self._parents)], len(self._parents) + sum(map(len, entries))
        parents, children, tallies = np.empty(room, np.int32), np.zeros(room, np.int32), np.empty((room, 2))
        parents[: ends[0]], tallies[: ends[0]] = self._parents, self._tallies
        for rows in entries:
            size, *units = _split(rows, labels, self.node_of_row, parents, children, tallies, ends[-1])
            ends.append(size)
            self.units.append(units)
        numbers = np.arange(len(columns), dtype=np.int32) + len(self.columns) + 1
        self._parents, self._tallies = parents[: ends[-1]], tallies[: ends[-1]]
        self._columns = np.append(self._columns, numbers.repeat(np.diff(ends)))
        self.columns = np.concatenate([self.columns, columns])
        return RowTree(self._parents, self._columns, self._tallies, len(self.columns) + 1)


@compiled("UniTuple(i8, 3)(i4[], b1[], i4[], i4[], i4[], f8[:, ::1], i8)")
def _split(
    rows: Ints, labels: Flags, node_of_row: Ints, parents: Ints, children: Ints, tallies: Floats, size: int
) -> tuple[int, int, int]:
    """Move each of a column's sorted rows down to a new child of its node, as often as it is listed.

    Return the tree's new size, and how many rows outside and inside have the column.
    """
    rows, listed = rows.copy(), len(rows)
    last, outside, inside = -1, 0, 0
    for row in rows:
        inside += (row != last) & labels[np.uint32(row)]
        outside += (row != last) & ~labels[np.uint32(row)]
        last = row
    while listed:
        first = size
        for row in rows[:listed]:
            node = np.uint32(node_of_row[np.uint32(row)])
            if children[node] < first:
                parents[size], children[node], size = node, first, size + 1
        parents[first:size].sort()
        for child in range(first, size):
            children[parents[child]], tallies[child, 0], tallies[child, 1] = child, 0, 0
        last, waiting, listed = -1, listed, 0
        for row in rows[:waiting]:
            if row == last:
                rows[listed], listed = row, listed + 1
            else:
                node, side = np.uint32(node_of_row[np.uint32(row)]), np.uint32(labels[np.uint32(row)])
                tallies[node, side] -= 1
                tallies[np.uint32(children[node]), side] += 1
                node_of_row[np.uint32(row)], last = children[node], row
    return size, outside, inside


@compiled("i8(i4[], i4[], f8[:, ::1], i8[], i4[:, ::1], i4[], i4[], f8[:, ::1])")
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
    new_tallies[0], size = 0, 1
    for node in range(len(parents)):
        target = links[parents[node], 0] if node else 0
        slot = slots[columns[node]]
        if slot > 0:
            if new_columns[links[target, 1]] != slot:
                new_parents[size], new_columns[size], links[size, 1] = target, slot, 0
                new_tallies[size, 0] = new_tallies[size, 1] = 0
                links[target, 1] = size
                size += 1
            target = links[target, 1]
        links[node, 0] = target
        new_tallies[target, 0] += tallies[node, 0]
        new_tallies[target, 1] += tallies[node, 1]
    return size


@compiled("void(i4[], i4[], f8[], f8[], f8[])")
def _sum_down(parents: Ints, columns: Ints, weights: Floats, margins: Floats, lesser: Floats) -> None:
    """Give each node its margin, and the log odds of its less likely class."""
    margins[0], lesser[0] = weights[0], -abs(weights[0])
    for node in range(1, len(parents)):
        margins[node] = weights[np.uint64(columns[node])] + margins[np.uint64(parents[node])]
        lesser[node] = -abs(margins[node])


@compiled("void(f8[:, ::1], f8[], f8[], f8[:, ::1])")
def _residuals(tallies: Floats, margins: Floats, odds: Floats, sums: Floats) -> None:
    """Give each node its residual and curvature. The less likely class's `odds` lose no digits near 1."""
    for node in range(len(margins)):
        outside, inside, lesser = tallies[node, 0], tallies[node, 1], odds[node] / (1 + odds[node])
        expected = (outside + inside) * lesser
        sums[node, 0] = outside - expected if margins[node] > 0 else expected - inside
        sums[node, 1] = expected * (1 - lesser)


@compiled("f8[](i4[], i4[], f8[:, ::1], i8)")
def _sum_up(parents: Ints, columns: Ints, sums: Floats, width: int) -> Floats:
    """Add its descendants' two `sums` to each node's, and return the total of the first for each column."""
    totals = np.zeros(width)
    for node in range(len(parents) - 1, 0, -1):
        prefetch(sums, 2 * parents[max(node - _NODES_AHEAD, 1)])
        totals[np.uint64(columns[node])] += sums[node, 0]
        sums[np.uint64(parents[node]), 0] += sums[node, 0]
        sums[np.uint64(parents[node]), 1] += sums[node, 1]
    totals[0] = sums[0, 0]
    return totals


@compiled("f8(f8[:, ::1], f8[], f8[])")
def _loss(tallies: Floats, margins: Floats, likelier_losses: Floats) -> float:
    loss = 0.0
    for node in range(len(margins)):
        outside, inside, margin = tallies[node, 0], tallies[node, 1], margins[node]
        loss += (outside + inside) * likelier_losses[node] + max(outside * margin, -inside * margin)
    return loss


@compiled("void(i4[], i4[], i4[:, ::1], i4[:, ::1])")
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
        prefetch(sums, 2 * walk[min(place + _NODES_AHEAD, len(walk) - 1), _NODE])
        column, depth = np.uint32(walk[place, _OWN_COLUMN]), np.uint32(walk[place, _DEPTH])
        curvature = sums[np.uint32(walk[place, _NODE]), 1]
        hessian[column, column] += curvature * (2 * walk[place, _COUNT] - 1)
        path[depth, 0] = column
        if depth:
            path[depth - 1, 1] = walk[place, _COUNT_ABOVE]
        for level in range(depth):
            hessian[column, np.uint64(path[level, 0])] += curvature * path[level, 1]
    for later in range(len(hessian)):
        for earlier in range(later):
            hessian[earlier, later] = hessian[later, earlier]
