"""The paper's five ways to choose words."""

from dataclasses import dataclass

import numpy as np

from newsglobe.imaging import lasso
from newsglobe.imaging.arrays import Floats, Ints
from newsglobe.imaging.problem import INSIDE, OUTSIDE, Problem
from newsglobe.imaging.refit import Fit, refit
from newsglobe.imaging.scans import RESAMPLES, count_resampled
from newsglobe.imaging.search import distinct
from newsglobe.messages.images import Scheme

# Forman's bound on the rates of bi-normal separation, whose quantiles are infinite at 0 and 1.
_LEAST_RATE = 0.0005
_LEAST_WEIGHT = 1e-6


@dataclass(frozen=True)
class Selection:
    columns: Ints
    penalty: float | None = None


def choose(problem: Problem, scheme: Scheme, k: int) -> tuple[Fit, float | None]:
    """An image's words with their weights, and the penalty if the scheme has one.

    By default an image has positive weights only. A word that the refit turns negative adds nothing beside
    the others, so it leaves the problem's columns and the choice is made again.
    """
    while True:
        selection = select(problem, scheme, k)
        fit = refit(problem, selection.columns)
        if problem.paper or (fit.weights > _LEAST_WEIGHT).all():
            return fit, selection.penalty
        problem.columns = problem.columns[
            ~np.isin(problem.columns, fit.columns[fit.weights <= _LEAST_WEIGHT])
        ]


def select(problem: Problem, scheme: Scheme, k: int) -> Selection:
    """At most k columns; for the four simple schemes, the best first."""
    if scheme == "l1lr":
        solution = lasso.solve(problem, k)
        return Selection(solution.columns[:k], solution.penalty)
    columns = problem.columns
    inside, total = problem.inside_counts[columns].astype(np.int64), problem.total_counts[columns]
    if not problem.paper:
        columns = columns[inside * problem.outside > (total - inside) * problem.inside]
    elif scheme in ("cooc", "dtfidf"):
        columns = columns[inside > 0]
    magnitudes = np.abs(scores(problem, scheme, columns).sum(axis=1))
    return Selection(problem.best(columns[magnitudes > 0], magnitudes[magnitudes > 0], k))


def scores(problem: Problem, scheme: Scheme, columns: Ints) -> Floats:
    """Section 2.2's score of each column in each resample."""
    inside = _Resamples(problem, INSIDE, columns)
    if scheme == "cooc":
        return inside.count(once=not problem.paper)
    outside = _Resamples(problem, OUTSIDE, columns)
    d_in, d_out, m_in, m_out = inside.count(once=True), outside.count(once=True), inside.sizes, outside.sizes
    if scheme == "dtfidf":
        # A count of zero, which would make the score infinite, stands as a half.
        ratio = (m_in * np.maximum(d_out, 0.5)) / (np.maximum(d_in, 0.5) * m_out)
        return np.multiply(inside.count(once=not problem.paper), np.log(ratio))
    if scheme == "bns":
        return _quantile(d_in / m_in) - _quantile(d_out / m_out)
    return _likelihood(d_in, m_in) + _likelihood(d_out, m_out) - _likelihood(d_in + d_out, m_in + m_out)


def kept_in_resamples(keys: Ints) -> Ints:
    """An item sits out resample `r` if digit `r` of its key, a hash of its id, is 0."""
    digits = np.arange(10**5)[:, None] // 10 ** np.arange(5) % 10
    kept = (digits != 0).astype(np.uint8)
    return np.hstack([kept.take(keys % 10**5, axis=0), kept.take(keys // 10**5 % 10**5, axis=0)])


class _Resamples:
    """The ten 90% samples of the rows on one side of a query."""

    def __init__(self, problem: Problem, mark: int, columns: Ints) -> None:
        self._problem, self._mark, self._columns = problem, mark, columns
        self._rows = np.flatnonzero(problem.marks == mark)
        self._kept = kept_in_resamples(problem.index.column("key")[problem.tiling.items.values[self._rows]])
        self.sizes: Floats = np.maximum(self._kept.sum(axis=0), 1).astype(float)

    def count(self, once: bool) -> Floats:
        """Each column's occurrences in each resample or, with `once`, the rows that hold it."""
        problem, columns = self._problem, self._columns
        slots = np.full(len(problem.total_counts), -1, np.int32)
        slots[columns] = np.arange(len(columns))
        counts, last = np.zeros((len(columns), RESAMPLES), np.int32), np.full(len(columns), -1)
        tokens, starts = problem.index.tokens.values, problem.tiling.starts.values
        count_resampled(tokens, slots[problem.words], starts, self._rows, self._kept, once, last, counts)
        phrases = columns[columns >= len(problem.words)]
        for phrase, entries in zip(phrases, problem.entries(phrases), strict=True):
            rows = entries[problem.marks[entries] == self._mark]
            counts[slots[phrase]] = self._kept[self._rows.searchsorted(distinct(rows) if once else rows)].sum(
                0
            )
        return counts.astype(float)


def _quantile(rates: Floats) -> Floats:
    from scipy.special import ndtri

    return np.asarray(ndtri(rates.clip(_LEAST_RATE, 1 - _LEAST_RATE)))


def _likelihood(holding: Floats, rows: Floats) -> Floats:
    """The binomial log likelihood of `holding` among `rows`, at its own rate."""
    lacking = rows - holding
    return holding * np.log(np.maximum(holding, 1) / rows) + lacking * np.log(np.maximum(lacking, 1) / rows)
