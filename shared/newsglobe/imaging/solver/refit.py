"""The weights of chosen words, by unpenalised logistic regression."""

from dataclasses import dataclass

import numpy as np
from threadpoolctl import ThreadpoolController

from newsglobe.imaging.arrays import Floats, Ints
from newsglobe.imaging.solver.newton import fit_l2, null_weights
from newsglobe.imaging.solver.patterns import RowPatterns
from newsglobe.imaging.solver.problem import Problem

_NO_RIDGE = 1e-8
_UNBOUNDED_VARIANCE = 1e4
_PRIOR_RIDGE = 1 / 5**2
_THREAD_POOLS = ThreadpoolController()


@dataclass(frozen=True)
class Fit:
    """Holds each column's weight and standard error, and the rows on each side that have it."""

    columns: Ints
    weights: Floats
    errors: Floats
    intercept: float
    inside: list[int]
    outside: list[int]


def refit(problem: Problem, columns: Ints) -> Fit:
    """Return the maximum likelihood weights.

    A word that separates the classes, or merely repeats others, has none. Such a word alone gets a weak
    normal prior, which keeps its weight finite and lets it grow with the evidence.
    """
    patterns = RowPatterns(problem)
    tree = patterns.add(columns)
    outside, inside = ([units[side] for units in patterns.units] for side in (0, 1))
    ridge = np.array([_NO_RIDGE, *(_NO_RIDGE if all(units) else _PRIOR_RIDGE for units in patterns.units)])
    # BLAS shares out a system of 100 words, and on a busy machine its threads then wait 30 ms for each other.
    with _THREAD_POOLS.limit(limits=1, user_api="blas"):
        weights, hessian = fit_l2(tree, null_weights(tree), ridge)
        # Words can also separate the classes together, which shows only in the fit.
        variances = np.diag(np.linalg.inv(hessian))
        unbounded = variances > _UNBOUNDED_VARIANCE
        unbounded[0] = False
        if unbounded.any():
            ridge[unbounded] = _PRIOR_RIDGE
            weights, hessian = fit_l2(tree, weights, ridge)
            variances = np.diag(np.linalg.inv(hessian))
    return Fit(columns, weights[1:], np.sqrt(np.abs(variances[1:])), float(weights[0]), inside, outside)
