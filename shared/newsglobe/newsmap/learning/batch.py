"""Token strings of one language as arrays, which counting and labelling share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsglobe.newsmap.seeds.mentions import unpacked
from newsglobe.text.numbering import numbered
from newsglobe.text.spacing import END, HYPHEN, NUMBER, PAUSE, POSSESSIVE, PROSE, STOP, STYLED

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Features = dict[str, Floats]

BATCH_ITEMS = 5000
# Labels read a longer name through its pairs of words; a dictionary also shows it whole.
LONGEST_FOR_LABELS, LONGEST_NAME = 2, 4
EVERY_ITEM = ""  # The term that each item holds once, so that its counts are the totals.
_MARKS = (END, PROSE, STYLED, STOP, PAUSE, HYPHEN, NUMBER, POSSESSIVE)
_END, _PROSE, _STYLED, _STOP = range(4)
_SPACED_HYPHEN = f" {HYPHEN} "


class Mentions(NamedTuple):
    """The seed matches. `country` indexes the batch's countries, and `start` counts from the item's start."""

    item: Integers
    country: Integers
    start: Integers
    length: Integers
    kind: Integers
    cues: Integers


class Phrases(NamedTuple):
    """The sequences of one length whose words are all capitalised."""

    start: Integers
    term: Integers


class Batch:
    """Terms are words in lower case, and sequences of capitalised words.

    The arrays `item`, `term`, `is_capital` and the like have an entry for each word and mark of the texts.
    """

    def __init__(self, tokens: Sequence[str], longest_name: int = LONGEST_FOR_LABELS) -> None:
        languages, mentions, texts = zip(*(token.split("\n") for token in tokens), strict=True)
        self.language = languages[0]
        self.size = len(tokens)
        self._index_words(texts)
        self._index_phrases(longest_name)
        self._read_mentions(mentions)
        self.keys = keys_of(self.terms)

    def spellings(self, starts: Integers, lengths: Integers) -> list[str]:
        """Runs of words as their items write them."""
        written = self._spellings[self._spelling[starts]]
        for offset in range(1, lengths.max(initial=1)):
            longer = np.flatnonzero(lengths > offset)
            written[longer] += " " + self._spellings[self._spelling[starts[longer] + offset]]
        return [words.replace(_SPACED_HYPHEN, HYPHEN) for words in written.tolist()]

    def _index_words(self, texts: Sequence[str]) -> None:
        marks = " ".join(_MARKS)
        written, spelling = numbered(" ".join([marks, *texts]))
        self._spellings = np.array(written.split(" "), object)
        self._spelling = spelling = spelling[len(_MARKS) :]
        # What follows the marks opens with a space, so its first word is EVERY_ITEM.
        terms, term_of = numbered(written.removeprefix(marks).lower())
        self.terms = terms.split(" ")
        self.term = np.append(np.zeros(len(_MARKS) - 1, np.int64), term_of)[spelling]
        initials = self._spellings.astype("U1")
        self.is_lower = np.strings.islower(initials)[spelling]
        self.is_capital = np.strings.isupper(initials)[spelling]
        ends = np.flatnonzero(spelling == _END)
        self.item_start = np.concatenate([[0], ends[:-1] + 1])
        self.item = np.repeat(np.arange(self.size), ends + 1 - self.item_start)
        self.position = np.arange(len(spelling)) - self.item_start[self.item]
        openings = np.flatnonzero((spelling == _PROSE) | (spelling == _STYLED))
        lengths = np.diff(openings, append=len(spelling))
        self.is_styled = np.repeat(spelling[openings] == _STYLED, lengths)
        self.is_headline = np.repeat(self.position[openings] == 0, lengths)
        self.opens_sentence = np.roll(spelling <= _STOP, 1)

    def _index_phrases(self, longest_name: int) -> None:
        """Numbers the sequences of two words, then of three, and so on, after the single words."""
        self.phrases: list[Phrases] = []
        start = np.flatnonzero(self.is_capital & ~self.is_styled)
        term = self.term[start]
        word_count = len(self.terms)
        for offset in range(1, longest_name):
            goes_on = self.is_capital[start + offset]
            start = start[goes_on]
            pairs, pair = np.unique(
                term[goes_on] * word_count + self.term[start + offset], return_inverse=True
            )
            term = pair + len(self.terms)
            heads, lasts = (part.tolist() for part in np.divmod(pairs, word_count))
            terms = self.terms
            terms += [f"{terms[head]} {terms[last]}" for head, last in zip(heads, lasts, strict=True)]
            self.phrases.append(Phrases(start, term))

    def _read_mentions(self, sections: Sequence[str]) -> None:
        listed = "\t".join(filter(None, sections))
        fields = listed.split("\t") if listed else []
        self.countries = sorted(set(fields[::2]))
        country = columns_in(fields[::2], self.countries)
        packed = np.array(list(map(int, fields[1::2])), np.int64)
        item = np.repeat(np.arange(self.size), [(section.count("\t") + 1) // 2 for section in sections])
        self.mentions = Mentions(item, country, *unpacked(packed))
        self.mention_start = self.item_start[item] + self.mentions.start


def batches_of(
    tokens: Sequence[str], longest_name: int = LONGEST_FOR_LABELS
) -> Iterator[tuple[list[int], Batch]]:
    """Batches of one language each, with the positions of their items."""
    positions = defaultdict(list)
    for position, token in enumerate(tokens):
        positions[token[: token.index("\n")]].append(position)
    for all_chosen in positions.values():
        for start in range(0, len(all_chosen), BATCH_ITEMS):
            chosen = all_chosen[start : start + BATCH_ITEMS]
            yield chosen, Batch([tokens[position] for position in chosen], longest_name)


def keys_of(terms: Sequence[str]) -> Integers:
    """Numbers by which arrays of terms are sorted and searched. They hold within one process only."""
    return np.fromiter(map(hash, terms), np.int64, len(terms))


def columns_in(countries: list[str], wider: list[str]) -> Integers:
    """Where each of the countries stands in a wider list."""
    position = {country: column for column, country in enumerate(wider)}
    return np.array([position[country] for country in countries], np.int64)


def distinct(values: Integers) -> Integers:
    """Like `np.unique`, which hashes where sorting is several times faster."""
    ordered = np.sort(values)
    return np.compress(np.diff(ordered, prepend=-1) != 0, ordered)


def largest(groups: Integers, values: Flags | Floats, size: int) -> Floats:
    """The largest value in each group, or 0."""
    found = np.zeros(size)
    if values.dtype == bool:
        found[groups[np.flatnonzero(values)]] = 1
    else:
        np.maximum.at(found, groups, values)
    return found
