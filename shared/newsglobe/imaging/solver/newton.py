"""Logistic regression on a tree of merged rows, by Newton's method, with an L1 or an L2 penalty."""

import math
from collections.abc import Callable

import numpy as np

from newsglobe.imaging.arrays import Floats, compiled
from newsglobe.imaging.solver.patterns import RowTree

# Where matches are rare, a full Newton step overshoots by orders of magnitude.
_LONGEST_STEP = 3.0
_MOST_STEPS = 200
_MOST_SWEEPS = 2000
# Convergence is quadratic: after a step that gains as little as EXACT, what is left is near rounding.
EXACT, ROUGH = 1e-8, 1e-1


def null_weights(tree: RowTree) -> Floats:
    """Return the fit with the intercept alone."""
    weights = np.zeros(tree.width)
    weights[0] = math.log(tree.tallies[:, 1].sum() / tree.tallies[:, 0].sum())
    return weights


def fit_l1(tree: RowTree, weights: Floats, penalty: float, positive: bool, tolerance: float) -> Floats:
    """Return the weights that minimise the loss with an L1 penalty, starting from `weights`."""

    def propose(weights: Floats, gradient: Floats, hessian: Floats) -> Floats:
        target = weights.copy()
        _descend(hessian.copy(), gradient.copy(), weights, penalty, positive, min(tolerance, 1e-4), target)
        return target

    return _minimise(tree, weights, lambda weights: penalty * np.abs(weights[1:]).sum(), propose, tolerance)[
        0
    ]


def fit_l2(tree: RowTree, weights: Floats, ridge: Floats) -> tuple[Floats, Floats]:
    """Return the weights that minimise the loss with a ridge, and the Hessian of that sum there."""

    def propose(weights: Floats, gradient: Floats, hessian: Floats) -> Floats:
        step = -np.linalg.solve(hessian + np.diag(ridge), gradient + ridge * weights)
        return weights + step / max(1.0, np.abs(step).max() / _LONGEST_STEP)

    weights, hessian = _minimise(tree, weights, lambda weights: float(ridge @ weights**2) / 2, propose)
    return weights, hessian + np.diag(ridge)


def _minimise(
    tree: RowTree,
    weights: Floats,
    cost: Callable[[Floats], float],
    propose: Callable[[Floats, Floats, Floats], Floats],
    tolerance: float = EXACT,
) -> tuple[Floats, Floats]:
    hessian = np.empty((tree.width, tree.width))
    loss, gradient = tree.loss(weights, hessian)
    objective = loss + cost(weights)
    for _ in range(_MOST_STEPS):
        target = propose(weights, gradient, hessian)
        step = target - weights
        if step @ hessian @ step < tolerance:
            return target, hessian
        while True:
            loss, gradient = tree.loss(target, hessian)
            reached = loss + cost(target)
            if reached <= objective * (1 + 1e-12):
                break
            step /= 2
            target = weights + step
        weights, objective = target, reached
    return weights, hessian


@compiled("void(f8[:, ::1], f8[], f8[], f8, b1, f8, f8[])")
def _descend(
    hessian: Floats,
    slope: Floats,
    start: Floats,
    penalty: float,
    positive: bool,
    ratio: float,
    target: Floats,
) -> None:
    """Coordinate descent on the penalised quadratic model round `start`.

    The intercept is eliminated first: every column leans on it, which would slow the descent.
    """
    width = len(target)
    for column in range(1, width):
        share = hessian[0, column] / hessian[0, 0]
        slope[column] -= share * slope[0]
        for other in range(1, width):
            hessian[column, other] -= share * hessian[0, other]
    first_gain, pull = 0.0, slope[0]
    for sweep in range(_MOST_SWEEPS):
        gain = 0.0
        for column in range(1, width):
            curvature = max(hessian[column, column], 0.0) + 1e-12
            value = target[column] - slope[column] / curvature
            shrunk = max(abs(value) - penalty / curvature, 0.0)
            value = shrunk if value > 0 else 0.0 if positive else -shrunk
            value = min(max(value, start[column] - _LONGEST_STEP), start[column] + _LONGEST_STEP)
            change = value - target[column]
            if change:
                target[column] = value
                gain += curvature * change * change
                for other in range(width):
                    slope[other] += hessian[column, other] * change
        if sweep == 0:
            first_gain = gain
        if gain <= ratio * first_gain + 1e-26:
            break
    for column in range(1, width):
        pull += hessian[0, column] * (target[column] - start[column])
    target[0] -= pull / hessian[0, 0]
