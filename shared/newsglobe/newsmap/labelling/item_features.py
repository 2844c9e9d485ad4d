"""What an item's words say about whether it has a place at all."""

from functools import partial

import numpy as np

from newsglobe.newsmap.labelling.term_evidence import TermEvidence
from newsglobe.newsmap.labelling.word_lists import GENRES, ListedWords
from newsglobe.newsmap.learning.arrays import Features, largest
from newsglobe.newsmap.seeds.analysis import Cue


def item_features(learned: TermEvidence, listed: ListedWords) -> Features:
    """Return the features that belong to each item as a whole."""
    batch, uses = learned.batch, learned.uses
    words, names = np.flatnonzero(uses.is_word), np.flatnonzero(uses.is_name)
    of_words = partial(np.bincount, uses.item[words], minlength=batch.size)
    of_names = partial(np.bincount, uses.item[names], minlength=batch.size)
    placed, peopled = learned.placedness[words], learned.peopledness[words]
    in_headline, word_count = batch.is_headline[uses.start[words]], of_words() + 3
    world = batch.world_mentions
    genre_words = np.flatnonzero(listed.has_any(uses.term))
    items, terms = uses.item[genre_words], uses.term[genre_words]
    genres = {name: np.log1p(np.bincount(items, listed.has(name, terms), batch.size)) for name in GENRES}
    before, telling = batch.term[uses.start[names] - 1], learned.strongest[names]
    return genres | {
        "located_names": np.log1p(of_names(listed.has("locative", before) * (0.3 + telling))),
        "reached_names": np.log1p(of_names(listed.has("before_town", before) * telling)),
        "always": np.ones(batch.size),
        "length": np.log(np.bincount(batch.item) / 40),
        "world": largest(world.item, world.start >= 0, batch.size),
        "world_headline": largest(world.item, world.cues & Cue.HEADLINE.value > 0, batch.size),
        "names": np.log1p(of_names()),
        "words_placedness": of_words(placed) / word_count * 5,
        "words_peopledness": of_words(peopled) / word_count * 5,
        "headline_placedness": of_words(placed * in_headline) / (of_words(in_headline) + 2) * 3,
        "placed_words": np.log1p(of_words(np.maximum(placed - 0.3, 0))),
        "placeless_words": np.log1p(of_words(np.maximum(-placed - 0.3, 0))),
        "peopled_words": np.log1p(of_words(np.maximum(peopled - 0.3, 0))),
        "placed_names": np.log1p(of_names(np.maximum(learned.placedness[names], 0))),
        "placeless_names": np.log1p(of_names(np.maximum(-learned.placedness[names], 0))),
        "telling_names": np.log1p(of_names(telling)),
    }
