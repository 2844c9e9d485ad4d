"""The two classes of a request: the rows that match it, and those that they are set against."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Self

import numpy as np

from newsglobe.errors import QueryError
from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.part import IndexPart
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.selection.columns.features import DefaultColumns, paper_columns
from newsglobe.imaging.selection.columns.house_style import SourceHabits
from newsglobe.imaging.selection.matches import matching_rows, sentences_with
from newsglobe.imaging.selection.sampling import Sample, sample_sides
from newsglobe.imaging.selection.scope import one_of_each_story, rows_of, scope_query
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.images import Against, ImageRequest, Scope
from newsglobe.messages.items import Unit
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.fields import KnownValues
from newsglobe.query.parser import parse_query
from newsglobe.query.terms import phrase_of
from newsglobe.query.tree import Not, Query, all_of, conditions_of, leaves_of

MAX_ALTERNATIVES = 50


def unit_of(request: ImageRequest) -> Unit:
    """Return the unit that a request names, or its method's own."""
    return request.unit or ("paragraph" if request.paper else "item")


def read_sides(request: ImageRequest, known: KnownValues | None = None) -> list[tuple[str, Query, Query]]:
    """Return the text, query and scope of each side of a request, or raise `NoImageError` for a bad one."""
    sides: list[tuple[str, Scope]] = [(request.query, request)]
    if against := request.against:
        sides.append((against.query or request.query, _other_scope(request, against)))
    try:
        read = [
            (text, parse_query(text, known, for_image=True), scope_query(at, known)) for text, at in sides
        ]
    except QueryError as error:
        raise NoImageError("bad_request", str(error)) from None
    if any(len(list(leaves_of(query))) > MAX_ALTERNATIVES for _, query, _ in read):
        raise NoImageError(
            "limit", f"a query can have at most {MAX_ALTERNATIVES} alternatives or other parts"
        )
    return read


@dataclass(frozen=True)
class Side:
    """A side is a query within a scope. `items` are in the scope, and `matches` are the rows that fit."""

    text: str
    query: Query
    scope: Query
    items: Flags
    matches: Flags

    def narrowed(self, scope: Query, items: Flags) -> Self:
        """Return the side within a further scope, given its items."""
        return replace(self, scope=all_of(self.scope, scope), items=self.items & items)


