"""Sparse logistic regression (the paper's equation 2), at a penalty that leaves k words.

It is solved on a small working set of columns. The optimality conditions are then checked over all columns,
and any column that breaks them joins the set, so the answer is that of the whole problem.
"""

from dataclasses import dataclass

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints, is_among
from newsglobe.imaging.solver.newton import EXACT, ROUGH, fit_l1, null_weights
from newsglobe.imaging.solver.optimality import SLACK, OptimalityCheck, pulls_of
from newsglobe.imaging.solver.patterns import RowPatterns, RowTree
from newsglobe.imaging.solver.problem import Problem

_LEAST_PENALTY = 1e-3
# Words that enter within this ratio of penalties count as tied.
_TIE = 1 + 1e-5
# A column whose pull is this share of the penalty is likely to be chosen once others have gone.
_RUNNER_UP = 0.7
_WORDS_PER_LEEWAY = 20


@dataclass(frozen=True)
class Lasso:
    """Holds the optimum at `penalty`. Columns go by precedence; only a tie makes them more than k."""

    columns: Ints
    weights: Floats
    intercept: float
    penalty: float
    contenders: dict[int, float]
    """The weights of the chosen columns and of those that nearly were."""


@dataclass(frozen=True)
class _Optimum:
    """The optimum over the working set."""

    penalty: float
    weights: Floats
    pulls: Floats

    @property
    def chosen(self) -> Flags:
        return np.abs(self.weights[1:]) > 1e-9


def solve(problem: Problem, k: int, earlier: Lasso | None = None) -> Lasso:
    """Return the optimum with k words. Only with `problem.paper` can a weight be negative.

    It is found sooner from an `earlier` optimum, since which the problem has only lost some columns.
    """
    check, patterns, start = OptimalityCheck(problem), RowPatterns(problem), None
    known = np.array(list(earlier.contenders if earlier else ()), np.int64)
    joining: Ints = known[is_among(known, problem.columns)]
    if earlier and len(joining):
        as_before = [earlier.contenders.get(column, 0.0) for column in joining.tolist()]
        start = earlier.penalty, np.array([earlier.intercept, *as_before])
    else:
        joining = check.strongest(2 * k + 10)
    # Until the working set is complete, about k words will do.
    leeway, needs_tree = k // _WORDS_PER_LEEWAY, True
    while True:
        if needs_tree:
            tree = patterns.add(joining)
            path = _Path(tree, not problem.paper)
        optimum, settled = path.search(k, leeway, start)
        chances = 1 / (1 + np.exp(-tree.margins(optimum.weights).clip(-700)))
        start = optimum.penalty, optimum.weights
        if needs_tree := not check.passes(patterns, chances, optimum.penalty):
            joining = check.strongest(max(2 * k + 10, len(patterns.columns) // 2))
            if leeway:
                # At the same penalty far too many of them would enter, and a fit of so many is slow.
                start = max(optimum.penalty, check.pull_at(k // 4)), optimum.weights
        elif not leeway:
            break
        else:
            leeway = 0
    chosen = np.flatnonzero(optimum.chosen).tolist()
    chosen.sort(key=lambda place: (not settled[place], problem.word(int(patterns.columns[place]))))
    is_near, weights = optimum.pulls[1:] > _RUNNER_UP * optimum.penalty, optimum.weights[1:]
    contenders = dict(zip(patterns.columns[is_near].tolist(), weights[is_near].tolist(), strict=True))
    return Lasso(patterns.columns[chosen], weights[chosen], optimum.weights[0], optimum.penalty, contenders)


class _Path:
    """Optima over a working set, as the penalty changes."""

    def __init__(self, tree: RowTree, positive: bool) -> None:
        self._tree, self._positive = tree, positive
        # Equal columns could share a weight in any proportion: the first takes it all.
        self._usable = ~tree.repeated_columns()
        self._usable[0] = False

    def search(self, k: int, leeway: int, start: tuple[float, Floats] | None) -> tuple[_Optimum, Flags]:
        """An optimum with k words, and which of its words are not tied for the last places.

        It has more words when a tie makes k impossible, and fewer when no penalty leaves so many. With a
        `leeway` it is only rough, and may have that many words more or fewer. `start` is a penalty
        and weights.
        """
        few = self._measure(0.0, null_weights(self._tree))
        few = current = _Optimum(max(few.pulls.max(), _LEAST_PENALTY), few.weights, few.pulls)
        many = None
        tolerance = ROUGH if leeway else EXACT
        if start:
            penalty, weights = start
            weights = np.pad(weights, (0, self._tree.width - len(weights)))
            current = self._solve(penalty, self._measure(penalty, weights), tolerance)
        while abs((count := int(current.chosen.sum())) - k) > leeway:
            few, many = (current, many) if count < k else (few, current)
            if many is None:
                if current.penalty <= _LEAST_PENALTY:
                    break
                penalty = _guess_lower(current, k - count)
            elif few.penalty < many.penalty * _TIE:
                return many, few.chosen
            elif not few.chosen.any() and k >= _WORDS_PER_LEEWAY and count <= 2 * k:
                # Near k words, their number falls about as the penalty rises.
                penalty = min(many.penalty * (count + 1) / k, (many.penalty * few.penalty) ** 0.5)
            else:
                share = (k - few.chosen.sum()) / (many.chosen.sum() - few.chosen.sum())
                penalty = few.penalty * (many.penalty / few.penalty) ** min(max(share, 0.3), 0.7)
            current = self._solve(penalty, current, tolerance)
        return current, current.chosen

    def _solve(self, penalty: float, optimum: _Optimum, tolerance: float) -> _Optimum:
        free = (optimum.weights != 0) | (optimum.pulls > penalty)
        free[0] = True
        while True:
            weights = optimum.weights.copy()
            tree = self._tree.narrowed(free)
            weights[free] = fit_l1(tree, weights[free], penalty, self._positive, tolerance)
            optimum = self._measure(penalty, weights)
            entering = (optimum.pulls > penalty * SLACK) & ~free
            if not entering.any():
                return optimum
            free |= entering

    def _measure(self, penalty: float, weights: Floats) -> _Optimum:
        return _Optimum(
            penalty, weights, pulls_of(self._tree.gradient(weights), self._positive) * self._usable
        )


def _guess_lower(optimum: _Optimum, missing: int) -> float:
    """A penalty a little below the pull of the last word wanted, as pulls weaken while others enter."""
    pulls = np.sort(optimum.pulls[1:][~optimum.chosen])[::-1]
    guess = pulls[missing - 1 : missing + 1].sum() / 2 * 0.99**missing
    return float(max(min(guess, optimum.penalty * 0.97), optimum.penalty / 20, _LEAST_PENALTY))
