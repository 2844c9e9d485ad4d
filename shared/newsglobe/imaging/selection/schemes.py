"""The paper's five ways to choose words."""

from dataclasses import dataclass

import numpy as np

from newsglobe.imaging.arrays import Floats, Ints, is_among
from newsglobe.imaging.selection.resamples import Resamples
from newsglobe.imaging.solver import lasso
from newsglobe.imaging.solver.problem import Problem
from newsglobe.imaging.solver.refit import Fit, refit
from newsglobe.messages.images import Scheme

# Forman's bound on the rates of bi-normal separation, whose quantiles are infinite at 0 and 1.
_LEAST_RATE = 0.0005
_LEAST_WEIGHT = 1e-6
_WORDS_CHOSEN_AGAIN = 300


@dataclass(frozen=True)
class ChosenColumns:
    """A scheme chooses some columns and, if it is `l1lr`, the optimum that left them."""

    columns: Ints
    optimum: lasso.Lasso | None = None


def choose_in_turns(problem: Problem, scheme: Scheme, k: int) -> tuple[list[Fit], float | None]:
    """Return what `choose` does and, by default, further choices until there are half as many words as k.

    Once a word or two tell the sides apart, as a name does for one event, `l1lr` has no use for more. So
    those leave the problem's columns, and the next are chosen and weighed without them.
    """
    fit, penalty = choose(problem, scheme, k)
    fits, chosen = [fit], fit.columns
    while scheme == "l1lr" and not problem.paper and len(fit.columns) and 2 * len(chosen) < k:
        problem.columns = problem.columns[~is_among(problem.columns, fit.columns)]
        fit, _ = choose(problem, scheme, k - len(chosen))
        fits, chosen = [*fits, fit], np.append(chosen, fit.columns)
    return fits, penalty


def choose(problem: Problem, scheme: Scheme, k: int) -> tuple[Fit, float | None]:
    """Return an image's words with their weights, and the penalty if the scheme has one.

    By default an image has positive weights only. A word that the refit turns negative adds nothing beside
    the others, so it leaves the problem's columns and the choice is made again. So does a word that the
    problem `rejects`. That can go on and on when k is large for the evidence, so in the end such words are
    just dropped.
    """
    selection = select(problem, scheme, k)
    fit, choices_left = refit(problem, selection.columns), _WORDS_CHOSEN_AGAIN // k
    while (
        not problem.paper and (is_out := (fit.weights <= _LEAST_WEIGHT) | problem.rejects(fit.columns)).any()
    ):
        columns = fit.columns[~is_out]
        if choices_left:
            problem.columns = problem.columns[~is_among(problem.columns, fit.columns[is_out])]
            selection, choices_left = select(problem, scheme, k, selection.optimum), choices_left - 1
            columns = selection.columns
        fit = refit(problem, columns)
    return fit, selection.optimum.penalty if selection.optimum else None


def select(problem: Problem, scheme: Scheme, k: int, earlier: lasso.Lasso | None = None) -> ChosenColumns:
    """Return at most k columns; for the four simple schemes, the best first."""
    if scheme == "l1lr":
        solution = lasso.solve(problem, k, earlier)
        return ChosenColumns(solution.columns[:k], solution)
    columns = problem.columns
    inside, total = problem.inside_counts[columns].astype(np.int64), problem.total_counts[columns]
    if not problem.paper:
        columns = columns[inside * problem.outside > (total - inside) * problem.inside]
    elif scheme in ("cooc", "dtfidf"):
        columns = columns[inside > 0]
    columns, magnitudes = _contenders(problem, scheme, columns, k)
    return ChosenColumns(problem.best(columns[magnitudes > 0], magnitudes[magnitudes > 0], k))


def scores(resamples: Resamples, scheme: Scheme, counts: Floats, inside: Floats, outside: Floats) -> Floats:
    """Return section 2.2's scores, from the paper's c+, d+ and d-, for each column and resample."""
    m_in, m_out = resamples.inside_rows, resamples.outside_rows
    if scheme == "dtfidf":
        # A count of zero, which would make the score infinite, stands as a half.
        ratio = (m_in * np.maximum(outside, 0.5)) / (np.maximum(inside, 0.5) * m_out)
        return np.asarray(counts * np.log(ratio))
    if scheme == "bns":
        return _quantile(inside / m_in) - _quantile(outside / m_out)
    if scheme == "chi":
        return (
            _likelihood(inside, m_in)
            + _likelihood(outside, m_out)
            - _likelihood(inside + outside, m_in + m_out)
        )
    return counts


def _contenders(problem: Problem, scheme: Scheme, columns: Ints, k: int) -> tuple[Ints, Floats]:
    """Some columns that include the k best, with the magnitudes of their summed scores.

    Counting outside the query is dear. But a score is greatest where that count is least or most, so most
    columns can be ruled out without it.
    """
    resamples = Resamples(problem)
    if scheme == "cooc":
        return columns, resamples.inside(columns, once=False).sum(axis=1)
    inside = resamples.inside(columns, once=True)
    counts = resamples.inside(columns, once=False) if scheme == "dtfidf" and problem.paper else inside
    most = problem.total_counts[columns] - problem.inside_counts[columns]
    # Most words are in no matching row, and such words differ only in how common they are.
    kinds = np.where(problem.inside_counts[columns] > 0, -1 - columns, most)
    _, some, kind = np.unique(kinds, return_index=True, return_inverse=True)
    at_most, at_least = (
        np.abs(
            scores(resamples, scheme, counts[some], inside[some], np.minimum(ends, resamples.outside_rows))
        )
        for ends in (most[some, None], np.zeros((len(some), 1)))
    )
    bounds = np.maximum(at_most, at_least).sum(axis=1)[kind]
    magnitudes = np.zeros(len(columns))
    waiting = np.argsort(-at_most.sum(axis=1)[kind])
    size = 2 * k
    while len(waiting):
        places, waiting, size = waiting[:size], waiting[size:], 4 * size
        outside = resamples.outside(columns[places])
        magnitudes[places] = np.abs(
            scores(resamples, scheme, counts[places], inside[places], outside).sum(axis=1)
        )
        last_place = np.sort(magnitudes[magnitudes > 0])[-k:]
        waiting = waiting[bounds[waiting] > (last_place[0] * (1 - 1e-9) if len(last_place) == k else 0)]
    return columns, magnitudes


def _quantile(rates: Floats) -> Floats:
    from scipy.special import ndtri

    return np.asarray(ndtri(rates.clip(_LEAST_RATE, 1 - _LEAST_RATE)))


def _likelihood(holding: Floats, rows: Floats) -> Floats:
    """The binomial log likelihood of `holding` among `rows`, at its own rate."""
    lacking = rows - holding
    return holding * np.log(np.maximum(holding, 1) / rows) + lacking * np.log(np.maximum(lacking, 1) / rows)
