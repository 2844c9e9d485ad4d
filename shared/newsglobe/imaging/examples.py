"""The items behind a word."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Ints, gather
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import distinct
from newsglobe.messages.images import Example
from newsglobe.messages.items import Item
from newsglobe.query.matching import find_spans, passage
from newsglobe.query.terms import phrase_of
from newsglobe.query.tree import Phrase
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

_PASSAGE_CHARACTERS = 300


def examples_of(index: Index, forms: Sequence[str], sentences: Ints, count: int) -> list[Example]:
    """Return the newest items among those of these sorted sentences, each with its first of them."""
    owners = gather(index.rows("sentence").items.values, sentences)
    items = distinct(owners)
    times = index.column("time").take(items)
    if len(items) > count:
        recent = times >= np.partition(times, -count)[-count]
        items, times = items[recent], times[recent]
    items = items[np.lexsort((index.column("key").take(items), -times))[:count]]
    sentences = sentences[owners.searchsorted(items)]
    paragraphs = index.rows("paragraph")
    rows = paragraphs.row_of_sentence.values[sentences]
    places = zip(
        items.tolist(),
        paragraphs.is_headline.values[rows].tolist(),
        (rows - paragraphs.row_of_sentence.values[index.rows("item").first_sentences.values[items]]).tolist(),
        (sentences - paragraphs.first_sentences.values[rows]).tolist(),
        strict=True,
    )
    sought = list(map(phrase_of, forms))
    return [_example(index.item(number), sought, *place) for number, *place in places]


def _example(item: Item, sought: Sequence[Phrase], is_headline: bool, block: int, sentence: int) -> Example:
    """`block` counts the item's headline and paragraphs, and `sentence` those of that paragraph."""
    headline = headline_of(item)
    text = headline if is_headline else sentences_of(paragraphs_of(item)[block - bool(headline)])[sentence]
    text = passage(text, sought, _PASSAGE_CHARACTERS)
    return Example(
        id=item.id,
        title=passage(headline, sought, _PASSAGE_CHARACTERS) or None,
        source=item.source,
        published=item.published,
        url=item.url,
        text=text,
        matches=find_spans(sought, text),
    )
