"""Tells news about a continent, a world region or the world, which belongs to no one country."""

import numpy as np

from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.learning.arrays import Flags, largest
from newsglobe.newsmap.lexicon import is_country_code
from newsglobe.newsmap.seeds.analysis import Cue

_CLAUSE = (Cue.HEADLINE | Cue.BACKGROUND).value


def is_about_a_world_region(candidates: Candidates) -> Flags:
    """Return which items' headlines are about a part of the world, with any country as mere background."""
    batch = candidates.batch
    world, mentions, size = batch.world_mentions, batch.mentions, batch.size
    # "Middle East crisis:" only names the topic of the headline that follows.
    end = batch.item_start[world.item] + world.start + world.length
    ahead = np.minimum(end[:, None] + (1, 2), len(batch.item) - 1)
    is_topic = (batch.opens_sentence[ahead] & batch.is_headline[ahead] & (batch.term[ahead] > 0)).any(axis=1)
    is_subject = ((world.start == 1) & ~is_topic) | (world.cues & Cue.LOCATIVE.value > 0)
    leads = largest(world.item, is_subject & (world.cues & _CLAUSE == Cue.HEADLINE), size) > 0

    is_theme = np.array([not is_country_code(key) for key in batch.countries], bool)[batch.mention_country]
    is_main = (mentions.cues & _CLAUSE == Cue.HEADLINE) & (mentions.cues & Cue.DOUBTFUL.value == 0)
    # "Africa's next coup" is about the one country that its summary names.
    is_explained = candidates.features["only_country"] > candidates.features["headline"]
    has_country = largest(mentions.item, is_main | is_theme, size) + largest(
        candidates.item, is_explained, size
    )
    return np.asarray(leads & (has_country == 0))
