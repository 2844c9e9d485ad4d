"""One query's classification problem: the paper's X and y, read from the index without being built."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import islice, product
from typing import TYPE_CHECKING, Self

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.index.scans import (
    count_inside,
    count_words,
    flag_words,
    sum_by_word,
    sum_rows,
    to_places,
)
from newsglobe.imaging.index.search import sentences_of_run, sentences_of_words
from newsglobe.imaging.index.subvocabulary import Subvocabulary
from newsglobe.messages.items import Unit
from newsglobe.text.units import split_units

if TYPE_CHECKING:
    from scipy.sparse import csr_array

LEFT_OUT, OUTSIDE, INSIDE = range(3)

# Fractions are summed as integers of this scale, so that their order cannot change the sum.
_FIXED_POINT = 2.0**36
_MOST_PHRASE_FORMS = 50


class Problem:
    """Each row of the unit is marked LEFT_OUT, OUTSIDE or INSIDE the query.

    A column is a word of the problem's own `vocabulary` or, numbered after those, a phrase. An entry is a
    count in the paper's method, and 0 or 1 by default. The problem holds only until the index next changes.
    """

    total_counts: Ints
    inside_counts: Ints
    """Each column's sum in all rows, and in the inside ones."""
    inside_items: Ints

    def __init__(
        self,
        index: Index,
        unit: Unit,
        sides: tuple[Ints, Ints],
        part: IndexPart | None,
        *,
        paper: bool,
        every_word: bool,
        outside_weight: float = 1.0,
    ) -> None:
        """`sides` are the rows inside and outside, in order, and a `part` must have them all.

        The vocabulary has the words of the inside rows or, with `every_word`, of the outside ones too.
        """
        self.index, self.unit, self.paper, self.unit_rows = index, unit, paper, index.rows(unit)
        self.part, self._outside_weight = part, outside_weight
        self._totals = part.totals if part else index.totals(unit, paper)
        is_used = self._totals > 0 if every_word else np.zeros(len(self._totals), np.bool_)
        text = index.tokens.values, index.vocabulary.words(paper), self.unit_rows.starts.values
        flag_words(*text, sides[0], is_used)
        self.vocabulary = Subvocabulary(index.vocabulary, is_used)
        self.words = self.vocabulary.words(paper)
        """The column of each spelling of the index."""
        self.phrases: list[tuple[int, ...]] = []
        self.forms: dict[int, list[int]] = {}
        """For a word that stands for several forms, all of them; it is the first."""
        self._sentences: dict[int, Ints] = {}
        self._keys: dict[int, str] = {}
        self._take_rows(*sides)
        self.columns: Ints = np.empty(0, np.int64)
        """The columns that a scheme may choose from."""
        self.rejects: Callable[[Ints], Flags] = lambda columns: np.zeros(len(columns), np.bool_)
        """Says which chosen columns fail a test that is too dear to run on all of them."""

    def count_words(self, rows: Ints) -> Ints:
        """Return, for each word, its occurrences in these rows, and the rows and the items that have one."""
        counts = np.zeros((len(self.vocabulary), 4), np.int32)
        starts, items = self.unit_rows.starts.values, self.unit_rows.items.values.take(rows)
        count_words(self.index.tokens.values, self.words, starts, rows, items, counts)
        return counts

    def share_inside(self, columns: Ints | int) -> Floats:
        """Return the share of each column's sum that is inside, as it would be without sampling."""
        inside = self.inside_counts[columns]
        return np.asarray(inside / (inside + self._outside_weight * (self.total_counts[columns] - inside)))

    def subset(self, rows: Ints) -> Self:
        """Return the same problem on some of its `rows`, with the same column numbers."""
        some, rows = copy(self), np.sort(rows)
        some._take_rows(*(rows[self._marks[rows] == mark] for mark in (INSIDE, OUTSIDE)))
        some.columns = self.columns[some.total_counts[self.columns] > 0]
        return some

    def merge_forms(self, groups: Sequence[list[int]]) -> None:
        """Count each group of words as its first. This must come before those words' entries are read."""
        if not (groups := [forms for forms in groups if forms[1:]]):
            return
        firsts, first_of = (
            np.array([forms[0] for forms in groups]),
            np.arange(len(self.vocabulary), dtype=np.int32),
        )
        for forms in groups:
            self.forms[forms[0]], first_of[forms] = forms, forms[0]
            self.inside_occurrences[forms[0]] = self.inside_occurrences[forms].sum()
        merged_words = [word for forms in groups for word in self.forms_in_index(forms[0])[1:]]
        spellings = self.index.vocabulary.preprocessing(self.paper).spellings_of_words(merged_words)
        self.words[spellings] = first_of.take(self.words.take(spellings))
        self.total_counts[firsts], self.inside_counts[firsts], self.inside_items[firsts] = self._count(firsts)

    def add_phrases(self, phrases: Sequence[tuple[int, ...]]) -> Ints:
        """Give each phrase a column, and return those."""
        first = len(self.total_counts)
        self.phrases += phrases
        columns = np.arange(first, first + len(phrases))
        totals, inside, items = self._count(columns)
        self.total_counts = np.append(self.total_counts, totals)
        self.inside_counts = np.append(self.inside_counts, inside)
        self.inside_items = np.append(self.inside_items, items)
        return columns

    def word(self, column: int) -> str:
        """Return a column's key, with a space between the words of a phrase."""
        if column not in self._keys:
            self._keys[column] = " ".join(map(self.vocabulary.__getitem__, self.words_of(column)))
        return self._keys[column]

    def best(self, columns: Ints, scores: Floats, count: int) -> Ints:
        """Return the columns with the highest scores, in order. Ties go by the alphabet."""
        if len(columns) > count:
            high = scores >= np.partition(scores, -count)[-count]
            columns, scores = columns[high], scores[high]
        words = columns[columns < len(self.vocabulary)]
        self._keys.update(zip(words.tolist(), self.vocabulary.strings(words), strict=True))
        ranked = sorted(
            zip((-scores).tolist(), map(self.word, columns.tolist()), columns.tolist(), strict=True)
        )
        return np.array([column for _, _, column in ranked[:count]], np.int64)

    def entries(self, columns: Ints) -> list[Ints]:
        """Return the places in `rows` of each column's rows, each as often as its entry says."""
        if missing := [column for column in columns.tolist() if column not in self._entries]:
            self._entries.update(zip(missing, map(self._places_of, self.sentences(missing)), strict=True))
        return [self._entries[column] for column in columns.tolist()]

    def sentences(self, columns: list[int]) -> list[Ints]:
        """Return, for each column, the sentence of each occurrence: in the part, or else in the index."""
        if missing := [column for column in columns if column not in self._sentences]:
            self._sentences.update(zip(missing, self.find(list(map(self.words_of, missing))), strict=True))
        return [self._sentences[column] for column in columns]

    def find(self, runs: Sequence[Sequence[int]]) -> list[Ints]:
        """Return the same for each word, or run of words with no mark between."""
        rarest = [self.forms_in_index(min(run, key=self.total_counts.item)) for run in runs]
        found = zip(runs, sentences_of_words(self.index, self.paper, rarest, self.part), strict=True)
        return [
            sentences_of_run(self.index, self.words, run, some) if run[1:] else some for run, some in found
        ]

    def forms_in_index(self, word: int) -> list[int]:
        """Return the numbers that a word's forms have in the index's vocabulary."""
        return list(map(self.vocabulary.in_whole.item, self.forms.get(word, (word,))))

    def marks_of(self, sentences: Ints) -> Ints:
        """Return the mark of the row that each sentence lies in."""
        return self._marks.take(self.unit_rows.holding(sentences))

    def weigh_by_rows(self, groups: Ints, values: Floats) -> Floats:
        """Return Xᵀv over `columns`, where each of `rows` has its group's value as v. Rows of 0 go unread."""
        whole = np.rint(values * _FIXED_POINT).astype(np.int64)
        read = np.flatnonzero((whole != 0).take(groups))
        sums = self._sum_rows(self.rows.take(read), whole.take(groups.take(read))) / _FIXED_POINT
        phrases = self.weigh_by_columns(groups, values, len(sums) + np.arange(len(self.phrases)))
        return np.append(sums, phrases)[self.columns]

    def weigh_by_columns(self, groups: Ints, values: Floats, columns: Ints) -> Floats:
        """Return the same for a few columns, from their entries."""
        whole = np.rint(values * _FIXED_POINT).astype(np.int64)
        return np.array([sum_rows(rows, groups, whole) / _FIXED_POINT for rows in self.entries(columns)])

    def matrix(self, columns: Ints | None = None) -> "csr_array":
        """Return X itself: `rows` by these columns, or by all that a scheme may choose from."""
        from scipy.sparse import csc_array

        entries = self.entries(self.columns if columns is None else columns)
        places = np.concatenate([np.empty(0, np.int32), *entries])
        starts = np.cumsum([0, *map(len, entries)], dtype=np.int32)
        shape = (len(self.rows), len(entries))
        counts = csc_array((np.ones(len(places)), places, starts), shape)
        counts.sum_duplicates()
        return counts.tocsr()

    def text(self, row: int) -> str:
        """Return a row as it was published."""
        items = self.unit_rows.items.values
        texts = split_units(self.index.item(items[row]), self.unit)
        first = int(items.searchsorted(items[row]))
        skips_headline = self.unit == "paragraph" and bool(self.unit_rows.is_headline.values[first])
        return texts[row - first - skips_headline]

    def _places_of(self, sentences: Ints) -> Ints:
        places = self.unit_rows.holding(sentences)
        return places[: to_places(places, self._place_of_row, not self.paper)]

    def words_of(self, column: int) -> tuple[int, ...]:
        """Return the one word, or the words of the phrase, that a column stands for."""
        return (column,) if column < len(self.vocabulary) else self.phrases[column - len(self.vocabulary)]

    def forms_of(self, column: int) -> list[tuple[str, ...]]:
        """Return the keys that a column's words may have, the commonest forms first."""
        strings = self.vocabulary
        slots = [[strings[form] for form in self.forms.get(word, [word])] for word in self.words_of(column)]
        return list(islice(product(*slots), _MOST_PHRASE_FORMS if slots[1:] else None))

    def _count(self, columns: Ints) -> Ints:
        """Return the columns' sums in all rows, their sums in the matching rows, and their matching items."""
        counts = [(len(some), *count_inside(some, self.labels, self.items)) for some in self.entries(columns)]
        return np.array(counts, np.int32).reshape(-1, 3).T

    def _take_rows(self, inside: Ints, outside: Ints) -> None:
        """Mark these rows, and count every column in them."""
        self.inside_rows, self.inside, self.outside = inside, len(inside), len(outside)
        self._marks = np.zeros(len(self.unit_rows), np.int8)
        self._marks[inside], self._marks[outside] = INSIDE, OUTSIDE
        self.rows = merged([inside, outside])
        """The rows that are not left out."""
        self.labels: Flags = self._marks.take(self.rows) == INSIDE
        self.items: Ints = self.unit_rows.items.values.take(self.rows)
        """For each of `rows`, whether it is inside, and its item."""
        self._place_of_row = np.full(len(self.unit_rows), -1, np.int32)
        self._place_of_row[self.rows] = np.arange(len(self.rows), dtype=np.int32)
        self._entries: dict[int, Ints] = {}
        counts = self.count_words(inside)
        self.inside_occurrences: Ints = counts[:, 0].copy()
        self.inside_items = counts[:, 2].copy()
        self.inside_counts = counts[:, 0 if self.paper else 1].copy()
        self.total_counts = self._count_all()
        phrases, self.phrases = self.phrases, []
        self.add_phrases(phrases)

    def _count_all(self) -> Ints:
        """Each word's column sum, from the rows in use or from those left out, whichever are fewer."""
        summed = self.part.rows if self.part else np.flatnonzero(self.unit_rows.of_unit(self.unit))
        left_out = summed[self._marks.take(summed) == LEFT_OUT]
        if self.forms or len(self.rows) < len(left_out):
            return self._sum_rows(self.rows, np.ones_like(self.rows))
        return self._totals[self.vocabulary.in_whole] - self._sum_rows(left_out, np.ones_like(left_out))

    def _sum_rows(self, rows: Ints, values: Ints) -> Ints:
        sums = np.zeros(len(self.vocabulary), np.int64)
        tokens, starts = self.index.tokens.values, self.unit_rows.starts.values
        sum_by_word(tokens, self.words, starts, rows, values, not self.paper, sums)
        return sums
