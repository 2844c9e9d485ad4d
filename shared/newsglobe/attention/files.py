"""Attention and search with no servers, on the index that word images use."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from newsglobe.attention.counting import count_over_time, counted_queries
from newsglobe.attention.item_rows import row_of
from newsglobe.attention.matches import Matches
from newsglobe.attention.models import Attention, AttentionRequest, SearchRequest
from newsglobe.attention.splits import Flags, Ints
from newsglobe.imaging.corpus import Corpus
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import UNDATED
from newsglobe.imaging.selection.matches import matching_rows
from newsglobe.messages.items import Item, Unit
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.provenance import make_record, with_record
from newsglobe.query.tree import Query, wanted_phrases
from newsglobe.reading.inputs import News

_R = TypeVar("_R")


def count_attention(
    items: "News | Corpus",
    query: str = "",
    *,
    lexicon: Lexicon | None = None,
    window_days: int = DEFAULT_WINDOW_DAYS,
    **options: Any,
) -> Attention:
    """Return the count and share of a query over time. The options are the fields of `AttentionRequest`.

    Give a `Corpus` to ask several times of one frame; it has its own lexicon and window. A wrong query or
    option raises `InputError`.
    """
    request = AttentionRequest.build(query, **options)
    corpus = items if isinstance(items, Corpus) else Corpus(items, lexicon, window_days)
    if "country" in request.split:
        corpus.label()
    for parsed in counted_queries(request, corpus.known).values():
        corpus.label_for(parsed)
    result = count_over_time(_CorpusColumns(corpus), request, corpus.known)
    return _recorded(result, "count_attention", corpus, request.model_dump(mode="json"))


def search(
    items: "News | Corpus",
    query: str = "",
    *,
    lexicon: Lexicon | None = None,
    window_days: int = DEFAULT_WINDOW_DAYS,
    **options: Any,
) -> Matches:
    """Return the items that match, newest first and labelled. The options are those of `SearchRequest`."""
    request = SearchRequest.build(query, **options)
    corpus = items if isinstance(items, Corpus) else Corpus(items, lexicon, window_days)
    parsed = request.parsed(query, corpus.known)
    corpus.label()
    numbers = np.flatnonzero(_matching_items(corpus.index, parsed, request.unit))
    newest = numbers[corpus.index.column("time")[numbers].argsort(kind="stable")[::-1][: request.limit]]
    sought = wanted_phrases(parsed)
    result = Matches((row_of(corpus.labelled(number), sought) for number in newest.tolist()), len(numbers))
    return _recorded(result, "search", corpus, request.model_dump(mode="json"))


def _recorded(result: _R, function: str, corpus: Corpus, options: dict[str, Any]) -> _R:
    options |= {"window_days": corpus.window_days, "lexicon": corpus.lexicon}
    return with_record(result, make_record({"function": function}, options, corpus.inputs))


def _matching_items(index: Index, query: Query, unit: Unit) -> Flags:
    found = matching_rows(index, query, unit)
    if unit != "item":
        rows = index.rows(unit)
        items = rows.items.values[found & rows.of_unit(unit)]
        found = np.zeros(len(index.held.values), np.bool_)
        found[items] = True
    return found & index.held.values


class _CorpusColumns:
    """Shows a corpus as `ItemColumns`."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._index = corpus, corpus.index
        times = self._index.column("time")
        dated = np.flatnonzero(self._index.held.values & (times != UNDATED))
        self._numbers = dated[times[dated].argsort(kind="stable")]
        self.hours = times[self._numbers] // 3600
        days = self.hours // 24
        self.extent = range(days.min() * 24, days.max() * 24 + 24) if len(days) else range(0)

    def matching(self, query: Query, unit: Unit) -> tuple[Flags, int]:
        found = _matching_items(self._index, query, unit)
        dated = found[self._numbers]
        return dated, int(np.count_nonzero(found) - np.count_nonzero(dated))

    def column(self, field: str) -> tuple[Ints, Sequence[str]]:
        return self._index.column(field)[self._numbers], self._index.values.strings

    def item(self, row: int, field: str) -> Item:
        number = int(self._numbers[row])
        return self._index.item(number) if field in ("source", "lang") else self._corpus.labelled(number)
