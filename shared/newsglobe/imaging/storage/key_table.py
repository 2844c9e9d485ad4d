"""Finds a key in a column of keys, in a tenth of the memory that a dictionary takes."""

from hashlib import blake2b

import numpy as np

from newsglobe.imaging.arrays import GrowingArray, Ints, compiled


def key_of(text: str) -> int:
    """Return a hash of a text that fits a signed 64-bit integer."""
    return int.from_bytes(blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest()) >> 1


class KeyTable:
    """An open-addressed hash table of places in a growing column. It is built when first needed.

    Of equal keys it has the last or, with `keeps_first`, the first.
    """

    def __init__(self, keys: GrowingArray[Ints], *, keeps_first: bool = False) -> None:
        self._keys, self._keeps_first = keys, keeps_first
        self._slots, self._size = np.full(1, -1, np.int32), 0

    def find(self, key: int) -> int:
        """Return the place of a key, or -1."""
        keys = self._keys.values
        if self._size < len(keys):
            self._catch_up(keys)
        return _find(self._slots, keys, key)

    def _catch_up(self, keys: Ints) -> None:
        if 3 * len(keys) > 2 * len(self._slots):
            self._slots, self._size = np.full(1 << (len(keys) * 3 // 2).bit_length(), -1, np.int32), 0
        _insert(self._slots, keys, self._size, self._keeps_first)
        self._size = len(keys)


@compiled("i8(i4[], i8[], i8)")
def _find(slots: Ints, keys: Ints, key: int) -> int:
    mask = len(slots) - 1
    at = key & mask
    while slots[at] >= 0 and keys[slots[at]] != key:
        at = (at + 1) & mask
    return int(slots[at])


@compiled("void(i4[], i8[], i8, b1)")
def _insert(slots: Ints, keys: Ints, first: int, keeps_first: bool) -> None:
    mask = len(slots) - 1
    for place in range(first, len(keys)):
        at = keys[place] & mask
        while slots[at] >= 0 and keys[slots[at]] != keys[place]:
            at = (at + 1) & mask
        if slots[at] < 0 or not keeps_first:
            slots[at] = place
