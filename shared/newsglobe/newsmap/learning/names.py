"""Which terms are names, by the paper's two tests: capitalisation, and joining."""

from itertools import chain, pairwise, repeat

import numpy as np
from numpy.typing import NDArray

from newsglobe.newsmap.learning.arrays import Flags, Floats, Integers, is_among, keys_of, largest
from newsglobe.newsmap.learning.scores import cell_excess
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.text.languages import language_rules

# The standard score for p < 0.001, two-sided.
JOINING_Z = 3.2905
# Without capitals to go by, a name's items must be this far from the stream's mix towards one country.
_LEAST_EXCESS = 0.35


def is_capitalised(statistics: NDArray[np.int32]) -> Flags:
    """Return which terms are capitalised more often than not. One that is never in lower case passes."""
    lower = statistics[:, Statistic.lower]
    return np.asarray((lower == 0) | (statistics[:, Statistic.capitalised] > lower))


def names_among(table: TermTable, language: str) -> Flags:
    """Return which rows of a dictionary's table are names.

    Where capitals do not show names, a name is a word that could be one and points clearly to one country.
    """
    could_be = is_capitalised(table.statistics)
    could_be[table.totals_rows] = False
    if language_rules(language).capitals_show_names:
        return could_be
    return could_be & (largest(table.cell_rows, cell_excess(table), len(could_be)) >= _LEAST_EXCESS)


def association(together: Floats, first: Floats, second: Floats, pairs: Floats | float) -> Floats:
    """Return Blaheta and Johnson's test for two words: the log-linear interaction over its standard error.

    Of all `pairs`, `first` start with the first word, `second` end with the second, and `together` do both.
    """
    cells = np.array([together, first - together, second - together, pairs - first - second + together]) + 0.5
    interaction = np.log(cells[0] * cells[3] / (cells[1] * cells[2]))
    return np.asarray(interaction / np.sqrt((1 / cells).sum(axis=0)))


def is_joined(table: TermTable, rows: Integers, unit: int = 1) -> Flags:
    """Return whether each of these sequences is one name: each of its words is associated with the next.

    The rows come in rising order. An occurrence adds `unit` to the table's counts.
    """
    sequences: list[str] = table.terms[rows].tolist()
    is_pair = np.fromiter(map(str.count, sequences, repeat(" ")), np.int64, len(rows)) == 1
    pairs = table.terms[rows[is_pair]].tolist()
    joined = np.zeros(len(rows), bool)
    if not pairs:
        return joined
    lag = table.lag_of(rows)
    words = table.find(keys_of(" ".join(pairs).split(" ")), np.repeat(lag[is_pair], 2))[0]
    together = table.statistics[rows[is_pair], Statistic.uses] / unit
    first = table.statistics[words[::2], Statistic.followed] / unit
    second = table.statistics[words[1::2], Statistic.preceded] / unit
    all_pairs = table.totals(Statistic.uses)[lag[is_pair]] / unit
    joined[is_pair] = association(together, first, second, all_pairs) > JOINING_Z
    longer = np.flatnonzero(~is_pair)
    links = [list(map(" ".join, pairwise(sequences[position].split(" ")))) for position in longer.tolist()]
    of_link = np.repeat(longer, list(map(len, links)))
    is_link = is_among(keys_of(list(chain(*links))) + lag[of_link], table.keys[rows[joined]])
    joined[longer] = True
    joined[of_link[~is_link]] = False
    return joined
