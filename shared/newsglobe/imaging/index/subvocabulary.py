"""Some words of a vocabulary, numbered anew, so that the arrays of one image stay short in a large index."""

from collections.abc import Iterable

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, gather
from newsglobe.imaging.index.vocabulary import Vocabulary

OTHER = 1
"""The number of all words that are left out. In the whole vocabulary it is PADDING's; BREAK is 0 in both."""


class Subvocabulary:
    """Holds the words that `is_kept` flags in the whole vocabulary."""

    def __init__(self, whole: Vocabulary, is_kept: Flags) -> None:
        self._whole = whole
        is_kept[: OTHER + 1] = True
        self.in_whole: Ints = np.flatnonzero(is_kept)
        """Each word's number in the whole vocabulary."""
        self.of_whole: Ints = np.full(len(whole), OTHER, np.int32)
        """The number here of each word of the whole vocabulary."""
        self.of_whole[self.in_whole] = np.arange(len(self))
        self.is_readable: Flags = whole.is_readable.values.take(self.in_whole)
        self.is_character: Flags = whole.is_character.values.take(self.in_whole)

    def __len__(self) -> int:
        return len(self.in_whole)

    def __getitem__(self, word: int) -> str:
        return self._whole.strings[self.in_whole.item(word)]

    def strings(self, words: Ints) -> list[str]:
        """Return the keys of many words, faster than one at a time."""
        return self._whole.strings.take(self.in_whole.take(words))

    def words(self, paper: bool) -> Ints:
        """Return the number of each spelling's word."""
        return gather(self.of_whole, self._whole.words(paper))

    def find(self, strings: Iterable[str]) -> list[int]:
        """Return the numbers of those strings that it has."""
        return self.renumber(self._whole.find(strings))

    def renumber(self, words: list[int]) -> list[int]:
        """Return the numbers of those words of the whole vocabulary that it has."""
        return [word for word in self.of_whole.take(words).tolist() if word != OTHER] if words else []

    def starting_like(self, strings: Iterable[str], words: Ints) -> Ints:
        """Return those of these words that have the same first two letters as one of the strings."""
        return self.of_whole.take(self._whole.starting_like(strings, self.in_whole.take(words)))
