"""Numbers for strings: spellings and words share one table."""

import re
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, Growing, Ints
from newsglobe.imaging.index.spelling import (
    BREAK,
    is_readable,
    is_unspaced,
    paper_word,
    parts_of,
    reader_word,
)


class Numbering(dict[str, int]):
    """Gives a string the next number when it is first looked up with []. The empty string is 0."""

    def __init__(self) -> None:
        super().__init__({BREAK: 0})
        self.strings = [BREAK]

    def __missing__(self, string: str) -> int:
        number = self[string] = len(self.strings)
        self.strings.append(string)
        return number

    def numbers(self, strings: Sequence[str]) -> Ints:
        return np.fromiter(map(self.__getitem__, strings), np.int32, len(strings))


class Vocabulary:
    """Each term's word under either preprocessing."""

    def __init__(self) -> None:
        self._terms = Numbering()
        self.strings = self._terms.strings
        self._paper_words: Growing[Ints] = Growing(np.int32, [0])
        self._reader_words: Growing[Ints] = Growing(np.int32, [0])
        self.readable: Growing[Flags] = Growing(np.bool_, [False])
        self._parts: Growing[Ints] = Growing(np.int32)
        self._wholes: Growing[Ints] = Growing(np.int32)

    def __len__(self) -> int:
        return len(self.strings)

    def learn(self, spellings: Sequence[str]) -> Ints:
        """The terms of these spellings, new ones included."""
        terms = self._terms.numbers(spellings)
        while len(self.readable.values) < len(self):
            self._describe(range(len(self.readable.values), len(self)))
        return terms

    def words(self, paper: bool) -> Ints:
        """For each spelling's term, the term of its word."""
        return (self._paper_words if paper else self._reader_words).values

    def find(self, words: Iterable[str]) -> list[int]:
        """The terms of those words that it knows."""
        return [term for term in map(self._terms.get, words) if term is not None]

    def holding(self, words: Collection[str]) -> Ints:
        """The spellings that have one of these words as a part."""
        wanted = np.zeros(len(self), np.bool_)
        wanted[self.find(words)] = True
        wholes = self._wholes.values[wanted.take(self._parts.values)]
        if unspaced := [re.escape(word) for word in words if is_unspaced(word)]:
            holds = re.compile("|".join(unspaced)).search
            return np.append(wholes, np.flatnonzero([bool(holds(string)) for string in self.strings]))
        return wholes

    def _describe(self, terms: range) -> None:
        paper_words, reader_words, parts, wholes = list(terms), list(terms), [], []
        strings = self.strings[terms.start :]
        for place, string in enumerate(strings):
            if not string.isalnum():
                word = reader_word(string)
                paper_words[place] = self._terms[paper_word(string)]
                reader_words[place] = self._terms[word]
                for part in parts_of(word):
                    parts.append(self._terms[part])
                    wholes.append(terms[place])
        self._paper_words.extend(paper_words)
        self._reader_words.extend(reader_words)
        self._parts.extend(parts)
        self._wholes.extend(wholes)
        self.readable.extend([is_readable(string) for string in strings])
