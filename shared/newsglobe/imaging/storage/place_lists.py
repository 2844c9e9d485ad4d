"""Finds all the places of a number in a column, without reading the column."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import GrowingArray, Ints, compiled


class PlaceLists:
    """Chains each place in a growing column to the one before with the same number, when first needed.

    A place stays listed under the number that it had then, even if that is overwritten.
    """

    def __init__(self, numbers: GrowingArray[Ints]) -> None:
        self._numbers = numbers
        # Both count places from 1, so that 0 ends a chain.
        self._last: GrowingArray[Ints] = GrowingArray(np.int32)
        self._previous: GrowingArray[Ints] = GrowingArray(np.int32)

    def find(self, sought: Sequence[int]) -> Ints:
        """Return the places of these numbers, in no order."""
        numbers, known = self._numbers.values, len(self._previous.values)
        if known < len(numbers):
            self._last.pad(max(len(self._last.values), int(numbers[known:].max()) + 1))
            self._previous.pad(len(numbers))
            _chain(numbers, known, self._last.values, self._previous.values)
        return _follow(np.array(sought, np.int64), self._last.values, self._previous.values)


@compiled("void(i4[], i8, i4[], i4[])")
def _chain(numbers: Ints, first: int, last: Ints, previous: Ints) -> None:
    for place in range(first, len(numbers)):
        previous[place], last[numbers[place]] = last[numbers[place]], place + 1


@compiled("i4[](i8[], i4[], i4[])")
def _follow(sought: Ints, last: Ints, previous: Ints) -> Ints:
    found = []
    for number in sought:
        place = last[number] if number < len(last) else 0
        while place:
            found.append(place - 1)
            place = previous[place - 1]
    return np.array(found, np.int32)
