"""The methods written the slow, plain way, for the tests to compare with."""

import re
from collections import Counter

import numpy as np
from scipy.special import expit


def paper_counts(text):
    """Section 2.1: lower case, marks deleted, split at white space."""
    return Counter(re.sub(r"[^\w\s]|_", "", text.lower()).split())


def assert_optimal(problem, solution, tolerance=1e-5):
    """The optimality conditions of equation 2, over every column, from the whole matrix."""
    x, weights = problem.matrix(), np.zeros(len(problem.columns))
    weights[problem.columns.searchsorted(solution.columns)] = solution.weights
    residuals = problem.labels - expit(x @ weights + solution.intercept)
    pulls, slack = x.T @ residuals, tolerance * max(solution.penalty, 1)
    chosen = weights != 0
    assert abs(residuals.sum()) < slack
    np.testing.assert_allclose(pulls[chosen], solution.penalty * np.sign(weights[chosen]), atol=slack)
    assert (np.abs(pulls) if problem.paper else pulls).max(initial=0) < solution.penalty + slack
    assert problem.paper or (weights >= 0).all()


def objective(x, labels, weights, intercept, penalty):
    margins = (x @ weights + intercept) * np.where(labels, 1, -1)
    return np.logaddexp(0, -margins).sum() + penalty * np.abs(weights).sum()
