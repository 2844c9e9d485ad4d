"""The analyses of many items of one language as arrays, which counting and labelling share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.learning.arrays import Integers, columns_in, keys_of, numbered
from newsglobe.newsmap.seeds.analysis import END, PROSE, STYLED, decode_columns, language_in
from newsglobe.text.memo import Memo
from newsglobe.text.words import HYPHEN, PAUSE, STOP, fold, is_unspaced

BATCH_ITEMS = 5000
# Labels read a longer name through its pairs of words; a dictionary also shows it whole.
LONGEST_FOR_LABELS, LONGEST_NAME = 2, 4
EVERY_ITEM = ""
"""The term of marks and numbers. Each item holds it, so its counts are the totals."""
_MARKS = (END, PROSE, STYLED, STOP, PAUSE, HYPHEN)
_END, _PROSE, _STYLED, _STOP = range(4)


class CapitalisedRuns(NamedTuple):
    """Lists the sequences of one length whose words are all capitalised."""

    start: Integers
    term: Integers


class AnalysisBatch:
    """Holds decoded items of one language. Terms are words' keys, and sequences of capitalised words.

    The arrays `item`, `term`, `is_capital` and the like have an entry for each word and mark of the texts.
    `mention_country` indexes `countries`, and `mention_start` those arrays.
    `spelling` indexes `written`, the distinct words and marks.
    """

    def __init__(self, tokens: Sequence[str], longest_name: int = LONGEST_FOR_LABELS) -> None:
        self.language, self.size = language_in(tokens[0]), len(tokens)
        words, self.mentions = decode_columns(tokens)
        self._index_words(words)
        self._index_phrases(longest_name)
        self.keys = keys_of(self.terms)
        self.countries = sorted(set(self.mentions.place))
        self.mention_country = columns_in(self.mentions.place, self.countries)
        self.mention_start = self.item_start[self.mentions.item] + self.mentions.start

    def spellings(self, starts: Integers, lengths: Integers) -> list[str]:
        """Return runs of words as their items write them."""
        written = self.written[self.spelling[starts]]
        for offset in range(1, lengths.max(initial=1)):
            longer = np.flatnonzero(lengths > offset)
            written[longer] += " " + self.written[self.spelling[starts[longer] + offset]]
        return [_joined(words) if " " in words else words for words in written.tolist()]

    def _index_words(self, words: list[str]) -> None:
        written, spelling = numbered(words, _MARKS)
        self.written, self.spelling = np.array(written, object), spelling
        self.terms, term_of = numbered(map(_TERMS.__getitem__, written), [EVERY_ITEM])
        self.term = term_of[spelling]
        initials = self.written.astype("U1")
        self.is_lower = (np.strings.islower(initials) & (term_of > 0))[spelling]
        self.is_capital = (np.strings.isupper(initials) & (term_of > 0))[spelling]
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
        self.phrases: list[CapitalisedRuns] = []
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
            self.phrases.append(CapitalisedRuns(start, term))


def batches_of(
    tokens: Sequence[str], longest_name: int = LONGEST_FOR_LABELS
) -> Iterator[tuple[list[int], AnalysisBatch]]:
    """Yield batches of one language each, with the positions of their items."""
    positions = defaultdict(list)
    for position, token in enumerate(tokens):
        positions[language_in(token)].append(position)
    for all_chosen in positions.values():
        for start in range(0, len(all_chosen), BATCH_ITEMS):
            chosen = all_chosen[start : start + BATCH_ITEMS]
            yield chosen, AnalysisBatch([tokens[position] for position in chosen], longest_name)


def _term_of(piece: str) -> str:
    is_mark = piece in _MARKS or piece[0].isdigit() or "'" in (piece[0], piece[-1])
    # The ".L" of a share's code or a web address is not the word "L".
    return EVERY_ITEM if is_mark else piece.lower() if piece[0] == STOP else fold(piece)


def _joined(words: str) -> str:
    if is_unspaced(words):
        return words.replace(" ", "")
    return (
        words.replace(f" {HYPHEN} ", HYPHEN).replace(f" {STOP}", STOP).replace("' ", "'").replace(" '", "'")
    )


_TERMS = Memo(_term_of, limit=150_000)
