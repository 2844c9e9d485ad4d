"""Fits conditional logits: in each group of rows, one is right."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from newsglobe.newsmap.learning.arrays import Floats, Integers

RIDGE = 1.5
_GROUPS_A_STEP, _PASSES, _RATE = 256, 20, 0.02


def fit_logit(
    rows: Floats, group: Integers, is_right: Floats, weight: Floats, prior: list[float], ridge: float = RIDGE
) -> Floats:
    """The weights of the columns, drawn towards `prior` by a ridge penalty."""
    members = csr_array((np.ones(len(group)), (group, np.arange(len(group)))))

    def shares(coefficients: Floats) -> Floats:
        odds = np.exp(rows @ coefficients)
        return odds / (members @ odds)[group]

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        share = shares(coefficients)
        away = coefficients - prior
        value = ridge * away @ away - (weight[group] * is_right) @ np.log(share)
        return value, 2 * ridge * away + rows.T @ (weight[group] * (share - is_right))

    def curvature(coefficients: Floats) -> Floats:
        weighted = rows * shares(coefficients)[:, None]
        means = members @ weighted
        spread = (weighted * weight[group, None]).T @ rows - (means * weight[:, None]).T @ means
        return spread + 2 * ridge * np.eye(len(coefficients))

    return minimize(loss, np.zeros(rows.shape[1]), jac=True, hess=curvature, method="trust-exact").x.round(2)


class Network(NamedTuple):
    """A number, or an array of them, for each part of a logit with words and a hidden layer."""

    columns: Floats
    words: Floats
    inputs: Floats
    outputs: Floats


def fit_network(
    rows: Floats,
    words: csr_array,
    inputs: int,
    group: Integers,
    is_right: Floats,
    weight: Floats,
    units: int,
    ridge: Network,
) -> Network:
    """The same with sparse `words`, and with hidden units on the first `inputs` columns, by seeded Adam."""
    random = np.random.default_rng(0)
    start = random.normal(0, 0.1, (inputs, units)), random.normal(0, 0.1, units)
    fitted = Network(*map(np.float32, (np.zeros(rows.shape[1]), np.zeros(words.shape[1]), *start)))
    batch_of_row = (random.permutation(len(weight)) // _GROUPS_A_STEP)[group]
    batches = [
        (
            rows[own],
            words[own],
            np.unique(group[own], return_inverse=True)[1],
            is_right[own],
            weight[group[own]],
        )
        for own in (np.flatnonzero(batch_of_row == number) for number in np.unique(batch_of_row))
    ]
    order = np.concatenate([random.permutation(len(batches)) for _ in range(_PASSES)])
    means, squares = ([0 * part for part in fitted] for _ in range(2))
    for step, number in enumerate(order, 1):
        slopes = _slopes(fitted, *batches[number])
        for part, slope, penalty, mean, square in zip(fitted, slopes, ridge, means, squares, strict=True):
            slope = slope + 2 * penalty / len(batches) * part
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            spread = np.sqrt(square / (1 - 0.999**step)) + 1e-8
            part -= _RATE * (1 - step / len(order)) * mean / (1 - 0.9**step) / spread
    return fitted


def _slopes(
    fitted: Network, rows: Floats, words: csr_array, group: Integers, is_right: Floats, weight: Floats
) -> Network:
    inputs = rows[:, : len(fitted.inputs)]
    hidden = np.maximum(inputs @ fitted.inputs, 0)
    odds = np.exp(np.clip(rows @ fitted.columns + words @ fitted.words + hidden @ fitted.outputs, -40, 40))
    error = np.float32((odds / np.bincount(group, odds)[group] - is_right) * weight)
    return Network(
        error @ rows,
        words.T @ error,
        inputs.T @ ((hidden > 0) * error[:, None] * fitted.outputs),
        error @ hidden,
    )
