"""From a request to its reply."""

from collections.abc import Callable, Collection, Mapping
from functools import cache

import numpy as np

from newsglobe.imaging.breakdown import break_down
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.image_words import find_words, with_evidence
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.selection.comparison import Comparison
from newsglobe.imaging.selection.scope import span_of
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.query.fields import FIELDS, EventItems, KnownValues, WithEvents


def image_of(
    index: Index,
    request: ImageRequest,
    lexicon: Lexicon | None = None,
    between_periods: Callable[[], None] = lambda: None,
    event_items: EventItems | None = None,
) -> ImageReply:
    """Return the reply to a request, with either words or an error.

    `between_periods` may raise `NoImageError` to end a long request.
    """
    reply = ImageReply(id=request.id, query=request.query, scheme=request.scheme, paper=request.paper)
    lexicon = lexicon or load_lexicon()
    try:
        comparison = Comparison.of(index, request, known_values([index], lexicon, event_items))
        reply.unit, reply.span = comparison.unit, span_of(index, comparison.items)
        reply.items = comparison.count_items(comparison.rows[0])
        reply.inside, reply.outside = (int(np.count_nonzero(rows)) for rows in comparison.rows)
        reply.search, reply.against_search = map(str, comparison.searches)
        if second := comparison.second:
            reply.query_span, reply.against_span = (
                span_of(index, side.items) for side in (comparison.first, second)
            )
            reply.both = int(np.count_nonzero(comparison.matching(comparison.first))) - reply.inside
        comparison.require_enough()
        if request.by:
            break_down(reply, comparison, lexicon, between_periods)
        else:
            found, reply.penalty = find_words(comparison, lexicon)
            reply.words = with_evidence(comparison, found)
            if second:
                other = comparison.reversed()
                reply.against_words = with_evidence(other, find_words(other, lexicon)[0])
        if not reply.words:
            raise NoImageError("no_words", f"no word stands out in the items that match {request.query!r}")
    except NoImageError as failure:
        reply.error, reply.periods, reply.groups = failure.error, [], []
    return reply


def busiest_collection(
    indexes: Mapping[str, Index], request: ImageRequest, lexicon: Lexicon, event_items: EventItems
) -> str:
    """Return the collection where the query matches most items; then the largest, then the first by name."""
    known = known_values(indexes.values(), lexicon, event_items)

    def rank(name: str) -> tuple[int, int, str]:
        comparison = Comparison.of(indexes[name], request, known)
        return -comparison.count_items(comparison.matching(comparison.first)), -len(indexes[name]), name

    return min(indexes, key=rank) if len(indexes) > 1 else next(iter(indexes))


def known_values(indexes: Collection[Index], lexicon: Lexicon, event_items: EventItems | None) -> KnownValues:
    """Return the values that a query may name: those that the items have, and the lexicon's classes."""

    @cache
    def values(name: str) -> set[str]:
        classes = lexicon.countries if FIELDS[name].is_label else ()
        return {*classes, *(value for index in indexes for value in index.field_values(name))}

    return WithEvents(values, event_items) if event_items else values
