"""Byte strings by number."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import GrowingArray, Ints, compiled
from newsglobe.imaging.storage.array_store import ArrayStore


class ByteRecords:
    """Holds records end to end."""

    def __init__(self, store: ArrayStore, name: str) -> None:
        self._bytes: GrowingArray[Ints] = store.growing(name, np.uint8)
        self._starts: GrowingArray[Ints] = store.growing(f"{name}_starts", np.int64, [0])

    def __len__(self) -> int:
        return len(self._starts.values) - 1

    def __getitem__(self, number: int) -> bytes:
        start = self._starts.values.item
        return self._bytes.values[start(number) : start(number + 1)].tobytes()

    def take(self, numbers: Ints) -> list[bytes]:
        """Return many records, faster than one at a time."""
        data, starts = self._bytes.values.data, self._starts.values
        bounds = zip(starts[numbers].tolist(), starts[numbers + 1].tolist(), strict=True)
        return [data[start:end].tobytes() for start, end in bounds]

    def extend(self, records: Sequence[bytes]) -> None:
        """Append records."""
        sizes = np.fromiter(map(len, records), np.int64, len(records))
        self._starts.extend(len(self._bytes.values) + np.cumsum(sizes))
        self._bytes.extend(np.frombuffer(b"".join(records), np.uint8))

    def erase(self, numbers: Ints) -> None:
        """Overwrite these records with zeros."""
        zero_ranges(self._bytes.values, self._starts.values[numbers], self._starts.values[numbers + 1])


@compiled("void(u1[], i8[], i8[])", "void(i4[], i8[], i8[])")
def zero_ranges(values: Ints, starts: Ints, ends: Ints) -> None:
    """Set these stretches to zero. A page that is blank already is not written again."""
    for place in range(len(starts)):
        for position in range(starts[place], ends[place]):
            if values[position]:
                values[position] = 0
