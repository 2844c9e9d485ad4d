"""Finds the phrases that words belong to in the matching text: `prime` in `prime minister`."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.solver.problem import Problem

LONGEST = 4
_LEAST_SHARE = 2 / 3


def phrases_round(seen: Occurrences, inner: Flags, edge: Flags) -> dict[int, tuple[int, ...]]:
    """Return, for each word that has one, the phrase that holds over two thirds of its matching occurrences.

    A phrase is of `inner` words, and begins and ends with `edge` words unless it is a compound (`covid-19`).
    A word that is part of various compounds (`anti`) gets the empty phrase. A run longer than LONGEST is
    boilerplate or a quotation, and gives no phrase.
    """
    problem, terms = seen.problem, seen.words
    before, after = (
        _neighbours(problem, seen.positions, seen.slots, seen.counts, inner, step) for step in (-1, 1)
    )
    joined = problem.index.vocabulary.is_hyphenated.values.take(
        problem.index.tokens.values.take(seen.positions)
    )
    is_joined = seen.count(joined) > _LEAST_SHARE * seen.counts
    phrases = {}
    for term, left, right, in_compounds in zip(terms.tolist(), before, after, is_joined, strict=True):
        run = [*reversed(left), term, *right]
        edges = [place for place, word in enumerate(run) if edge[word]]
        if len(edges) > 1 and len(run) <= LONGEST:
            phrases[term] = tuple(run[edges[0] : edges[-1] + 1])
        elif in_compounds:
            has_number = len(run) == 2 and any(problem.word(word).isdigit() for word in run)
            phrases[term] = tuple(run) if has_number and not problem.word(run[0]).isdigit() else ()
    return phrases


def _neighbours(
    problem: Problem, positions: Ints, slots: Ints, counts: Ints, inner: Flags, step: int
) -> list[list[int]]:
    """For each slot, the words that usually come next in one direction, the nearest first."""
    runs: list[list[int]] = [[] for _ in counts]
    size = len(problem.vocabulary)
    for _ in range(LONGEST):
        # Each sentence ends in a break, which is no inner word, so no run leaves its sentence.
        positions = positions + step
        pairs = slots * size + problem.words.take(problem.index.tokens.values.take(positions))
        # A word with more than half of a slot's places is the middle one when they are sorted.
        ordered, sizes = np.sort(pairs), np.bincount(slots, minlength=len(counts))
        alive = np.flatnonzero(sizes)
        middles = ordered[(np.cumsum(sizes) - (sizes + 1) // 2)[alive]]
        agreeing = ordered.searchsorted(middles, "right") - ordered.searchsorted(middles)
        usual = (agreeing > _LEAST_SHARE * counts[alive]) & inner[middles % size]
        if not usual.any():
            break
        winners = np.full(len(counts), -1)
        winners[alive[usual]] = middles[usual]
        for pair in middles[usual].tolist():
            runs[pair // size].append(pair % size)
        going_on = pairs == winners.take(slots)
        positions, slots = positions[going_on], slots[going_on]
    return runs
