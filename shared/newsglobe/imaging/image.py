"""From a request to its reply."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.examples import examples_of
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.periods import periods_over
from newsglobe.imaging.selection.comparison import Comparison
from newsglobe.imaging.selection.matches import sentences_with
from newsglobe.imaging.selection.schemes import choose
from newsglobe.imaging.selection.scope import span_of
from newsglobe.imaging.solver.problem import INSIDE, Problem
from newsglobe.imaging.written import written_form
from newsglobe.messages.images import ImageReply, ImageRequest, Interval, Word
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.query.fields import FIELDS, KnownValues
from newsglobe.query.terms import phrase_of
from newsglobe.query.tree import Slot, all_of


class _Found(NamedTuple):
    """A word of an image, with its key and the sentences that its examples come from."""

    word: Word
    key: str
    sentences: Ints


def image_of(
    index: Index,
    request: ImageRequest,
    lexicon: Lexicon | None = None,
    between_periods: Callable[[], None] = lambda: None,
) -> ImageReply:
    """Return the reply to a request, with either words or an error.

    `between_periods` may raise `NoImageError` to end a long request.
    """
    reply = ImageReply(id=request.id, query=request.query, scheme=request.scheme, paper=request.paper)
    lexicon = lexicon or load_lexicon()
    try:
        comparison = Comparison.of(index, request, known_values([index], lexicon))
        reply.unit, reply.span = comparison.unit, span_of(index, comparison.items)
        reply.items = comparison.count_items(comparison.rows[0])
        reply.inside, reply.outside = (int(np.count_nonzero(rows)) for rows in comparison.rows)
        reply.search, reply.against_search = map(str, comparison.searches)
        comparison.require_enough()
        if request.by:
            _over_time(reply, comparison, lexicon, request.by, between_periods)
        else:
            reply.words, reply.penalty = _image(comparison, lexicon)
            if comparison.second:
                reply.against_words, _ = _image(comparison.reversed(), lexicon)
        if not reply.words:
            raise NoImageError("no_words", f"no word stands out in the items that match {request.query!r}")
    except NoImageError as failure:
        reply.error, reply.periods = failure.error, []
    return reply


def busiest_collection(indexes: Mapping[str, Index], request: ImageRequest, lexicon: Lexicon) -> str:
    """Return the collection where the query matches most items; then the largest, then the first by name."""
    known = known_values(indexes.values(), lexicon)

    def rank(name: str) -> tuple[int, int, str]:
        comparison = Comparison.of(indexes[name], request, known)
        return -comparison.count_items(comparison.matching(comparison.first)), -len(indexes[name]), name

    return min(indexes, key=rank) if len(indexes) > 1 else next(iter(indexes))


def known_values(indexes: Collection[Index], lexicon: Lexicon) -> KnownValues:
    """Return the values that a query may name: those that the items have, and the lexicon's classes."""

    @cache
    def values(name: str) -> set[str]:
        classes = lexicon.countries if FIELDS[name].is_label else ()
        return {*classes, *(value for index in indexes for value in index.field_values(name))}

    return values


def _image(comparison: Comparison, lexicon: Lexicon) -> tuple[list[Word], float | None]:
    found, penalty = _find_words(comparison, lexicon)
    for word, _, sentences in found:
        word.search = str(all_of(comparison.searches[0], phrase_of(word.word)))
        _add_examples(comparison, word, sentences)
    return [word for word, _, _ in found], penalty


def _find_words(comparison: Comparison, lexicon: Lexicon) -> tuple[list[_Found], float | None]:
    """Return the words of one image, the heaviest first, and the penalty that left them."""
    problem = comparison.problem(lexicon)
    fit, penalty = choose(problem, comparison.request.scheme, comparison.request.k)
    found = []
    for place, column in enumerate(fit.columns.tolist()):
        [everywhere] = problem.sentences(np.array([column]))
        marks = problem.marks_of(everywhere)
        # A word of negative weight may be in no matching row.
        sentences = everywhere[marks == INSIDE if problem.inside_counts[column] else marks > 0]
        text, counts = written_form(problem, column, sentences), [fit.inside[place], fit.outside[place]]
        if not problem.paper:
            counts = _count_as_search_does(comparison, problem, column, text)
        word = Word(
            word=text, weight=round(float(fit.weights[place]), 6), inside=counts[0], outside=counts[1]
        )
        found.append(_Found(word, problem.word(column), sentences))
    return sorted(found, key=lambda each: _heaviest_first(each.word)), penalty


def _count_as_search_does(comparison: Comparison, problem: Problem, column: int, text: str) -> list[int]:
    """Return the rows inside and outside with a word: wire copies too, and in longer words where it joins."""
    phrase = phrase_of(text)
    is_plain = phrase.slots == (Slot((problem.word(column),)),)
    sentences = (
        problem.sentences(np.array([column]))[0] if is_plain else sentences_with(problem.index, phrase)
    )
    rows = distinct(problem.unit_rows.row_of_sentence.values.take(sentences))
    return [int(np.count_nonzero(side.take(rows))) for side in comparison.rows]


def _over_time(
    reply: ImageReply,
    comparison: Comparison,
    lexicon: Lexicon,
    by: Interval,
    between_periods: Callable[[], None],
) -> None:
    """Each period gets the image that a request for its dates would. Words rank as in the paper's Table 1."""
    request, index = comparison.request, comparison.index
    if request.against and (request.against.since or request.against.until):
        raise NoImageError("bad_request", "an image over time cannot be set against other dates")
    items = distinct(index.rows(comparison.unit).items.values[comparison.matching(comparison.first)])
    reply.periods = periods_over(index.column("time")[items], by, request.min_items, request.k)
    by_key: dict[str, list[_Found]] = defaultdict(list)
    for period in reply.periods:
        between_periods()
        part = comparison.within(period.since, period.until)
        period.items = part.count_items(part.rows[0])
        try:
            found, _ = _find_words(part, lexicon)
        except NoImageError:
            continue
        for each in found:
            by_key[each.key].append(each)
            # A word keeps one spelling, and so one row of a chart.
            each.word.word = by_key[each.key][0].word.word
            period.words.append(each.word)
    if not by_key:
        raise NoImageError(
            "too_few", f"no {by} has the {request.min_items} matching items that an image needs"
        )
    for total, _, sentences in sorted(
        map(_summed, by_key.values()), key=lambda each: _heaviest_first(each.word)
    )[: request.k]:
        _add_examples(comparison, total, np.sort(sentences))
        reply.words.append(total)


def _summed(found: list[_Found]) -> _Found:
    words = [each.word for each in found]
    total = Word(
        word=words[0].word,
        weight=round(sum(abs(word.weight) for word in words), 6),
        inside=sum(word.inside for word in words),
        outside=sum(word.outside for word in words),
    )
    return _Found(total, found[0].key, np.concatenate([each.sentences for each in found]))


def _add_examples(comparison: Comparison, word: Word, sentences: Ints) -> None:
    if count := comparison.request.examples:
        word.examples = examples_of(comparison.index, word.word, sentences, count)


def _heaviest_first(word: Word) -> tuple[float, str]:
    return -abs(word.weight), word.word
