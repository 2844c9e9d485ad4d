"""Numbers for strings: in a dictionary where they are few, and in a store where they are millions."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import GrowingArray, Ints
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.imaging.storage.key_table import KeyTable, key_of
from newsglobe.imaging.storage.records import ByteRecords


class StringNumbers(dict[str, int]):
    """Gives a string the next number when it is first looked up with []. The empty string is 0."""

    def __init__(self, store: ArrayStore, name: str) -> None:
        self.strings: list[str] = store.notes.setdefault(name, [""])
        super().__init__({string: number for number, string in enumerate(self.strings)} | {"": 0})

    def __missing__(self, string: str) -> int:
        number = self[string] = len(self.strings)
        self.strings.append(string)
        return number

    def __len__(self) -> int:
        return len(self.strings)

    def numbers(self, strings: Sequence[str]) -> Ints:
        """Return the numbers of these strings, new ones included."""
        return np.fromiter(map(self.__getitem__, strings), np.int32, len(strings))

    def erase(self, numbers: Ints) -> None:
        """Replace these strings with the empty one."""
        for number in numbers.tolist():
            if string := self.strings[number]:
                del self[string]
                self.strings[number] = ""


class StringTable:
    """Numbers strings as they come. A new one can be read and found once `store_new` has been called."""

    def __init__(self, store: ArrayStore, name: str) -> None:
        self._texts = ByteRecords(store, name)
        self._keys: GrowingArray[Ints] = store.growing(f"{name}_keys", np.int64)
        self._table = KeyTable(self._keys)
        self._new: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._keys.values)

    def __getitem__(self, number: int) -> str:
        return self._texts[number].decode()

    def take(self, numbers: Ints) -> list[str]:
        """Return many strings, faster than one at a time."""
        return list(map(bytes.decode, self._texts.take(numbers)))

    def find(self, string: str) -> int:
        """Return a string's number, or -1."""
        return self._table.find(key_of(string))

    def number(self, string: str) -> int:
        """Return a string's number, which is the next if it is new."""
        number = self._new.get(string, -1)
        if number < 0 and (number := self.find(string)) < 0:
            number = self._new[string] = len(self) + len(self._new)
        return number

    def store_new(self) -> list[str]:
        """Store the strings that were numbered since the last call, and return them in order."""
        new, self._new = list(self._new), {}
        if new:
            self._texts.extend([string.encode() for string in new])
            self._keys.extend(list(map(key_of, new)))
        return new

    def erase(self, numbers: Ints) -> None:
        """Overwrite these strings with zeros. One that comes again gets a new number."""
        self._texts.erase(numbers)
        self._keys.values[numbers] = 0
