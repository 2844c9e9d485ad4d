"""The items behind a word."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.index import BLOCK, Index
from newsglobe.imaging.index.search import distinct
from newsglobe.messages.images import Example
from newsglobe.messages.items import Item
from newsglobe.query.matching import find_spans, passage
from newsglobe.query.terms import phrase_of
from newsglobe.query.tree import Phrase
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

_PASSAGE_CHARACTERS = 300
_MANY_SENTENCES = 5000


def examples_of(index: Index, forms: Sequence[str], sentences: Ints, count: int) -> list[Example]:
    """Return the newest items among those of these sorted sentences, each with its first of them."""
    if len(sentences) > _MANY_SENTENCES:
        sentences = _in_recent_blocks(index, sentences, count)
    owners = index.rows("item").holding(sentences)
    items = distinct(owners)
    times = index.column("time").take(items)
    if len(items) > count:
        recent = times >= np.partition(times, -count)[-count]
        items, times = items[recent], times[recent]
    items = items[np.lexsort((index.column("key").take(items), -times))[:count]]
    sentences = sentences[owners.searchsorted(items)]
    paragraphs = index.rows("paragraph")
    rows = paragraphs.holding(sentences)
    places = zip(
        items.tolist(),
        paragraphs.is_headline.values[rows].tolist(),
        (rows - paragraphs.holding(index.rows("item").first_sentences.values[items])).tolist(),
        (sentences - paragraphs.first_sentences.values[rows]).tolist(),
        strict=True,
    )
    sought = list(map(phrase_of, forms))
    return [_example(index.item(number), sought, *place) for number, *place in places]


def _in_recent_blocks(index: Index, sentences: Ints, count: int) -> Ints:
    """Leave out the blocks of items that are all older than `count` of these sentences' items."""
    edges = sentences.searchsorted(index.rows("item").first_sentences.values[:-1:BLOCK])
    sizes = np.diff(edges, append=len(sentences))
    firsts = index.rows("item").holding(sentences[edges[sizes > 0]])
    if len(firsts) < count:
        return sentences
    is_recent = index.latest_times() >= np.sort(index.column("time").take(firsts))[-count]
    return np.asarray(sentences[np.repeat(is_recent, sizes)])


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
