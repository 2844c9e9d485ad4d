"""The two classes of a request: the rows that match it, and those that they are set against."""

from copy import copy
from datetime import date

import numpy as np

from newsglobe.imaging.arrays import Flags
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.refusal import Refusal
from newsglobe.imaging.selection.features import paper_columns, reader_columns
from newsglobe.imaging.selection.query import Query
from newsglobe.imaging.selection.scope import dated_within, items_in, one_of_each_story, rows_of
from newsglobe.imaging.solver.problem import INSIDE, OUTSIDE, Problem
from newsglobe.messages.images import Against, ImageRequest, Scope
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.text.units import Unit


def unit_of(request: ImageRequest) -> Unit:
    return request.unit or ("paragraph" if request.paper else "item")


def queries_of(request: ImageRequest) -> list[Query]:
    texts = (request.query, request.against and request.against.query)
    return [Query.parse(text, request.paper) for text in texts if text]


def needs_countries(request: ImageRequest) -> bool:
    filters = request.country or (request.against and request.against.country)
    return bool(filters or any(query.countries for query in queries_of(request)))


class Side:
    """A query within a scope."""

    def __init__(self, index: Index, request: ImageRequest, text: str, scope: Scope) -> None:
        self.text, self.query = text, Query.parse(text, request.paper)
        self.items = items_in(index, scope)
        self.matches = self.query.rows(index, index.tiling(unit_of(request)))


class Sides:
    """With no comparison, the matching rows are set against all others in the scope."""

    def __init__(self, index: Index, request: ImageRequest, lexicon: Lexicon | None = None) -> None:
        self.index, self.request, self.unit, self._lexicon = index, request, unit_of(request), lexicon
        self.first, self.second = Side(index, request, request.query, request), None
        if against := request.against:
            self.second = Side(index, request, against.query or request.query, _other_scope(request, against))
            _separate_nested(self.first, self.second)

    @property
    def items(self) -> Flags:
        return self.first.items | self.second.items if self.second else self.first.items

    def reversed(self) -> "Sides":
        assert self.second
        other = copy(self)
        other.first, other.second = self.second, self.first
        return other

    def within(self, since: date, until: date) -> "Sides":
        part, dated = copy(self), dated_within(self.index, since, until)
        part.first, part.second = copy(self.first), copy(self.second)
        for side in filter(None, (part.first, part.second)):
            side.items = side.items & dated
        return part

    def rows(self) -> tuple[Flags, Flags]:
        """Those inside and those outside. In a comparison, a row that fits both sides is in neither."""
        scope = self._rows_in_scope(self.first)
        inside = scope & self.first.matches
        if not self.second:
            return inside, scope ^ inside
        outside = self._rows_in_scope(self.second) & self.second.matches
        return inside & ~outside, outside & ~inside

    def count_items(self, rows: Flags) -> int:
        return len(distinct(self.index.tiling(self.unit).items.values.take(np.flatnonzero(rows))))

    def problem(self, inside: Flags, outside: Flags) -> Problem:
        request = self.request
        marks = (inside.view(np.uint8) * INSIDE + outside.view(np.uint8) * OUTSIDE).astype(np.int32)
        problem = Problem(self.index, self.unit, marks, request.paper)
        queries = [side.query for side in (self.first, self.second) if side]
        if request.paper:
            problem.columns = paper_columns(problem, queries, request.stop_words)
        else:
            lexicon = self._lexicon or load_lexicon()
            problem.columns = reader_columns(problem, queries, request.stop_words, lexicon, request.k)
        return problem

    def require_enough(self, inside: Flags, outside: Flags) -> None:
        self._require_matches(self.first, inside)
        if self.second:
            self._require_matches(self.second, outside)
        elif not outside.any():
            message = f"every {self.unit} matches {self.first.text!r}, so there is nothing to set it against"
            raise Refusal("too_few", message)

    def _require_matches(self, side: Side, rows: Flags) -> None:
        items, least = self.count_items(rows), self.request.min_items
        if items >= least:
            return
        scope = rows_of(self.index, self.unit, side.items)
        if not scope.any():
            reason = f"the items have no {self.unit}: choose another unit" if side.items.any() else None
            raise Refusal("no_match", reason or "no item has these dates, sources, country or language")
        if not (matching := self.count_items(scope & side.matches)):
            hint = "; a country goes by its ISO code, such as GB" if side.query.countries else ""
            raise Refusal("no_match", f"no {self.unit} matches {side.text!r}{hint}")
        left_out = "copies, and what fits both sides," if self.second else "copies"
        raise Refusal(
            "too_few",
            f"too few items match {side.text!r}: {items}"
            + (f" with {left_out} left out" if items < matching else "")
            + f", and an image needs {least}",
        )

    def _rows_in_scope(self, side: Side) -> Flags:
        items = side.items if self.request.paper else one_of_each_story(self.index, side.items)
        return rows_of(self.index, self.unit, items)


def _separate_nested(first: Side, second: Side) -> None:
    """A query set against itself in a part of its scope means the rest against that part."""
    if first.query == second.query:
        only_first, only_second = first.items & ~second.items, second.items & ~first.items
        if only_first.any() and not only_second.any():
            first.items = only_first
        elif only_second.any() and not only_first.any():
            second.items = only_second


def _other_scope(request: ImageRequest, against: Against) -> Scope:
    if against == Against():
        raise Refusal("bad_request", "against needs a query, dates, sources, a country or a language")
    dated = against if against.since or against.until else request
    return Scope(
        since=dated.since,
        until=dated.until,
        sources=against.sources or request.sources,
        country=against.country or request.country,
        lang=against.lang or request.lang,
    )
