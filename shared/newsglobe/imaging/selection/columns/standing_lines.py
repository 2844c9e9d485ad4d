"""Words that stand in a publisher's fixed text: a closing line, or a label such as "Exclusive:"."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled
from newsglobe.imaging.index.scans import find_positions
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.selection.matches import SECONDS_A_DAY
from newsglobe.imaging.solver.problem import Problem
from newsglobe.text.standing_lines import is_standing

_LEAST_SHARE = 0.6
# A word stays if it also stands out elsewhere, as "war" does beside the label "War in Ukraine:".
_LEAST_ELSEWHERE, _LEAST_SHARE_ELSEWHERE, _LEAST_LIFT = 20, 0.2, 5
# A shorter clause in the middle of a sentence is as likely a name between commas.
_LEAST_INNER_WORDS = 5


def in_standing_lines(seen: Occurrences) -> Flags:
    """Return which words stand mostly in clauses that the collection repeats word for word.

    A clause runs from one punctuation mark to the next. Its numbers may change.
    """
    clauses = _clauses_at(seen.problem, seen.positions)
    _, numbers, counts = np.unique(clauses * 2**10 + seen.slots, return_inverse=True, return_counts=True)
    is_repeated = (counts.take(numbers) > 1) & (clauses != 0)
    is_suspect = seen.count(is_repeated) > _LEAST_SHARE * seen.counts
    problem = seen.problem
    outside_rates = (problem.total_counts[seen.words] - problem.inside_counts[seen.words]) / problem.outside
    for slot in np.flatnonzero(is_suspect).tolist():
        own = clauses[seen.slots == slot]
        standing = _standing_clauses(problem, int(seen.words[slot]))
        elsewhere = np.count_nonzero(~np.isin(own, standing))
        by_chance = outside_rates[slot] * len(seen.rows)
        stands_out = elsewhere >= max(
            _LEAST_ELSEWHERE, _LEAST_LIFT * by_chance, _LEAST_SHARE_ELSEWHERE * len(own)
        )
        is_suspect[slot] = not stands_out and elsewhere < (1 - _LEAST_SHARE) * len(own)
    return is_suspect


def _standing_clauses(problem: Problem, word: int) -> Ints:
    """Return the hashes of the standing lines that have this word, anywhere in the collection."""
    index, rows = problem.index, problem.index.rows("sentence")
    [sentences] = problem.sentences(np.array([word]))
    sentences = sentences[index.held.values.take(rows.items.values.take(sentences))].astype(np.int64)
    slots, found = np.full(len(problem.words), -1, np.int32), np.empty((2, len(sentences) + 1), np.int64)
    slots[word] = 0
    find_positions(index.tokens.values, problem.words, slots, rows.starts.values, distinct(sentences), found)
    clauses, lines = np.unique(_clauses_at(problem, found[0, :-1]), return_inverse=True)

    def different(values: Ints) -> Ints:
        return np.bincount(distinct(np.sort(lines << 32 | values & 0xFFFFFFFF)) >> 32)

    items = rows.items.values.take(sentences)
    stories, days = (
        different(index.column("story")[items]),
        different(index.column("time")[items] // SECONDS_A_DAY),
    )
    # A clause, unlike a whole sentence, recurs on one day whenever many items report one event.
    return np.asarray(clauses[is_standing(stories, days) & (days > 1) & (clauses != 0)])


def _clauses_at(problem: Problem, positions: Ints) -> Ints:
    index, rows, clauses = problem.index, problem.index.rows("sentence"), np.zeros(len(positions), np.int64)
    text = index.tokens.values, problem.words, index.vocabulary.is_readable.values
    _hash_clauses(*text, rows.starts.values, rows.is_headline.values, positions, clauses)
    return clauses


@compiled("void(i4[], i4[], b1[], i8[], b1[], i8[], i8[])")
def _hash_clauses(
    tokens: Ints,
    words: Ints,
    is_readable: Flags,
    starts: Ints,
    is_headline: Flags,
    positions: Ints,
    clauses: Ints,
) -> None:
    """Hash the clause round each sorted position. A short one inside a sentence of the text gets 0."""
    end, clause = -1, 0
    for place, position in enumerate(positions):
        if position > end:
            sentence = np.searchsorted(starts, position, side="right") - 1
            start = end = position
            # A mark is word 0, and one ends every sentence.
            while start > starts[sentence] and words[tokens[start - 1]]:
                start -= 1
            while words[tokens[end]]:
                end += 1
            clause, is_outer = 0, start == starts[sentence] or end + 1 == starts[sentence + 1]
            if is_outer or is_headline[sentence] or end - start >= _LEAST_INNER_WORDS:
                for token in tokens[start:end]:
                    if is_readable[words[token]]:
                        clause = (clause + words[token]) * 0x5851F42D4C957F2D
        clauses[place] = clause
