"""Which terms are names, by the paper's two tests: capitalisation, and joining."""

from itertools import pairwise, repeat

import numpy as np
from numpy.typing import NDArray

from newsglobe.newsmap.learning.arrays import Flags, Floats, Integers, keys_of
from newsglobe.newsmap.learning.table import Statistic, TermTable

# The standard score for p < 0.001, two-sided.
JOINING_Z = 3.2905


def is_capitalised(statistics: NDArray[np.int32]) -> Flags:
    """Capitalised more often than not. A word that is never in lower case, as in Japanese, passes."""
    lower = statistics[:, Statistic.lower]
    return np.asarray((lower == 0) | (statistics[:, Statistic.capitalised] > lower))


def association(together: Floats, first: Floats, second: Floats, pairs: float) -> Floats:
    """Blaheta and Johnson's test for two words: the log-linear interaction over its standard error.

    Of all `pairs`, `first` start with the first word, `second` end with the second, and `together` do both.
    """
    cells = np.array([together, first - together, second - together, pairs - first - second + together]) + 0.5
    interaction = np.log(cells[0] * cells[3] / (cells[1] * cells[2]))
    return np.asarray(interaction / np.sqrt((1 / cells).sum(axis=0)))


def is_joined(table: TermTable, rows: Integers, unit: int = 1) -> Flags:
    """Whether each of these sequences is one name: each of its words is associated with the next.

    An occurrence adds `unit` to the table's counts.
    """
    sequences: list[str] = table.terms[rows].tolist()
    is_pair = np.fromiter(map(str.count, sequences, repeat(" ")), np.int64, len(rows)) == 1
    pairs = table.terms[rows[is_pair]].tolist()
    joined = np.zeros(len(rows), bool)
    if not pairs:
        return joined
    words = table.find(keys_of(" ".join(pairs).split(" ")))[0]
    together = table.statistics[rows[is_pair], Statistic.uses] / unit
    first = table.statistics[words[::2], Statistic.followed] / unit
    second = table.statistics[words[1::2], Statistic.preceded] / unit
    all_pairs = table.statistics[table.totals_row, Statistic.uses] / unit
    joined[is_pair] = association(together, first, second, all_pairs) > JOINING_Z
    links = set(table.terms[rows[joined]].tolist())
    for position in np.flatnonzero(~is_pair).tolist():
        joined[position] = links.issuperset(map(" ".join, pairwise(sequences[position].split(" "))))
    return joined
