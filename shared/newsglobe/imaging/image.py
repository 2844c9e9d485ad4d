"""From a request to its reply."""

from collections import defaultdict
from collections.abc import Callable, Mapping

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.examples import examples_of, matching_sentences
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.periods import periods_over
from newsglobe.imaging.refusal import Refusal
from newsglobe.imaging.selection.schemes import choose
from newsglobe.imaging.selection.scope import rows_of, span_of
from newsglobe.imaging.selection.sides import Sides
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.images import ImageReply, ImageRequest, Interval, Word
from newsglobe.newsmap.lexicon import Lexicon

Evidence = dict[str, Ints]
"""The sentences behind each word."""


def image_of(
    index: Index,
    request: ImageRequest,
    lexicon: Lexicon | None = None,
    between_periods: Callable[[], None] = lambda: None,
) -> ImageReply:
    """`between_periods` may raise a Refusal to end a long request."""
    reply = ImageReply(id=request.id, query=request.query, scheme=request.scheme, paper=request.paper)
    try:
        sides = Sides(index, request, lexicon)
        inside, outside = sides.rows()
        reply.unit, reply.span, reply.items = (
            sides.unit,
            span_of(index, sides.items),
            sides.count_items(inside),
        )
        reply.inside, reply.outside = int(np.count_nonzero(inside)), int(np.count_nonzero(outside))
        sides.require_enough(inside, outside)
        if request.by:
            _over_time(reply, sides, request.by, between_periods)
        else:
            reply.words, evidence, reply.penalty = _words(sides.problem(inside, outside), request)
            _add_examples(sides, reply.words, evidence)
            if sides.second:
                reply.against_words, evidence, _ = _words(sides.reversed().problem(outside, inside), request)
                _add_examples(sides, reply.against_words, evidence)
        if not reply.words:
            raise Refusal("no_words", f"no word stands out in the items that match {request.query!r}")
    except Refusal as refusal:
        reply.error, reply.periods = refusal.error, []
    return reply


def busiest_collection(indexes: Mapping[str, Index], request: ImageRequest) -> str:
    """The one where the query matches most items; then the largest, then the first by name."""

    def rank(name: str) -> tuple[int, int, str]:
        sides = Sides(indexes[name], request)
        matches = rows_of(sides.index, sides.unit, sides.first.items) & sides.first.matches
        return -sides.count_items(matches), -len(sides.index), name

    return min(indexes, key=rank) if len(indexes) > 1 else next(iter(indexes))


def _words(problem: Problem, request: ImageRequest) -> tuple[list[Word], Evidence, float | None]:
    fit, penalty = choose(problem, request.scheme, request.k)
    columns = fit.columns.tolist()
    words = [
        Word(word=problem.word(column), weight=round(weight, 6), inside=inside, outside=outside)
        for column, weight, inside, outside in zip(
            columns, fit.weights.tolist(), fit.inside, fit.outside, strict=True
        )
    ]
    wanted = columns if request.examples else []
    return (
        _heaviest_first(words),
        {problem.word(column): matching_sentences(problem, column) for column in wanted},
        penalty,
    )


def _over_time(reply: ImageReply, sides: Sides, by: Interval, between_periods: Callable[[], None]) -> None:
    """Each period gets the image that a request for its dates would. Words rank as in the paper's Table 1."""
    request, index = sides.request, sides.index
    if request.against and (request.against.since or request.against.until):
        raise Refusal("bad_request", "an image over time cannot be set against other dates")
    matches = rows_of(index, sides.unit, sides.first.items) & sides.first.matches
    times = index.column("time")[distinct(index.tiling(sides.unit).items.values[matches])]
    reply.periods = periods_over(times, by, request.min_items, request.k)
    totals: dict[str, Word] = {}
    sentences = defaultdict(list)
    for period in reply.periods:
        between_periods()
        part = sides.within(period.since, period.until)
        inside, outside = part.rows()
        period.items = part.count_items(inside)
        try:
            part.require_enough(inside, outside)
        except Refusal:
            continue
        period.words, evidence, _ = _words(part.problem(inside, outside), request)
        for word in period.words:
            total = totals.setdefault(word.word, Word(word=word.word, weight=0, inside=0, outside=0))
            total.weight = round(total.weight + abs(word.weight), 6)
            total.inside += word.inside
            total.outside += word.outside
        for text, found in evidence.items():
            sentences[text].append(found)
    if not totals:
        raise Refusal("too_few", f"no {by} has the {request.min_items} matching items that an image needs")
    reply.words = _heaviest_first(list(totals.values()))[: request.k]
    _add_examples(
        sides, reply.words, {text: np.sort(np.concatenate(found)) for text, found in sentences.items()}
    )


def _add_examples(sides: Sides, words: list[Word], evidence: Evidence) -> None:
    for word in words if evidence else ():
        word.examples = examples_of(sides.index, word.word, evidence[word.word], sides.request.examples)


def _heaviest_first(words: list[Word]) -> list[Word]:
    return sorted(words, key=lambda word: (-abs(word.weight), word.word))
