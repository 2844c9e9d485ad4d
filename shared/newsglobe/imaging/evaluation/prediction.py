"""Section 3 of the paper: how well each scheme's words predict the query in text held out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal, get_args

import numpy as np
from scipy.stats import mannwhitneyu, ttest_rel

from newsglobe.errors import InputError
from newsglobe.imaging.arrays import Flags, Floats, Ints
from newsglobe.imaging.selection.schemes import choose
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.images import Scheme

Metric = Literal["precision", "recall", "f1", "auc"]
METRICS: tuple[Metric, ...] = get_args(Metric)
SCHEMES: tuple[Scheme, ...] = get_args(Scheme)

_TEST_SHARE = 0.2


@dataclass(frozen=True)
class PredictionTrial:
    """A trial scores one scheme on one query."""

    query: str
    scheme: Scheme
    matches: int
    words: list[str]
    scores: dict[Metric, float]


@dataclass(frozen=True)
class PairedTest:
    """`p` is the one-sided p-value for "`scheme` beats `rival`", or None if the differences do not vary."""

    metric: Metric
    scheme: Scheme
    rival: Scheme
    p: float | None


def run_trials(query: str, problem: Problem, k: int, seed: int) -> list[PredictionTrial]:
    """Return a trial of each scheme, which chooses its words on four fifths and is scored on the rest."""
    if min(problem.inside, problem.outside) * _TEST_SHARE < 1:
        raise InputError(f"{query!r} leaves too few units on one side to hold out a fifth of them")
    train, test = map(problem.subset, split(problem.rows, problem.labels, seed))
    trials = []
    for scheme in SCHEMES:
        fit, _ = choose(train, scheme, k)
        log_odds = test.matrix(fit.columns) @ fit.weights + fit.intercept
        words = [train.word(fit.columns[place]) for place in np.argsort(-np.abs(fit.weights), kind="stable")]
        trials.append(PredictionTrial(query, scheme, problem.inside, words, measure(test.labels, log_odds)))
    return trials


def split(rows: Ints, labels: Flags, seed: int) -> tuple[Ints, Ints]:
    """Return four fifths of the rows and the rest, with the same share of matches in each."""
    random, share = np.random.RandomState(seed), 1 - np.ceil(_TEST_SHARE * len(rows)) / len(rows)
    sides = [random.permutation(rows[labels == label]) for label in (False, True)]
    cut = round(share * len(sides[1]))
    cuts = [round(share * len(rows)) - cut, cut]
    train, test = zip(*(np.split(side, [at]) for side, at in zip(sides, cuts, strict=True)), strict=True)
    return random.permutation(np.concatenate(train)), random.permutation(np.concatenate(test))


def measure(labels: Flags, log_odds: Floats) -> dict[Metric, float]:
    """Return the scores at the paper's threshold of one half. Never predicting the query has precision 0."""
    inside, outside = log_odds[labels], log_odds[~labels]
    right, predicted = int((inside > 0).sum()), int((log_odds > 0).sum())
    ordered_pairs = mannwhitneyu(inside, outside, method="asymptotic").statistic
    return {
        "precision": right / max(predicted, 1),
        "recall": right / len(inside),
        "f1": 2 * right / (predicted + len(inside)),
        "auc": float(ordered_pairs) / (len(inside) * len(outside)),
    }


def scores_of(trials: Sequence[PredictionTrial], scheme: Scheme, metric: Metric) -> Floats:
    """Return one scheme's scores in one metric, in the order of the trials."""
    return np.array([trial.scores[metric] for trial in trials if trial.scheme == scheme])


def paired_tests(trials: Sequence[PredictionTrial]) -> list[PairedTest]:
    """Return the paper's Tables 2 to 5, given a trial of every scheme for every query."""
    tests = []
    for metric in METRICS:
        for scheme, rival in permutations(SCHEMES, 2):
            ours, theirs = scores_of(trials, scheme, metric), scores_of(trials, rival, metric)
            varies = np.ptp(ours - theirs) > 1e-12
            p = float(ttest_rel(ours, theirs, alternative="greater").pvalue) if varies else None
            tests.append(PairedTest(metric, scheme, rival, p))
    return tests
