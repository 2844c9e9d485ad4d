"""Newsmap as published: names only, scored over the window, and the country with the highest mean score."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from newsglobe.newsmap.labelling.evidence import MOST_EVIDENCE
from newsglobe.newsmap.labelling.label import Label
from newsglobe.newsmap.learning.arrays import Floats
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.names import is_capitalised, is_joined
from newsglobe.newsmap.learning.table import TermTable

# The paper leaves smoothing open. Its TermTable 1 has scores near 20, so it cannot have added much.
SMOOTHING = 0.01
_MOST_COUNTRIES = 5


class NameCounts:
    """Counts how often each name occurs in all items, and in the items with each country's seed."""

    def __init__(self) -> None:
        self.overall: Counter[str] = Counter()
        self.inside: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, names: Sequence[str], countries: Iterable[str]) -> None:
        """Count one item's names under its seed countries."""
        self.overall.update(names)
        for country in countries:
            self.inside[country].update(names)


class PaperDictionary:
    """Scores a name as log(F11 / F1.) - log(F01 / F0.). As in the R package, F0 is over all other items."""

    def __init__(self, days: Sequence[NameCounts], smoothing: float = SMOOTHING) -> None:
        self._days, self._smoothing = days, smoothing
        self.countries = sorted({country for day in days for country, names in day.inside.items() if names})
        self.names = set(chain.from_iterable(day.overall for day in days))

    def scores(self, names: Sequence[str]) -> Floats:
        """Return the scores, with a row for each name and a column for each country."""
        row = {name: position for position, name in enumerate(names)}
        inside, inside_total = np.zeros((len(names), len(self.countries))), np.zeros(len(self.countries))
        overall, total = np.zeros(len(names)), 0
        for day in self._days:
            overall += [day.overall.get(name, 0) for name in names]
            total += day.overall.total()
            for column, country in enumerate(self.countries):
                if counts := day.inside.get(country):
                    shared = counts.keys() & row.keys()
                    inside[[row[name] for name in shared], column] += [counts[name] for name in shared]
                    inside_total[column] += counts.total()
        added = self._smoothing * len(self.names)
        rate_inside = (inside + self._smoothing) / (inside_total + added)
        rate_outside = (overall[:, None] - inside + self._smoothing) / (total - inside_total + added)
        return np.asarray(np.log(rate_inside / rate_outside))

    def score_items(self, items: Sequence[Sequence[str]]) -> list[tuple[list[str], Floats]]:
        """Return each item's known names, and their rows of scores."""
        known = [[name for name in names if name in self.names] for names in items]
        row = {name: position for position, name in enumerate(dict.fromkeys(chain.from_iterable(known)))}
        scores = self.scores(list(row))
        return [(names, scores[[row[name] for name in names]]) for names in known]

    def label(self, items: Sequence[Sequence[str]]) -> list[Label]:
        """Return each item's label. Its confidence is the score's logistic function, and not calibrated."""
        return [self._label(names, scores) for names, scores in self.score_items(items)]

    def _label(self, names: list[str], scores: Floats) -> Label:
        if not scores.size:
            return Label(None, 0.0, [], [], 0.0, len(names))
        means = scores.mean(axis=0)
        best, *others = np.argsort(-means, kind="stable")[:_MOST_COUNTRIES].tolist()
        countries = [
            self.countries[column] for column in (best, *(other for other in others if means[other] > 0))
        ]
        strongest = dict.fromkeys(names[row] for row in np.argsort(-scores[:, best], kind="stable").tolist())
        score = float(means[best])
        confidence = round(float(1 / (1 + np.exp(-score))), 3)
        return Label(countries[0], confidence, countries, list(strongest)[:MOST_EVIDENCE], score, len(names))


def names_in(batch: AnalysisBatch, table: TermTable) -> list[list[str]]:
    """Return each item's names in capitals: joined sequences, and words that are mostly capitalised."""
    rows, is_known = table.find(batch.keys)
    pairs = batch.phrases[0]
    known_pairs = np.unique(pairs.term[is_known[pairs.term]])
    is_name = is_capitalised(table.statistics[rows]) & is_known
    is_name[known_pairs] = is_joined(table, rows[known_pairs])
    joins_next = np.zeros(len(batch.term), bool)
    joins_next[pairs.start] = is_name[pairs.term]
    starts = np.flatnonzero(~np.roll(joins_next, 1))
    lengths = np.diff(starts, append=len(joins_next))
    is_kept = (lengths > 1) | (is_name[batch.term] & (batch.term > 0) & ~batch.is_lower)[starts]
    names: list[list[str]] = [[] for _ in range(batch.size)]
    starts, lengths = starts[is_kept], lengths[is_kept]
    for item, name in zip(batch.item[starts].tolist(), batch.spellings(starts, lengths), strict=True):
        names[item].append(name.upper())
    return names
