"""Numbers for strings. Spellings, words and search terms share one table."""

import re
import sys
from array import array
from collections.abc import Iterable, Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints
from newsglobe.imaging.index.paper_words import BREAK
from newsglobe.imaging.index.spelling import PADDING, Spelling, spellings_of
from newsglobe.query.terms import is_plain_word, terms_of_key
from newsglobe.text.memo import Memo
from newsglobe.text.words import fold

TOKEN_BYTES = 4

# Numbers, lone letters and words that start in hiragana, which are grammar, tell a reader nothing.
_UNREADABLE = re.compile(r"[\W\d_]*|[\0-\u0dff]|[ぁ-ゖ].*")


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
    """Says what each spelling is to one method: a word, which is a column, and the terms a query sees."""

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
    """Holds the strings of an index, and what each means as a spelling."""

    def __init__(self) -> None:
        self._numbers = StringNumbers()
        self.strings = self._numbers.strings
        self._default, self._paper = Preprocessing(), Preprocessing()
        self.is_readable: GrowingArray[Flags] = GrowingArray(np.bool_)
        """Whether a word could tell a reader something."""
        self.is_character: GrowingArray[Flags] = GrowingArray(np.bool_)
        """Whether a word is one character, which in Chinese or Japanese tells little outside a phrase."""
        self.is_hyphenated: GrowingArray[Flags] = GrowingArray(np.bool_)
        self._initials: GrowingArray[Ints] = GrowingArray(np.int64)
        self.is_respelt: GrowingArray[Flags] = GrowingArray(np.bool_)
        """Whether a word is anywhere written otherwise than its key."""
        self._chunks = Memo(self._number_chunk, limit=200_000)
        self.learn([PADDING])

    def __len__(self) -> int:
        return len(self.strings)

    def tokens_of(self, sentence: str) -> bytes:
        """Return a sentence's tokens as 32-bit numbers, with BREAK as the last. `learn` must follow."""
        tokens = b"".join(map(self._chunks.__getitem__, sentence.split()))
        return tokens.removesuffix(self._chunks["."]) + bytes(TOKEN_BYTES)

    def learn(self, spellings: Sequence[str] = ()) -> Ints:
        """Return the numbers of these encoded spellings, and work out what every new string means."""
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
        numbers = np.arange(len(self))
        if min(map(len, prefixes)) > 1:
            numbers = self.starting_like(prefixes, numbers)
        return [number for number in numbers.tolist() if self.strings[number].startswith(prefixes)]

    def starting_like(self, words: Iterable[str], numbers: Ints) -> Ints:
        """Return those of these numbers whose string has the same first two letters as one of the words."""
        return numbers[np.isin(self._initials.values.take(numbers), [hash(word[:2]) for word in words])]

    def _number_chunk(self, chunk: str) -> bytes:
        if is_plain_word(chunk):
            return self._numbers[chunk.lower()].to_bytes(TOKEN_BYTES, sys.byteorder)
        if chunk[-1] in ',.:?)”"' and is_plain_word(chunk[:-1]):
            return self._chunks[chunk[:-1]] + self._chunks[chunk[-1]]
        if chunk[0] in '(“‘"' and is_plain_word(chunk[1:]):
            return self._chunks[chunk[0]] + self._chunks[chunk[1:]]
        return array("i", map(self._numbers.__getitem__, spellings_of(chunk))).tobytes()

    def _describe(self, strings: list[str]) -> None:
        first, number = len(self.is_readable.values), self._numbers.__getitem__
        # Most strings are plain words, which stand for themselves.
        words, papers = list(range(first, first + len(strings))), list(range(first, first + len(strings)))
        terms: list[Sequence[int]] = list(zip(words))
        paper_terms, respelt, is_hyphenated = terms.copy(), [], np.zeros(len(strings), np.bool_)
        for place, string in enumerate(strings):
            if not (string.isascii() and string.isalnum()):
                spelling = Spelling.decode(string)
                key = spelling.word if spelling.word.isascii() else fold(spelling.word)
                words[place], terms[place] = number(key), list(map(number, terms_of_key(key)))
                papers[place] = number(spelling.paper_word)
                paper_terms[place] = () if spelling.paper_word == PADDING else (papers[place],)
                is_hyphenated[place] = spelling.is_hyphenated
                if key != spelling.word:
                    respelt.append(words[place])
        self._default.extend(words, terms)
        self._paper.extend(papers, paper_terms)
        self.is_readable.extend([not _UNREADABLE.fullmatch(string) for string in strings])
        self.is_character.extend([len(string) == 1 for string in strings])
        self.is_hyphenated.extend(is_hyphenated)
        self._initials.extend([hash(string[:2]) for string in strings])
        self.is_respelt.pad(len(self))
        self.is_respelt.values[respelt] = True
