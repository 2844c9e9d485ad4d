"""One query's classification problem: the paper's X and y, read from the index without being built."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice, product
from typing import TYPE_CHECKING

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.scans import count_words, find_rows, sum_by_word, sum_rows
from newsglobe.imaging.index.search import distinct, find_phrases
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

    A column is a term of the vocabulary or, numbered after those, a phrase. An entry is a count in the
    paper's method, and 0 or 1 by default. The problem holds only until the index next changes.
    """

    def __init__(
        self, index: Index, unit: Unit, marks: Ints, paper: bool, part: IndexPart | None = None
    ) -> None:
        """A `part` must have every row that is not left out."""
        self.index, self.unit, self.marks, self.paper = index, unit, marks, paper
        self.unit_rows, self._part = index.rows(unit), part
        self.words = index.vocabulary.words(paper)
        self.inside_rows = np.flatnonzero(marks == INSIDE)
        self.inside = len(self.inside_rows)
        self.outside = int(np.count_nonzero(marks)) - self.inside
        self.phrases: list[tuple[int, ...]] = []
        self.forms: dict[int, list[int]] = {}
        """For a word that stands for several forms, all of them; it is the first."""
        self._sentences: dict[int, Ints] = {}
        self._sentences_of_part: dict[int, Ints] = {} if part else self._sentences
        self._entries: dict[int, Ints] = {}
        self._keys: dict[int, str] = {}

        counts = self.count_words(self.inside_rows)
        self.inside_occurrences: Ints = counts[:, 0]
        self.inside_items: Ints = counts[:, 2]
        self.inside_counts: Ints = counts[:, 0 if paper else 1]
        self.total_counts = self._count_all()
        self.columns: Ints = np.empty(0, np.int64)
        """The columns that a scheme may choose from."""
        self.rejects: Callable[[Ints], Flags] = lambda columns: np.zeros(len(columns), np.bool_)
        """Says which chosen columns fail a test that is too dear to run on all of them."""

    @cached_property
    def rows(self) -> Ints:
        """These are the rows that are not left out."""
        return np.flatnonzero(self.marks)

    @property
    def labels(self) -> Flags:
        """These say, for each of `rows`, whether it matches the query."""
        return np.equal(self.marks[self.rows], INSIDE)

    def count_words(self, rows: Ints) -> Ints:
        """Return, for each word, its occurrences in these rows, and the rows and the items that have one."""
        counts = np.zeros((len(self.words), 4), np.int32)
        starts, items = self.unit_rows.starts.values, self.unit_rows.items.values
        count_words(self.index.tokens.values, self.words, starts, rows, items, counts)
        return counts

    def subset(self, rows: Ints) -> "Problem":
        """Return the same problem on some of its `rows`, with the same column numbers."""
        marks = np.zeros_like(self.marks)
        marks[rows] = self.marks[rows]
        part = Problem(self.index, self.unit, marks, self.paper)
        part.merge_forms(list(self.forms.values()))
        part.add_phrases(self.phrases)
        part.columns = self.columns[part.total_counts[self.columns] > 0]
        return part

    def merge_forms(self, groups: Sequence[list[int]]) -> None:
        """Count each group of words as its first. This must come before those words' entries are read."""
        if not (groups := [forms for forms in groups if forms[1:]]):
            return
        firsts, first_of = (
            np.array([forms[0] for forms in groups]),
            np.arange(len(self.words), dtype=np.int32),
        )
        for forms in groups:
            self.forms[forms[0]], first_of[forms] = forms, forms[0]
            self.inside_occurrences[forms[0]] = self.inside_occurrences[forms].sum()
        self.words = first_of.take(self.words)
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
            self._keys[column] = " ".join(self.index.vocabulary.strings[n] for n in self.words_of(column))
        return self._keys[column]

    def best(self, columns: Ints, scores: Floats, count: int) -> Ints:
        """Return the columns with the highest scores, in order. Ties go by the alphabet."""
        if len(columns) > count:
            high = scores >= np.partition(scores, -count)[-count]
            columns, scores = columns[high], scores[high]
        words = columns[columns < len(self.words)]
        self._keys.update(zip(words.tolist(), self.index.vocabulary.strings.take(words), strict=True))
        ranked = sorted(
            zip((-scores).tolist(), map(self.word, columns.tolist()), columns.tolist(), strict=True)
        )
        return np.array([column for _, _, column in ranked[:count]], np.int64)

    def entries(self, columns: Ints) -> list[Ints]:
        """Return each column's rows, each as often as its entry says."""
        if missing := [column for column in columns.tolist() if column not in self._entries]:
            self._entries.update(
                zip(missing, map(self._rows_of, self.sentences_in_reach(np.array(missing))), strict=True)
            )
        return [self._entries[column] for column in columns.tolist()]

    def sentences(self, columns: Ints) -> list[Ints]:
        """Return, for each column, the sentence of each occurrence in the whole index."""
        return self._find(columns, self._sentences, None)

    def sentences_in_reach(self, columns: Ints) -> list[Ints]:
        """Return the same, but perhaps without the sentences beyond the part, which is faster."""
        return self._find(columns, self._sentences_of_part, self._part)

    def marks_of(self, sentences: Ints) -> Ints:
        """Return the mark of the row that each sentence lies in."""
        return self.marks.take(self.unit_rows.row_of_sentence.values.take(sentences))

    def weigh_by_rows(self, groups: Ints, values: Floats) -> Floats:
        """Return Xᵀv over `columns`, where a row's v is its group's value. Rows of value 0 are not read."""
        whole = np.rint(values * _FIXED_POINT).astype(np.int64)
        sums = self._add_rows(np.zeros_like(self.total_counts), groups, whole) / _FIXED_POINT
        phrases = np.arange(len(self.words), len(sums))
        sums[phrases] = self.weigh_by_columns(groups, values, phrases)
        return np.asarray(sums[self.columns])

    def weigh_by_columns(self, groups: Ints, values: Floats, columns: Ints) -> Floats:
        """Return the same for a few columns, from their entries."""
        whole = np.rint(values * _FIXED_POINT).astype(np.int64)
        return np.array([sum_rows(rows, groups, whole) / _FIXED_POINT for rows in self.entries(columns)])

    def matrix(self, columns: Ints | None = None) -> "csr_array":
        """Return X itself: `rows` by these columns, or by all that a scheme may choose from."""
        from scipy.sparse import csc_array

        entries = self.entries(self.columns if columns is None else columns)
        places = (np.cumsum(self.marks != LEFT_OUT) - 1)[np.concatenate([np.empty(0, np.int32), *entries])]
        starts = np.cumsum([0, *map(len, entries)], dtype=np.int32)
        shape = (len(self.rows), len(entries))
        counts = csc_array((np.ones(len(places)), places.astype(np.int32), starts), shape)
        counts.sum_duplicates()
        return counts.tocsr()

    def text(self, row: int) -> str:
        """Return a row as it was published."""
        items = self.unit_rows.items.values
        texts = split_units(self.index.item(items[row]), self.unit)
        first = int(items.searchsorted(items[row]))
        skips_headline = self.unit == "paragraph" and bool(self.unit_rows.is_headline.values[first])
        return texts[row - first - skips_headline]

    def _find(self, columns: Ints, known: dict[int, Ints], part: IndexPart | None) -> list[Ints]:
        if missing := [column for column in columns.tolist() if column not in known]:
            found = find_phrases(self.index, self.words, list(map(self.words_of, missing)), part)
            known.update(zip(missing, found, strict=True))
        return [known[column] for column in columns.tolist()]

    def _rows_of(self, sentences: Ints) -> Ints:
        rows = np.empty_like(sentences)
        return rows[
            : find_rows(sentences, self.unit_rows.row_of_sentence.values, self.marks, not self.paper, rows)
        ]

    def words_of(self, column: int) -> tuple[int, ...]:
        """Return the one word, or the words of the phrase, that a column stands for."""
        return (column,) if column < len(self.words) else self.phrases[column - len(self.words)]

    def forms_of(self, column: int) -> list[tuple[str, ...]]:
        """Return the keys that a column's words may have, the commonest forms first."""
        strings = self.index.vocabulary.strings
        slots = [[strings[form] for form in self.forms.get(word, [word])] for word in self.words_of(column)]
        return list(islice(product(*slots), _MOST_PHRASE_FORMS if slots[1:] else None))

    def _count(self, columns: Ints) -> Ints:
        """Return the columns' sums in all rows, their sums in the matching rows, and their matching items."""
        counts = np.zeros((3, len(columns)), np.int32)
        for place, rows in enumerate(self.entries(columns)):
            inside = rows[self.marks.take(rows) == INSIDE]
            counts[:, place] = len(rows), len(inside), len(distinct(self.unit_rows.items.values.take(inside)))
        return counts

    def _count_all(self) -> Ints:
        """Each word's column sum, from the rows in use or from those left out, whichever are fewer."""
        part = self._part
        left_out = (part.rows if part else self.unit_rows.of_unit(self.unit)) & (self.marks == LEFT_OUT)
        if self.inside + self.outside < np.count_nonzero(left_out):
            return self._add_rows(np.zeros(len(self.words), np.int64), self.marks, np.array([0, 1, 1]))
        totals = (part.totals if part else self.index.totals(self.unit, self.paper)).copy()
        return (
            self._add_rows(totals, left_out.astype(np.int32), np.array([0, -1])) if left_out.any() else totals
        )

    def _add_rows(self, sums: Ints, groups: Ints, values: Ints) -> Ints:
        tokens, starts = self.index.tokens.values, self.unit_rows.starts.values
        sum_by_word(tokens, self.words, starts, groups, values, not self.paper, sums)
        return sums
