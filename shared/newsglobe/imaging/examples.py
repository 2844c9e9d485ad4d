"""The items behind a word."""

from itertools import islice

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.batch import kinds_and_sentences
from newsglobe.imaging.index import Index
from newsglobe.imaging.passages import passage
from newsglobe.imaging.problem import INSIDE, Problem
from newsglobe.imaging.search import distinct
from newsglobe.messages.images import Example

_PASSAGE_CHARACTERS = 300


def matching_sentences(problem: Problem, column: int) -> Ints:
    """The sentences with a column's word in the matching rows or, if it is in none, in the other rows."""
    [sentences] = problem.sentences(np.array([column]))
    marks = problem.marks_of(sentences)
    return sentences[marks == INSIDE] if problem.inside_counts[column] else sentences[marks > 0]


def examples_of(index: Index, word: str, sentences: Ints, count: int) -> list[Example]:
    """The newest items among those of these sentences, each with its first of them."""
    sentences = np.sort(sentences)
    item_of_sentence = index.tiling("sentence").items.values
    owners = item_of_sentence.take(sentences)
    items = distinct(owners)
    times = index.column("time").take(items)
    if len(items) > count:
        recent = times >= np.partition(times, -count)[-count]
        items, times = items[recent], times[recent]
    items = items[np.lexsort((index.column("key").take(items), -times))[:count]]
    places = sentences[owners.searchsorted(items)] - item_of_sentence.searchsorted(items)
    examples = []
    for number, place in zip(items.tolist(), places.tolist(), strict=True):
        item = index.item(number)
        _, sentence = next(islice(kinds_and_sentences(item), place, None))
        examples.append(
            Example(
                id=item.id,
                title=item.title and passage(item.title, "", _PASSAGE_CHARACTERS),
                source=item.source,
                published=item.published,
                url=item.url,
                text=passage(sentence, word, _PASSAGE_CHARACTERS),
            )
        )
    return examples
