"""Numbers for strings. Spellings, words and search terms share one table."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints
from newsglobe.imaging.index.paper_words import BREAK
from newsglobe.imaging.index.spelling import PADDING, Spelling
from newsglobe.query.terms import terms_of_key
from newsglobe.text.words import fold

# Numbers, lone letters and words wholly in hiragana, which are grammar, tell a reader nothing.
_UNREADABLE = re.compile(r"[\W\d_]*|[\0-\u0dff]|[ぁ-ゖ]+")


class StringNumbers(dict[str, int]):
    """Gives a string the next number when it is first looked up with []. The empty string is 0."""

    def __init__(self) -> None:
        super().__init__({BREAK: 0})
        self.strings = [BREAK]

    def __missing__(self, string: str) -> int:
        number = self[string] = len(self.strings)
        self.strings.append(string)
        return number

    def numbers(self, strings: Sequence[str]) -> Ints:
        """Return the numbers of these strings, new ones included."""
        return np.fromiter(map(self.__getitem__, strings), np.int32, len(strings))


class Preprocessing:
    """What each spelling is to one method: a word, which is a column, and the terms that a query sees."""

    def __init__(self) -> None:
        self.words: GrowingArray[Ints] = GrowingArray(np.int32)
        self.terms: GrowingArray[Ints] = GrowingArray(np.int32)
        self.term_starts: GrowingArray[Ints] = GrowingArray(np.int32, [0])
        """Spelling `s` has the `terms` from `term_starts[s]` to `term_starts[s + 1]`."""

    def extend(self, words: Sequence[int], terms: Sequence[Sequence[int]]) -> None:
        """Describe the next spellings."""
        self.words.extend(words)
        self.terms.extend([term for some in terms for term in some])
        self.term_starts.extend(self.term_starts.values[-1] + np.cumsum(list(map(len, terms))))


class Vocabulary:
    """The strings of an index, and what each means as a spelling."""

    def __init__(self) -> None:
        self._numbers = StringNumbers()
        self.strings = self._numbers.strings
        self._default, self._paper = Preprocessing(), Preprocessing()
        self.is_readable: GrowingArray[Flags] = GrowingArray(np.bool_)
        """Whether a word could tell a reader something."""
        self.is_character: GrowingArray[Flags] = GrowingArray(np.bool_)
        """Whether a word is one character, which in Chinese or Japanese tells little outside a phrase."""
        self.is_hyphenated: GrowingArray[Flags] = GrowingArray(np.bool_)
        self.is_respelt: GrowingArray[Flags] = GrowingArray(np.bool_)
        """Whether a word is anywhere written otherwise than its key."""
        self.learn([PADDING])

    def __len__(self) -> int:
        return len(self.strings)

    def learn(self, spellings: Sequence[str]) -> Ints:
        """Return the numbers of these encoded spellings, new ones included."""
        numbers = self._numbers.numbers(spellings)
        while (described := len(self.is_readable.values)) < len(self):
            self._describe(self.strings[described : described + 10_000])
        return numbers

    def preprocessing(self, paper: bool) -> Preprocessing:
        """Return the spellings as the paper's method reads them, or as the default one does."""
        return self._paper if paper else self._default

    def words(self, paper: bool) -> Ints:
        """Return the number of each spelling's word."""
        return self.preprocessing(paper).words.values

    def find(self, strings: Iterable[str]) -> list[int]:
        """Return the numbers of those strings that it has."""
        return [number for number in map(self._numbers.get, strings) if number is not None]

    def starting_with(self, prefixes: tuple[str, ...]) -> list[int]:
        """Return the numbers of the strings that start with one of these."""
        return [number for number, string in enumerate(self.strings) if string.startswith(prefixes)]

    def _describe(self, strings: list[str]) -> None:
        number, padding = self._numbers.__getitem__, self._numbers[PADDING]
        words, terms, papers, respelt = [], [], [], []
        spellings = list(map(Spelling.decode, strings))
        for word, _, _, paper_word in spellings:
            key = word if word.isascii() else fold(word)
            words.append(number(key))
            terms.append(list(map(number, terms_of_key(key))))
            papers.append(number(paper_word))
            if key != word:
                respelt.append(words[-1])
        self._default.extend(words, terms)
        self._paper.extend(papers, [[] if word == padding else [word] for word in papers])
        self.is_readable.extend([not _UNREADABLE.fullmatch(string) for string in strings])
        self.is_character.extend([len(string) == 1 for string in strings])
        self.is_hyphenated.extend([spelling.is_hyphenated for spelling in spellings])
        self.is_respelt.pad(len(self))
        self.is_respelt.values[respelt] = True
