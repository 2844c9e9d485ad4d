"""Words that stand in a publisher's fixed text: a closing line, or a label such as "Exclusive:"."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled, is_among
from newsglobe.imaging.index.search import distinct, sentences_of_words
from newsglobe.imaging.selection.columns.occurrences import Occurrences, locate
from newsglobe.imaging.selection.matches import SECONDS_A_DAY
from newsglobe.imaging.solver.problem import INSIDE, Problem
from newsglobe.text.standing_lines import is_standing

_LEAST_SHARE = 0.6
# A word stays if it also stands out elsewhere, as "war" does beside the label "War in Ukraine:".
_LEAST_ELSEWHERE, _LEAST_SHARE_ELSEWHERE, _LEAST_LIFT = 20, 0.2, 5
# A shorter clause in the middle of a sentence is as likely a name between commas.
_LEAST_INNER_WORDS = 5
# Of a word with more uses than this, the matches and a sample of the rest show the lines that matter.
_USES_READ = 4000
_SLOT_BITS = 10


def in_standing_lines(seen: Occurrences) -> Flags:
    """Return which words stand mostly in clauses that the collection repeats word for word.

    A clause runs from one punctuation mark to the next. Its numbers may change.
    """
    clauses = _clauses_at(seen.problem, seen.positions, seen.sentences)
    # Equal numbers sort together, and the low bits say whose they are.
    pairs = np.sort((clauses << _SLOT_BITS | seen.slots)[clauses != 0])
    is_same = np.diff(pairs) == 0
    repeated = pairs[np.append(is_same, False) | np.append(False, is_same)] if len(pairs) else pairs
    is_suspect = np.bincount(repeated % 2**_SLOT_BITS, minlength=len(seen.words)) > _LEAST_SHARE * seen.counts
    problem = seen.problem
    outside_rates = (problem.total_counts[seen.words] - problem.inside_counts[seen.words]) / problem.outside
    for slot in np.flatnonzero(is_suspect).tolist():
        own = clauses[seen.slots == slot]
        standing = _standing_clauses(problem, int(seen.words[slot]))
        elsewhere = np.count_nonzero(~is_among(own, standing))
        by_chance = outside_rates[slot] * len(seen.rows)
        stands_out = elsewhere >= max(
            _LEAST_ELSEWHERE, _LEAST_LIFT * by_chance, _LEAST_SHARE_ELSEWHERE * len(own)
        )
        is_suspect[slot] = not stands_out and elsewhere < (1 - _LEAST_SHARE) * len(own)
    return is_suspect


def _standing_clauses(problem: Problem, word: int) -> Ints:
    """Return the hashes of the standing lines that have this word, anywhere in the collection."""
    index, item_rows = problem.index, problem.index.rows("item")
    [sentences] = sentences_of_words(index, False, [problem.forms_in_index(word)])
    sentences = sentences[index.held.values.take(item_rows.holding(sentences))]
    if len(sentences) > _USES_READ:
        keys = index.column("key").take(item_rows.holding(sentences))
        sentences = sentences[(keys % len(sentences) < _USES_READ) | (problem.marks_of(sentences) == INSIDE)]
    positions, *_ = locate(problem, np.array([word]), distinct(sentences).astype(np.int64), len(sentences))
    clauses, lines = np.unique(_clauses_at(problem, positions, sentences), return_inverse=True)

    def different(values: Ints) -> Ints:
        return np.bincount(distinct(np.sort(lines << 32 | values & 0xFFFFFFFF)) >> 32)

    items = item_rows.holding(sentences)
    stories, days = (
        different(index.column("story")[items]),
        different(index.column("time")[items] // SECONDS_A_DAY),
    )
    # A clause, unlike a whole sentence, recurs on one day whenever many items report one event.
    return np.asarray(clauses[is_standing(stories, days) & (days > 1) & (clauses != 0)])


def _clauses_at(problem: Problem, positions: Ints, sentences: Ints) -> Ints:
    index, rows, clauses = problem.index, problem.index.rows("sentence"), np.zeros(len(positions), np.int64)
    text = index.tokens.values, index.vocabulary.words(paper=False), index.vocabulary.is_readable.values
    bounds = rows.starts.values.take(sentences), rows.starts.values.take(sentences + 1)
    _hash_clauses(*text, positions, *bounds, rows.is_headline.values.take(sentences), clauses)
    return clauses


@compiled("void(i4[], i4[], b1[], i8[], i8[], i8[], b1[], i8[])")
def _hash_clauses(
    tokens: Ints,
    words: Ints,
    is_readable: Flags,
    positions: Ints,
    starts: Ints,
    ends: Ints,
    is_headline: Flags,
    clauses: Ints,
) -> None:
    """Hash the clause round each sorted position, given its sentence. A short one inside the text gets 0."""
    end, clause = -1, 0
    for place, position in enumerate(positions):
        if position > end:
            start = end = position
            # A mark is word 0, and one ends every sentence.
            while start > starts[place] and words[np.uint32(tokens[np.uint64(start - 1)])]:
                start -= 1
            while words[np.uint32(tokens[np.uint64(end)])]:
                end += 1
            clause, is_outer = 0, start == starts[place] or end + 1 == ends[place]
            if is_outer or is_headline[place] or end - start >= _LEAST_INNER_WORDS:
                for at in range(np.uint64(start), np.uint64(end)):
                    word = words[np.uint32(tokens[at])]
                    mixed = (clause + word) * 0x5851F42D4C957F2D
                    clause = mixed if is_readable[np.uint32(word)] else clause
        clauses[place] = clause
