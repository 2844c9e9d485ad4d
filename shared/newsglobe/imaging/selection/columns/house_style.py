"""Words that tell who wrote the matching text, and not what it is about."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.scans import find_rows
from newsglobe.imaging.index.search import find_phrases
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.selection.scope import rows_of
from newsglobe.imaging.solver.problem import INSIDE, OUTSIDE
from newsglobe.text.units import Unit
from newsglobe.text.words import words_of

# A house word is one that a source uses this many times as often as the others, in so many other rows.
_HOUSE_RATIO, _LEAST_HOUSE_ROWS = 6, 8
# The other sources share it if they attach it to the query at least this often, relative to that source.
_LEAST_SHARED = 1 / 4
_LEAST_EXPECTED_OF_OTHERS = 4
# With no other source to ask, it stays if the query makes it this much commoner in its own source.
_LEAST_LIFT_ALONE = 8
# Two sides' habits count once they differ by this ratio, and a word must then exceed them by as much.
_LEAST_RATIO = 1.25
_STANDARD_ERRORS = 1.64


class SourceHabits:
    """Knows how each source of a collection writes about everything else: the rows that are not `matches`.

    One serves all the images of a request. Sources are numbered in the order of their names.
    """

    def __init__(self, index: Index, unit: Unit, matches: Flags) -> None:
        self._index, self._unit, self._rows, self._matches = index, unit, index.rows(unit), matches
        self._counts: dict[int, Ints] = {}

    def house_words(self, seen: Occurrences) -> Flags:
        """Return which words are a source's own name, or a habit of one source that no other shares here."""
        sources, size = self._source_of_item.take(seen.items), len(self._names)
        is_house = self._in_own_name(seen, sources)
        if size == 1:
            return is_house
        inside = np.bincount(seen.slots * size + sources, minlength=len(seen.words) * size).reshape(-1, size)
        main = np.arange(len(inside)), inside.argmax(axis=1)

        def main_and_rest(counts: Ints, sizes: Ints) -> tuple[Floats, Floats, Floats, Floats]:
            own, own_size = counts[main], sizes[main[1]]
            return own / own_size.clip(1), own, counts.sum(axis=1) - own, sizes.sum() - own_size

        usual_rate, usual, elsewhere, other_rows = main_and_rest(self._usual(seen), self._sizes)
        is_habit = (usual >= _LEAST_HOUSE_ROWS) & (usual_rate * other_rows > _HOUSE_RATIO * (elsewhere + 1))
        rate, _, by_others, other_rows = main_and_rest(inside, self._by_source(seen.rows))
        expected = rate * other_rows
        is_alone = np.where(
            expected >= _LEAST_EXPECTED_OF_OTHERS,
            by_others < _LEAST_SHARED * expected,
            rate < _LEAST_LIFT_ALONE * usual_rate,
        )
        return is_house | (is_habit & is_alone)

    def explained(self, seen: Occurrences) -> Flags:
        """Return which words are commoner inside only as far as its sources always use them more."""
        problem = seen.problem
        if len(self._names) == 1:
            return np.zeros(len(seen.words), np.bool_)
        usual = self._usual(seen)
        # One made-up occurrence draws a source with little other text towards the common rate.
        rates = (usual + 1) / (self._sizes + (self._sizes.sum() + 1) / (usual.sum(axis=1)[:, None] + 1))
        sides = (self._by_source(np.flatnonzero(problem.marks == mark)) for mark in (INSIDE, OUTSIDE))
        habit = np.divide(*((rates * sizes).sum(axis=1) for sizes in sides))
        inside = problem.inside_counts.take(seen.words) + 0.5
        outside = problem.total_counts.take(seen.words) + 1 - inside
        needed = np.maximum(_LEAST_RATIO, np.exp(_STANDARD_ERRORS * np.sqrt(1 / inside + 1 / outside)))
        differs = habit * problem.outside / problem.inside > _LEAST_RATIO
        return np.asarray(differs & (inside / outside < habit * needed))

    @cached_property
    def _values(self) -> Ints:
        return np.flatnonzero(np.bincount(self._index.column("source")[self._index.held.values]))

    @cached_property
    def _names(self) -> list[str]:
        return sorted(self._index.values.strings[value] for value in self._values.tolist())

    @cached_property
    def _source_of_item(self) -> Ints:
        numbers = np.zeros(len(self._index.values), np.int32)
        numbers[self._index.values.numbers(self._names)] = np.arange(len(self._names))
        return numbers.take(self._index.column("source"))

    @cached_property
    def _background(self) -> Ints:
        return (rows_of(self._index, self._unit, self._index.held.values) & ~self._matches).astype(np.int32)

    @cached_property
    def _sizes(self) -> Ints:
        return self._by_source(np.flatnonzero(self._background))

    def _by_source(self, rows: Ints) -> Ints:
        sources = self._source_of_item.take(self._rows.items.values.take(rows))
        return np.bincount(sources, minlength=len(self._names))

    def _usual(self, seen: Occurrences) -> Ints:
        """Return, for each word and source, the background rows with a form of the word."""
        groups = [seen.problem.forms.get(word, [word]) for word in seen.words.tolist()]
        new = [(form,) for forms in groups for form in forms if form not in self._counts]
        found = find_phrases(self._index, self._index.vocabulary.words(paper=False), new)
        for (form,), sentences in zip(new, found, strict=True):
            rows = np.empty_like(sentences)
            size = find_rows(sentences, self._rows.row_of_sentence.values, self._background, True, rows)
            self._counts[form] = self._by_source(rows[:size])
        return np.array([sum(self._counts[form] for form in forms) for forms in groups])

    def _in_own_name(self, seen: Occurrences, sources: Ints) -> Flags:
        """Return which words stand mostly in the name of the source that wrote them."""
        problem, places = seen.problem, defaultdict(list)
        for source in np.flatnonzero(np.bincount(sources)).tolist():
            name = problem.words.take(self._index.vocabulary.find(words_of(self._names[source]))).tolist()
            # "The Guardian" also calls itself "Guardian Australia".
            name = name[1:] if name[1:] and len(problem.word(name[0])) <= 3 else name
            for place, word in enumerate(name):
                places[word].append((source, place, name))
        in_name, tokens = np.zeros(len(sources), np.bool_), self._index.tokens.values
        for slot, word in enumerate(seen.words.tolist()):
            for source, place, name in places.get(word, ()):
                own = np.flatnonzero((seen.slots == slot) & (sources == source))
                runs = tokens.take(seen.positions[own, None] + np.arange(len(name)) - place, mode="clip")
                in_name[own[(problem.words.take(runs) == name).all(axis=1)]] = True
        return 2 * seen.count(in_name) > seen.counts
