"""Numbers for strings. Spellings, words and search terms share one table."""

import re
import sys
from array import array
from collections.abc import Iterable, Sequence
from zlib import crc32

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints, is_among
from newsglobe.imaging.index.paper_words import BREAK
from newsglobe.imaging.index.spelling import PADDING, Spelling, spellings_of
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.imaging.storage.place_lists import PlaceLists
from newsglobe.imaging.storage.records import zero_ranges
from newsglobe.imaging.storage.strings import StringTable
from newsglobe.query.terms import is_plain_word, terms_of_key
from newsglobe.text.memo import Memo
from newsglobe.text.words import fold

TOKEN_BYTES = 4

# Numbers, lone letters and words that start in hiragana, which are grammar, tell a reader nothing.
_UNREADABLE = re.compile(r"[\W\d_]*|[\0-\u0dff]|[ぁ-ゖ].*")


class Preprocessing:
    """Says what each spelling is to one method: a word, which is a column, and the terms a query sees."""

    def __init__(self, store: ArrayStore, name: str) -> None:
        self.words: GrowingArray[Ints] = store.growing(f"{name}_words", np.int32)
        self.terms: GrowingArray[Ints] = store.growing(f"{name}_terms", np.int32)
        self.term_starts: GrowingArray[Ints] = store.growing(f"{name}_term_starts", np.int32, [0])
        """Spelling `s` has the `terms` from `term_starts[s]` to `term_starts[s + 1]`."""
        self._word_places, self._term_places = PlaceLists(self.words), PlaceLists(self.terms)

    def spellings_of_words(self, words: Sequence[int]) -> Ints:
        """Return the spellings that stand for one of these words."""
        return self._word_places.find(words)

    def spellings_with_terms(self, terms: Sequence[int]) -> Ints:
        """Return the spellings that have one of these terms."""
        return np.unique(self.term_starts.values.searchsorted(self._term_places.find(terms), "right") - 1)

    def extend(self, words: Sequence[int], terms: Sequence[Sequence[int]]) -> None:
        """Describe the next spellings."""
        self.words.extend(words)
        self.terms.extend([term for some in terms for term in some])
        self.term_starts.extend(self.term_starts.values[-1] + np.cumsum(list(map(len, terms))))

    def mark_meanings(self, is_used: Flags) -> None:
        """Mark the words and terms of the marked spellings too."""
        is_used[self.words.values[is_used]] = True
        is_used[self.terms.values[np.repeat(is_used, np.diff(self.term_starts.values))]] = True

    def erase(self, spellings: Ints) -> None:
        """Make these spellings mean nothing."""
        self.words.values[spellings] = 0
        starts, ends = (self.term_starts.values[spellings + step].astype(np.int64) for step in (0, 1))
        zero_ranges(self.terms.values, starts, ends)


class Vocabulary:
    """Holds the strings of an index, and what each means as a spelling."""

    def __init__(self, store: ArrayStore) -> None:
        self.strings = StringTable(store, "strings")
        self._default, self._paper = Preprocessing(store, "default"), Preprocessing(store, "paper")
        self.is_readable: GrowingArray[Flags] = store.growing("is_readable", np.bool_)
        """Whether a word could tell a reader something."""
        self.is_character: GrowingArray[Flags] = store.growing("is_character", np.bool_)
        """Whether a word is one character, which in Chinese or Japanese tells little outside a phrase."""
        self.is_hyphenated: GrowingArray[Flags] = store.growing("is_hyphenated", np.bool_)
        self._initials: GrowingArray[Ints] = store.growing("initials", np.int64)
        self.is_respelt: GrowingArray[Flags] = store.changing("is_respelt", np.bool_)
        """Whether a word is anywhere written otherwise than its key."""
        self._chunks = Memo(self._number_chunk, limit=200_000)
        self._found = Memo(self.strings.find, limit=20_000)
        self.learn([BREAK, PADDING])

    def __len__(self) -> int:
        return len(self.strings)

    def tokens_of(self, sentence: str) -> bytes:
        """Return a sentence's tokens as 32-bit numbers, with BREAK as the last. `learn` must follow."""
        tokens = b"".join(map(self._chunks.__getitem__, sentence.split()))
        return tokens.removesuffix(self._chunks["."]) + bytes(TOKEN_BYTES)

    def learn(self, spellings: Sequence[str] = ()) -> Ints:
        """Return the numbers of these encoded spellings, and work out what every new string means."""
        numbers = np.fromiter(map(self.strings.number, spellings), np.int32, len(spellings))
        while new := self.strings.store_new():
            self._found.clear()
            self._describe(new)
        return numbers

    def keep_only(self, spellings: Ints) -> None:
        """Erase every string but these spellings, and the words and terms that they stand for."""
        is_used, size = np.zeros(len(self), np.bool_), 0
        is_used[spellings] = is_used[self.find([BREAK, PADDING])] = True
        while size < (size := int(is_used.sum())):
            self._default.mark_meanings(is_used)
            self._paper.mark_meanings(is_used)
        unused = np.flatnonzero(~is_used)
        for part in (self.strings, self._default, self._paper):
            part.erase(unused)
        self._initials.values[unused] = 0
        self._chunks.clear()
        self._found.clear()

    def preprocessing(self, paper: bool) -> Preprocessing:
        """Return the spellings as the paper's method reads them, or as the default one does."""
        return self._paper if paper else self._default

    def words(self, paper: bool) -> Ints:
        """Return the number of each spelling's word."""
        return self.preprocessing(paper).words.values

    def find(self, strings: Iterable[str]) -> list[int]:
        """Return the numbers of those strings that it has."""
        return [number for number in map(self._found.__getitem__, strings) if number >= 0]

    def starting_with(self, prefixes: tuple[str, ...]) -> list[int]:
        """Return the numbers of the strings that start with one of these."""
        numbers: Ints = np.arange(len(self))
        if min(map(len, prefixes)) > 1:
            numbers = self.starting_like(prefixes, numbers)
        found = zip(numbers.tolist(), self.strings.take(numbers), strict=True)
        return [number for number, string in found if string.startswith(prefixes)]

    def starting_like(self, words: Iterable[str], numbers: Ints) -> Ints:
        """Return those of these numbers whose string has the same first two letters as one of the words."""
        return numbers[is_among(self._initials.values.take(numbers), list(map(_initials_of, words)))]

    def _number_chunk(self, chunk: str) -> bytes:
        if is_plain_word(chunk):
            return self.strings.number(chunk.lower()).to_bytes(TOKEN_BYTES, sys.byteorder)
        if chunk[-1] in ',.:?)”"' and is_plain_word(chunk[:-1]):
            return self._chunks[chunk[:-1]] + self._chunks[chunk[-1]]
        if chunk[0] in '(“‘"' and is_plain_word(chunk[1:]):
            return self._chunks[chunk[0]] + self._chunks[chunk[1:]]
        return array("i", map(self.strings.number, spellings_of(chunk))).tobytes()

    def _describe(self, strings: list[str]) -> None:
        first, number = len(self.is_readable.values), self.strings.number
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
        self._initials.extend(list(map(_initials_of, strings)))
        self.is_respelt.pad(max(len(self), len(self.is_respelt.values), max(respelt, default=0) + 1))
        self.is_respelt.values[respelt] = True


def _initials_of(string: str) -> int:
    return crc32(string[:2].encode(errors="surrogatepass"))
