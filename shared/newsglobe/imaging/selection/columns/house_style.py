"""Words that tell who wrote the matching text, and not what it is about."""

from collections import defaultdict
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints, compiled
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import find_phrases
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.selection.scope import rows_of
from newsglobe.imaging.solver.problem import INSIDE, OUTSIDE, Problem
from newsglobe.messages.items import Unit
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
        self._name_words: dict[int, list[int]] = {}
        self._sides: WeakKeyDictionary[Problem, Ints] = WeakKeyDictionary()

    def house_words(self, seen: Occurrences) -> Flags:
        """Return which words are a source's own name, or a habit of one source that no other shares here."""
        sources, size = self._source_of_item.take(seen.items), len(self._names)
        is_house = self._in_own_name(seen, sources)
        if size == 1:
            return is_house
        inside = np.bincount(seen.slots * size + sources, minlength=len(seen.words) * size).reshape(-1, size)
        main, rows = inside.argmax(axis=1), self._by_source(seen.rows)
        own = inside.max(axis=1)
        rate = own / rows[main].clip(1)
        expected = rate * (rows.sum() - rows[main])
        can_ask = expected >= _LEAST_EXPECTED_OF_OTHERS
        # Counting a word in all other news is dear, and needless if the other sources share it.
        slots = np.flatnonzero(~can_ask | (seen.counts - own < _LEAST_SHARED * expected))
        counts, main = self._usual(seen.problem, seen.words[slots]), main[slots]
        usual = counts[np.arange(len(slots)), main]
        usual_rate, other_rows = usual / self._sizes[main].clip(1), self._sizes.sum() - self._sizes[main]
        is_habit = usual_rate * other_rows > _HOUSE_RATIO * (counts.sum(axis=1) - usual + 1)
        is_alone = can_ask[slots] | (rate[slots] < _LEAST_LIFT_ALONE * usual_rate)
        is_house[slots] |= is_habit & (usual >= _LEAST_HOUSE_ROWS) & is_alone
        return is_house

    def explained(self, seen: Occurrences) -> Flags:
        """Return which words are commoner inside only as far as its sources always use them more."""
        problem, is_explained = seen.problem, np.zeros(len(seen.words), np.bool_)
        if len(self._names) == 1:
            return is_explained
        sides = self._sides_of(problem)
        inside = problem.inside_counts.take(seen.words) + 0.5
        outside = problem.total_counts.take(seen.words) + 1 - inside
        needed = np.maximum(_LEAST_RATIO, np.exp(_STANDARD_ERRORS * np.sqrt(1 / inside + 1 / outside)))

        def is_enough(habit: Floats, slots: Ints) -> Flags:
            differs = habit * problem.outside / problem.inside > _LEAST_RATIO
            return np.asarray(differs & (inside[slots] / outside[slots] < habit * needed[slots]))

        # No habit gives a greater ratio than a word that only the most lopsided source uses.
        greatest = (sides[INSIDE] / sides[OUTSIDE].clip(1e-9)).max()
        slots = np.flatnonzero(is_enough(greatest, np.arange(len(inside))))
        usual = self._usual(problem, seen.words[slots])
        # One made-up occurrence draws a source with little other text towards the common rate.
        rates = (usual + 1) / (self._sizes + (self._sizes.sum() + 1) / (usual.sum(axis=1)[:, None] + 1))
        habit = (rates * sides[INSIDE]).sum(axis=1) / (rates * sides[OUTSIDE]).sum(axis=1)
        is_explained[slots] = is_enough(habit, slots)
        return is_explained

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
    def _source_of_row(self) -> Ints:
        return self._source_of_item.take(self._rows.items.values)

    @cached_property
    def _background(self) -> Ints:
        """The source of each row of other news, and one past the last source for any other row."""
        is_other = rows_of(self._index, self._unit, self._index.held.values) & ~self._matches
        return np.where(is_other, self._source_of_row, np.int32(len(self._names)))

    @cached_property
    def _sizes(self) -> Ints:
        return np.bincount(self._background, minlength=len(self._names) + 1)[:-1]

    def _by_source(self, rows: Ints) -> Ints:
        return np.bincount(self._source_of_row.take(rows), minlength=len(self._names))

    def _sides_of(self, problem: Problem) -> Ints:
        """Return a problem's rows by mark and source."""
        if problem not in self._sides:
            self._sides[problem] = np.zeros((INSIDE + 1, len(self._names)), np.int64)
            _count_pairs(problem.marks, self._source_of_row, self._sides[problem])
        return self._sides[problem]

    def _usual(self, problem: Problem, words: Ints) -> Ints:
        """Return, for each word and source, the rows of other news with a form of the word."""
        groups = [problem.forms.get(word, [word]) for word in words.tolist()]
        new = [(form,) for forms in groups for form in forms if form not in self._counts]
        found = find_phrases(self._index, self._index.vocabulary.words(paper=False), new)
        for (form,), sentences in zip(new, found, strict=True):
            self._counts[form] = np.zeros(len(self._names) + 1, np.int64)
            _count_rows(sentences, self._rows.row_of_sentence.values, self._background, self._counts[form])
        counts = np.zeros((len(groups), len(self._names) + 1), np.int64)
        for row, forms in zip(counts, groups, strict=True):
            for form in forms:
                row += self._counts[form]
        return counts[:, :-1]

    def _words_of_name(self, source: int) -> list[int]:
        if source not in self._name_words:
            vocabulary = self._index.vocabulary
            name = vocabulary.find(words_of(self._names[source]))
            # "The Guardian" also calls itself "Guardian Australia".
            self._name_words[source] = (
                name[1:] if name[1:] and len(vocabulary.strings[name[0]]) <= 3 else name
            )
        return self._name_words[source]

    def _in_own_name(self, seen: Occurrences, sources: Ints) -> Flags:
        """Return which words stand mostly in the name of the source that wrote them."""
        problem, places = seen.problem, defaultdict(list)
        for source in np.flatnonzero(np.bincount(sources)).tolist():
            name = problem.words.take(self._words_of_name(source)).tolist()
            for place, word in enumerate(name):
                places[word].append((source, place, name))
        in_name, tokens = np.zeros(len(sources), np.bool_), self._index.tokens.values
        for slot, word in enumerate(seen.words.tolist()):
            for source, place, name in places.get(word, ()):
                own = np.flatnonzero((seen.slots == slot) & (sources == source))
                runs = tokens.take(seen.positions[own, None] + np.arange(len(name)) - place, mode="clip")
                in_name[own[(problem.words.take(runs) == name).all(axis=1)]] = True
        return 2 * seen.count(in_name) > seen.counts


@compiled("void(i4[], i4[], i8[:, ::1])")
def _count_pairs(marks: Ints, sources: Ints, counts: Ints) -> None:
    for row in range(len(marks)):
        if marks[row]:
            counts[marks[row], sources[row]] += 1


@compiled("void(i4[], i4[], i4[], i8[])")
def _count_rows(sentences: Ints, row_of_sentence: Ints, sources: Ints, counts: Ints) -> None:
    """Count the rows of these sorted sentences by source, each once."""
    last = -1
    for sentence in sentences:
        row = row_of_sentence[np.uint32(sentence)]
        counts[np.uint32(sources[np.uint32(row)])] += row != last
        last = row
