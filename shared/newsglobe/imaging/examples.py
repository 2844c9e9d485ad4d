"""The items behind a word."""

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.passages import passage
from newsglobe.imaging.solver.problem import INSIDE, Problem
from newsglobe.messages.images import Example
from newsglobe.messages.items import Item
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

_PASSAGE_CHARACTERS = 300


def matching_sentences(problem: Problem, column: int) -> Ints:
    """The sentences with a column's word in the matching rows or, if it is in none, in the other rows."""
    [sentences] = problem.sentences(np.array([column]))
    marks = problem.marks_of(sentences)
    return sentences[marks == INSIDE] if problem.inside_counts[column] else sentences[marks > 0]


def examples_of(index: Index, word: str, sentences: Ints, count: int) -> list[Example]:
    """The newest items among those of these sorted sentences, each with its first of them."""
    owners = index.tiling("sentence").items.values.take(sentences)
    items = distinct(owners)
    times = index.column("time").take(items)
    if len(items) > count:
        recent = times >= np.partition(times, -count)[-count]
        items, times = items[recent], times[recent]
    items = items[np.lexsort((index.column("key").take(items), -times))[:count]]
    sentences = sentences[owners.searchsorted(items)]
    paragraphs = index.tiling("paragraph")
    rows = paragraphs.row_of_sentence.values[sentences]
    places = zip(
        items.tolist(),
        paragraphs.is_headline.values[rows].tolist(),
        (rows - paragraphs.items.values.searchsorted(items)).tolist(),
        (sentences - paragraphs.row_of_sentence.values.searchsorted(rows)).tolist(),
        strict=True,
    )
    return [_example(index.item(number), word, *place) for number, *place in places]


def _example(item: Item, word: str, is_headline: bool, block: int, sentence: int) -> Example:
    """`block` counts the item's headline and paragraphs, and `sentence` those of that paragraph."""
    headline = headline_of(item)
    text = headline if is_headline else sentences_of(paragraphs_of(item)[block - bool(headline)])[sentence]
    return Example(
        id=item.id,
        title=passage(headline, "", _PASSAGE_CHARACTERS) or None,
        source=item.source,
        published=item.published,
        url=item.url,
        text=passage(text, word, _PASSAGE_CHARACTERS),
    )
