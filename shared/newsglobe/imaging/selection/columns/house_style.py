"""Words that tell who wrote the matching text, and not what it is about."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints, compiled, gather
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.search import sentences_of_words
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.selection.sampling import MOST_TOKENS, GroupedRows
from newsglobe.imaging.selection.scope import rows_of
from newsglobe.imaging.solver.problem import Problem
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
_SAMPLE_TOKENS = 1_000_000


class SourceHabits:
    """Knows how each source of a collection writes about everything else: the rows that are not `matches`.

    One serves all the images of a request.
    """

    def __init__(self, index: Index, unit: Unit, matches: Flags) -> None:
        self._index, self._unit, self._matches = index, unit, matches
        self._name_words: dict[int, list[int]] = {}

    @cached_property
    def _other(self) -> "_OtherNews":
        return _OtherNews(self._index, self._unit, self._matches)

    def house_words(self, seen: Occurrences) -> Flags:
        """Return which words are a source's own name, or a habit of one source that no other shares here."""
        other = self._other
        sources, size = other.sources_of(seen.items), len(other.names)
        is_house = self._in_own_name(seen, sources)
        if size == 1:
            return is_house
        inside = np.bincount(seen.slots * size + sources, minlength=len(seen.words) * size).reshape(-1, size)
        main, rows = inside.argmax(axis=1), other.by_source(seen.rows)
        own = inside.max(axis=1)
        rate = own / rows[main].clip(1)
        expected = rate * (rows.sum() - rows[main])
        can_ask = expected >= _LEAST_EXPECTED_OF_OTHERS
        # Counting a word in all other news is dear, and needless if the other sources share it.
        slots = np.flatnonzero(~can_ask | (seen.counts - own < _LEAST_SHARED * expected))
        counts, main = other.usual(seen.problem, seen.words[slots]), main[slots]
        usual = counts[np.arange(len(slots)), main]
        usual_rate, other_rows = usual / other.sizes[main].clip(1), other.sizes.sum() - other.sizes[main]
        is_habit = usual_rate * other_rows > _HOUSE_RATIO * (counts.sum(axis=1) - usual + 1)
        is_alone = can_ask[slots] | (rate[slots] < _LEAST_LIFT_ALONE * usual_rate)
        is_house[slots] |= is_habit & (usual >= _LEAST_HOUSE_ROWS) & is_alone
        return is_house

    def explained(self, seen: Occurrences) -> Flags:
        """Return which words are commoner inside only as far as its sources always use them more."""
        problem, other, is_explained = seen.problem, self._other, np.zeros(len(seen.words), np.bool_)
        if len(other.names) == 1:
            return is_explained
        within = other.by_source(problem.inside_rows)
        without = np.bincount(other.sources_of(problem.items), minlength=len(within)) - within
        inside = problem.inside_counts.take(seen.words) + 0.5
        outside = problem.total_counts.take(seen.words) + 1 - inside
        needed = np.maximum(_LEAST_RATIO, np.exp(_STANDARD_ERRORS * np.sqrt(1 / inside + 1 / outside)))

        def is_enough(habit: Floats, slots: Ints) -> Flags:
            differs = habit * problem.outside / problem.inside > _LEAST_RATIO
            return np.asarray(differs & (inside[slots] / outside[slots] < habit * needed[slots]))

        # No habit gives a greater ratio than a word that only the most lopsided source uses.
        greatest = (within / without.clip(1e-9)).max()
        slots = np.flatnonzero(is_enough(greatest, np.arange(len(inside))))
        usual = other.usual(problem, seen.words[slots])
        # One made-up occurrence draws a source with little other text towards the common rate.
        rates = (usual + 1) / (other.sizes + (other.sizes.sum() + 1) / (usual.sum(axis=1)[:, None] + 1))
        habit = (rates * within).sum(axis=1) / (rates * without).sum(axis=1)
        is_explained[slots] = is_enough(habit, slots)
        return is_explained

    def _words_of_name(self, source: int) -> list[int]:
        if source not in self._name_words:
            vocabulary = self._index.vocabulary
            name = vocabulary.find(words_of(self._other.names[source]))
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


class _OtherNews:
    """Counts words by source in the rows that are not `matches` or, if those are very many, in a sample.

    Sources are numbered in the order of their `names`, and `sizes` has the rows of each that are counted.
    """

    def __init__(self, index: Index, unit: Unit, matches: Flags) -> None:
        self._index, self._rows, held = index, index.rows(unit), rows_of(index, unit, index.held.values)
        rows = GroupedRows(index, unit, (held & matches, held & ~matches), "source")
        self.names = sorted(index.values.strings[n] for n in np.flatnonzero(rows.sizes.any(axis=0)).tolist())
        self._numbers = np.zeros(len(index.values), np.int32)
        self._numbers[index.values.numbers(self.names)] = np.arange(len(self.names))
        self._is_sample, rates = rows.tokens[1].sum() > MOST_TOKENS, np.ones(rows.sizes.shape)
        if self._is_sample:
            # A source gets an equal share of the sample or, if that is more, its share of the matches.
            shares = np.maximum(rows.sizes[0] / rows.sizes[0].sum(), 1 / len(self.names))
            rates[0], rates[1] = 0, _SAMPLE_TOKENS * shares / rows.tokens[1].clip(1)
        _, self._counted = rows.sample(rates)
        self._unit, self.sizes = unit, self.by_source(self._counted)
        self._counts: dict[int, Ints] = {}

    def sources_of(self, items: Ints) -> Ints:
        """Return the source of each item."""
        return gather(self._numbers, gather(self._index.column("source"), items))

    def by_source(self, rows: Ints) -> Ints:
        """Return how many of these rows each source has."""
        return np.bincount(self.sources_of(self._rows.items.values.take(rows)), minlength=len(self.names))

    def usual(self, problem: Problem, words: Ints) -> Ints:
        """Return, for each word and source, the rows with a form of the word."""
        groups = list(map(problem.forms_in_index, words.tolist()))
        if new := [[form] for forms in groups for form in forms if form not in self._counts]:
            for [form], sentences in zip(
                new, sentences_of_words(self._index, False, new, self._part), strict=True
            ):
                self._counts[form] = np.zeros(len(self.names) + 1, np.int64)
                _count_rows(self._rows.holding(sentences), self._marks, self._counts[form])
        counts = np.zeros((len(groups), len(self.names) + 1), np.int64)
        for row, forms in zip(counts, groups, strict=True):
            for form in forms:
                row += self._counts[form]
        return counts[:, 1:]

    @cached_property
    def _part(self) -> IndexPart | None:
        return IndexPart.if_small(self._index, self._unit, False, self._counted) if self._is_sample else None

    @cached_property
    def _marks(self) -> Ints:
        """One more than the source of each row that is counted, and 0 for any other."""
        marks = np.zeros(len(self._rows), np.int32)
        marks[self._counted] = 1 + self.sources_of(self._rows.items.values.take(self._counted))
        return marks


@compiled("void(i4[], i4[], i8[])")
def _count_rows(rows: Ints, sources: Ints, counts: Ints) -> None:
    """Count these sorted rows by source, each once."""
    last = -1
    for row in rows:
        counts[np.uint32(sources[np.uint32(row)])] += row != last
        last = row