@dataclass(frozen=True)
class Comparison:
    """Holds a request's rows. Without a `second` side, the matching rows are set against all others."""

    index: Index
    request: ImageRequest
    habits: SourceHabits
    sentences_with: Callable[[str], Ints]
    """It searches the whole index for a word or phrase, once in a request."""
    first: Side
    second: Side | None = None
    whole: "Comparison | None" = None
    """The comparison whose matches are these `rows`, if there is one. It is there only for speed."""

    @classmethod
    def of(cls, index: Index, request: ImageRequest, known: KnownValues | None) -> Self:
        """Return the comparison that a request asks for, or raise `NoImageError` for a bad request."""
        sides = [
            Side(
                text,
                query,
                scope,
                index.held.values & matching_rows(index, scope),
                matching_rows(index, query, unit_of(request), request.paper),
            )
            for text, query, scope in read_sides(request, known)
        ]
        habits = SourceHabits(index, unit_of(request), sides[0].matches | sides[-1].matches)
        first, second = _separate_nested(*sides) if request.against else (sides[0], None)
        search = cache(lambda form: sentences_with(index, phrase_of(form)))
        return cls(index, request, habits, search, first, second)

    @property
    def unit(self) -> Unit:
        """The kind of text that a row is."""
        return unit_of(self.request)

    @property
    def items(self) -> Flags:
        """The items in the scope of either side."""
        return self.first.items | self.second.items if self.second else self.first.items

    @cached_property
    def rows(self) -> tuple[Flags, Flags]:
        """The rows inside and outside, which a reply counts. A row that fits both sides is in neither."""
        inside = self.matching(self.first)
        if not self.second:
            return inside, rows_of(self.index, self.unit, self.first.items) ^ inside
        outside = self.matching(self.second)
        return inside & ~outside, outside & ~inside

    @cached_property
    def row_kinds(self) -> Ints:
        """For each row, 0 if it is on neither side, 1 if outside, 2 if inside but a copy, and 3 if inside."""
        inside, outside, original = (rows.view(np.uint8) for rows in (*self.rows, self.original_rows[0]))
        return outside + inside + inside + original

    @cached_property
    def searches(self) -> tuple[Query, Query]:
        """The queries that match exactly the `rows` inside and outside."""
        first = all_of(self.first.query, self.first.scope)
        if not self.second:
            return first, all_of(Not(self.first.query), self.first.scope)
        second = all_of(self.second.query, self.second.scope)
        if (self.matching(self.first) & self.matching(self.second)).any():
            return all_of(first, Not(second)), all_of(second, Not(first))
        return first, second

    def matching(self, side: Side) -> Flags:
        """Return the rows that match one side, whatever the other."""
        return rows_of(self.index, self.unit, side.items) & side.matches

    def reversed(self) -> Self:
        """Return a comparison of two sides, seen from the second."""
        assert self.second
        return replace(self, first=self.second, second=self.first)

    def within(self, part: Query, items: Flags) -> Self:
        """Return the comparison on one part alone, given its items."""
        second = self.second.narrowed(part, items) if self.second else None
        return replace(self, first=self.first.narrowed(part, items), second=second)

    def against_the_rest(self, part: Query, items: Flags) -> Self:
        """Return the matches in one part, set against the matches outside it."""
        first, second = self.first.narrowed(part, items), self.first.narrowed(Not(part), ~items)
        return replace(self, first=first, second=second, whole=self)

    def count_items(self, rows: Flags) -> int:
        """Return how many items these rows belong to."""
        if self.unit == "item":
            return int(np.count_nonzero(rows))
        return len(distinct(self.index.rows(self.unit).items.values[rows]))

    def require_enough(self) -> None:
        """Raise `NoImageError`, saying why, unless both classes have enough rows for an image."""
        inside, outside = self.original_rows
        self._require_matches(self.first, inside)
        if self.second:
            self._require_matches(self.second, outside)
        elif not outside.any():
            message = f"every {self.unit} matches {self.first.text!r}, so there is nothing to set it against"
            raise NoImageError("too_few", message)

    def problem(self, lexicon: Lexicon) -> Problem:
        """Return the rows and columns that the words are chosen from, or raise as `require_enough` does."""
        self.require_enough()
        request, sample = self.request, self.sample
        if sample.is_cut:
            part = self._part_for(merged([sample.inside, sample.outside]))
        else:
            part = (
                self.whole._part_of_matches
                if self.whole
                else self._part_for(np.flatnonzero(self.rows[0] | self.rows[1]))
            )
        problem = Problem(
            self.index,
            self.unit,
            (sample.inside, sample.outside),
            part,
            paper=request.paper,
            every_word=request.paper or bool(self.second),
            outside_weight=sample.outside_weight,
        )
        query = all_of(*(side.query for side in (self.first, self.second) if side))
        if request.paper:
            problem.columns = paper_columns(problem, query, request.stop_words)
        else:
            if self.second:
                # The names of one side's country would say only which side it is.
                shared = conditions_of(self.second.scope)
                query = all_of(
                    query, *(part for part in conditions_of(self.first.scope) if part not in shared)
                )
            columns = DefaultColumns(problem, query, request.stop_words, lexicon, self.habits)
            problem.columns = columns.find(request.k, has_two_sides=bool(self.second))
            problem.rejects = columns.rejects
        return problem

    @cached_property
    def sample(self) -> Sample:
        """The rows that the image learns from. The paper's method takes them all."""
        if self.request.paper:
            return Sample(np.flatnonzero(self.rows[0]), np.flatnonzero(self.rows[1]))
        return sample_sides(self.index, self.unit, self.original_rows)

    @cached_property
    def original_rows(self) -> tuple[Flags, Flags]:
        """The `rows` without later copies of a story, which only the paper's method learns from."""
        if self.request.paper:
            return self.rows
        originals = [
            rows_of(self.index, self.unit, one_of_each_story(self.index, side.items))
            for side in (self.first, self.second)
            if side
        ]
        return self.rows[0] & originals[0], self.rows[1] & originals[-1]

    @cached_property
    def _part_of_matches(self) -> IndexPart | None:
        return self._part_for(np.flatnonzero(self.rows[0]))

    def _part_for(self, rows: Ints) -> IndexPart | None:
        return IndexPart.if_small(self.index, self.unit, self.request.paper, rows)

    def _require_matches(self, side: Side, rows: Flags) -> None:
        items, least = self.count_items(rows), self.request.min_items
        if items >= least:
            return
        if not len(self.index):
            raise NoImageError("no_match", "there are no items")
        if not side.items.any():
            raise NoImageError("no_match", "no item has these dates, sources, country or language")
        if not rows_of(self.index, self.unit, side.items).any():
            raise NoImageError("no_match", f"the items have no {self.unit}: choose another unit")
        if not (matching := self.count_items(self.matching(side))):
            raise NoImageError("no_match", f"no {self.unit} matches {side.text!r}")
        left_out = "copies, and what fits both sides," if self.second else "copies"
        note = f" with {left_out} left out" if items < matching else ""
        raise NoImageError(
            "too_few", f"too few items match {side.text!r}: {items}{note}, and an image needs {least}"
        )


def _separate_nested(first: Side, second: Side) -> tuple[Side, Side]:
    """A query set against itself in a part of its scope means the rest against that part."""
    if first.query == second.query:
        only_first, only_second = (first.items & ~second.items).any(), (second.items & ~first.items).any()
        if only_first and not only_second:
            return first.narrowed(Not(second.scope), ~second.items), second
        if only_second and not only_first:
            return first, second.narrowed(Not(first.scope), ~first.items)
    return first, second


def _other_scope(request: ImageRequest, against: Against) -> Scope:
    if against == Against():
        raise NoImageError("bad_request", "against needs a query, dates, sources, a country or a language")
    dated = against if against.since or against.until else request
    return Scope(
        since=dated.since,
        until=dated.until,
        sources=against.sources or request.sources,
        country=against.country or request.country,
        lang=against.lang or request.lang,
    )
