"""The one rule for a standing line: a sentence such as "Read more" that a publisher repeats under its news.

Labels and images leave such lines out. A sentence is compared by its words' keys, and headlines never count.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

_STORIES_OVER_DAYS = 5
# Rewrites of one report can share a sentence, but seldom this many.
_STORIES_IN_A_DAY = 12


def is_standing(stories: ArrayLike, days: ArrayLike) -> NDArray[np.bool_]:
    """Return which sentences are standing lines, from the number of different stories and days with each."""
    least = np.where(np.asarray(days) > 1, _STORIES_OVER_DAYS, _STORIES_IN_A_DAY)
    return np.asarray(np.asarray(stories) >= least)
