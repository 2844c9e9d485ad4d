"""Checks the optimum of a working set against every other column.

A column's pull is the size of its gradient in a direction that its weight may take. An optimum of the working
set is one of the whole problem if no other column's pull exceeds the penalty.
"""

import numpy as np

from newsglobe.imaging.arrays import Floats, Ints
from newsglobe.imaging.solver.patterns import RowPatterns
from newsglobe.imaging.solver.problem import Problem

SLACK = 1 + 1e-8

# A column this near the penalty would break the conditions next, so it joins with those that do.
_NEAR = 0.85
_MOST_IN_DOUBT = 150


def pulls_of(gradient: Floats, positive: bool) -> Floats:
    """Return the size of each gradient in a direction that its weight may take."""
    return np.maximum(-gradient, 0) if positive else np.abs(gradient)


class OptimalityCheck:
    """Knows the pulls of the columns outside the working set, as of the last check."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._positive = problem, not problem.paper
        self._inside = problem.inside_counts.take(problem.columns).astype(float)
        self._totals = problem.total_counts.take(problem.columns).astype(float)
        self._rate = problem.inside / (problem.inside + problem.outside)
        self._pulls = pulls_of(self._rate * self._totals - self._inside, self._positive)
        self._least = 0.0

    def strongest(self, count: int) -> Ints:
        """Return the columns that should join the working set."""
        places = np.flatnonzero(self._pulls > self._least)
        return self._problem.best(self._problem.columns.take(places), self._pulls.take(places), count)

    def pull_at(self, rank: int) -> float:
        """Return the pull of this rank, counted from 1 for the strongest."""
        return float(np.sort(self._pulls)[-rank:][0])

    def passes(self, patterns: RowPatterns, chances: Floats, penalty: float) -> bool:
        """Return whether no other column's pull exceeds the penalty, given the model's `chances` by node.

        Only the few rows whose chance is well above that of the empty row are read. What the others can add
        to a gradient is bounded by the column's sum, and a column that this leaves in doubt is summed.
        """
        problem, nodes = self._problem, patterns.node_of_row
        working = problem.columns.searchsorted(patterns.columns)
        rises, base = chances - chances[0], chances[0] * self._totals - self._inside
        # With positive weights, an unread row can only weaken a pull, so fewer need reading.
        is_read = rises > (4 if self._positive else 1) * self._rate * (1 - self._rate)
        gradient = base + problem.weigh_by_rows(nodes, rises * is_read)
        unread = rises[~is_read]
        bounds = -gradient - unread.min() * self._totals
        if not self._positive:
            np.maximum(bounds, gradient + unread.max() * self._totals, out=bounds)
        bounds[working] = 0
        in_doubt = np.flatnonzero(bounds > penalty * SLACK)
        if len(in_doubt) > _MOST_IN_DOUBT:
            gradient += problem.weigh_by_rows(nodes, rises * ~is_read)
        else:
            gradient[in_doubt] = base[in_doubt] + problem.weigh_by_columns(
                nodes, rises, problem.columns[in_doubt]
            )
        self._pulls, self._least = pulls_of(gradient, self._positive), _NEAR * penalty
        self._pulls[working] = 0
        return not (self._pulls > penalty * SLACK).any()
