"""Finds the phrases that words belong to in the matching text: `prime` in `prime minister`."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled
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
    for _ in range(LONGEST):
        # Each sentence ends in a break, which is no inner word, so no run leaves its sentence.
        positions = positions + step
        words = problem.words.take(problem.index.tokens.values.take(positions))
        leaders = _leaders(words, slots, len(counts))
        agrees = words == leaders.take(slots)
        is_usual = (np.bincount(slots[agrees], minlength=len(counts)) > _LEAST_SHARE * counts) & inner[
            leaders
        ]
        if not is_usual.any():
            break
        for slot in np.flatnonzero(is_usual).tolist():
            runs[slot].append(leaders.item(slot))
        going_on = np.flatnonzero(agrees & is_usual.take(slots))
        positions, slots = positions.take(going_on), slots.take(going_on)
    return runs


@compiled("i4[](i4[], i8[], i8)")
def _leaders(words: Ints, slots: Ints, size: int) -> Ints:
    """Return, for each slot, the word that has most of its places if one does, by Boyer and Moore's vote."""
    leaders, leads = np.zeros(size, np.int32), np.zeros(size, np.int32)
    for place, slot in enumerate(slots):
        leaders[slot] = leaders[slot] if leads[slot] else words[place]
        leads[slot] += 2 * (words[place] == leaders[slot]) - 1
    return leaders
