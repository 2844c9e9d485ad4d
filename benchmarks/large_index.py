"""Grows the index of a real archive to millions of items, in a tenth of the time that reading them takes.

Each further copy of the archive has ids and stories of its own, and lies 120 days earlier. So that it is no
mere repeat, one word in six is swapped for a random one of the archive, and each spelling that the archive
has only once becomes a new one. So the vocabulary goes on growing as fast as it did at the archive's end.
"""

import numpy as np

from newsglobe.imaging.index.index import Index
from newsglobe.imaging.selection.matches import SECONDS_A_DAY

_ITEMS_AT_ONCE = 10_000
_SWAPPED_SHARE = 1 / 6


def grow(index: Index, archive: Index, size: int) -> None:
    """Append copies of the archive's items until the index has this many."""
    tokens, strings = archive.tokens.values, archive.vocabulary.strings
    words, counts = tokens[tokens > 0], np.bincount(tokens, minlength=len(strings))
    used = np.flatnonzero(counts)
    renumbered = np.zeros(len(strings), np.int32)
    renumbered[used] = index.vocabulary.learn(strings.take(used))
    while len(index) < size:
        turn, first = divmod(len(index), len(archive))
        chance = np.random.default_rng(len(index))
        arrays = archive.arrays(np.arange(first, len(archive))[: min(_ITEMS_AT_ONCE, size - len(index))])
        rare = np.flatnonzero(counts.take(arrays.tokens) == 1)
        swapped = chance.integers(len(arrays.tokens), size=int(len(arrays.tokens) * _SWAPPED_SHARE))
        swapped = swapped[arrays.tokens[swapped] > 0]
        arrays.tokens[swapped] = words.take(chance.integers(len(words), size=len(swapped)))
        arrays.tokens = renumbered.take(arrays.tokens)
        arrays.tokens[rare] = index.vocabulary.learn([f"w{len(index)}x{n}" for n in range(len(rare))])
        for name in ("key", "story"):
            arrays.columns[name] ^= np.random.default_rng(turn).integers(2**63)
        arrays.columns["time"] -= (turn + 1) * 120 * SECONDS_A_DAY
        index.append(arrays)
