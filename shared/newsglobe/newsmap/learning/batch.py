"""The analyses of many items of one language as arrays, which counting and labelling share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, Integers, columns_in, keys_of, largest, numbered, objects
from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.seeds.analysis import (
    END,
    NOWHERE,
    PROSE,
    STYLED,
    WORLD,
    MentionColumns,
    decode_columns,
    language_in,
)
from newsglobe.text.memo import Memo
from newsglobe.text.words import HYPHEN, PAUSE, STOP, fold, is_unspaced

BATCH_ITEMS = 5000
# Labels read a longer name through its pairs of words; a dictionary also shows it whole.
LONGEST_FOR_LABELS, LONGEST_NAME = 2, 4
EVERY_ITEM = ""
"""The term of marks and numbers. Each item holds it, so its counts are the totals."""
LINE = "|"
"""Opens the term of a whole sentence, which is counted so that standing lines can be found."""
# News puts its place first; later words only blur the counts.
LEARNED_WORDS = 120
# A shorter sentence, unless it ends the text, is more often a name or a topic than a standing line.
_SHORTEST_LINE = 4
_LONGEST_TAIL = 4
MARKS = (END, PROSE, STYLED, STOP, PAUSE, HYPHEN)
"""Every batch's `written` opens with these."""
_END, _PROSE, _STYLED, _STOP, _PAUSE = range(5)


class CapitalisedRuns(NamedTuple):
    """Lists the sequences of one length whose words are all capitalised."""

    start: Integers
    term: Integers


class Lines(NamedTuple):
    """Lists the sentences that could be standing lines."""

    start: Integers
    end: Integers
    term: Integers


class AnalysisBatch:
    """Holds decoded items of one language. Terms are words' keys, then capitalised sequences, then lines.

    The arrays `item`, `term`, `is_capital` and the like have an entry for each word and mark of the texts.
    `mention_country` indexes `countries`, and `mention_start` those arrays. The same goes for `hints`, which
    `mentions` leaves out.
    `spelling` indexes `written`, the distinct words and marks.

    Items of several days may share a batch, which spares a thin stream the cost of one a day. `lag` then
    has each item's days before the newest, and a term is listed once for each day, with its `term_lag`.
    """

    def __init__(
        self, tokens: Sequence[str], longest_name: int = LONGEST_FOR_LABELS, lag: Integers | None = None
    ) -> None:
        self.language, self.size = language_in(tokens[0]), len(tokens)
        words, mentions = decode_columns(tokens)
        self._index_words(words)
        places = objects(mentions.place)
        is_world, is_nowhere = places == WORLD, places == NOWHERE
        self.world_mentions, self.not_places = mentions.where(is_world), mentions.where(is_nowhere)
        self.countries = sorted(set(mentions.place) - {WORLD, NOWHERE})
        is_hint = mentions.kind == Kind.hints
        self._set_mentions(mentions.where(~is_world & ~is_nowhere & ~is_hint))
        self._set_hints(mentions.where(is_hint))
        self._index_phrases(longest_name)
        self.first_line = len(self.terms)
        self._index_lines()
        self.keys = keys_of(self.terms)
        self.lag = np.zeros(self.size, np.int64) if lag is None else lag
        self.term_lag = np.zeros(len(self.terms), np.int64)
        self.days = int(self.lag.max()) + 1
        if self.days > 1:
            self._part_terms_by_day()
        self.as_counted: AnalysisBatch | None = None
        """If parts are hidden, the batch as it was before."""

    def without(self, is_hidden: Flags, is_kept_mention: Flags) -> Self:
        """Return a copy in which the flagged words are mere marks, and only the flagged mentions remain."""
        batch = copy(self)
        batch.as_counted = self.as_counted or self
        batch.term, batch.spelling = self.term * ~is_hidden, np.where(is_hidden, _PAUSE, self.spelling)
        batch.is_capital, batch.is_lower = self.is_capital & ~is_hidden, self.is_lower & ~is_hidden
        batch.phrases = [
            CapitalisedRuns(*(part[~is_hidden[runs.start]] for part in runs)) for runs in self.phrases
        ]
        batch._set_mentions(self.mentions.where(is_kept_mention))
        batch._set_hints(self.hints.where(~is_hidden[self.hint_start]))
        return batch

    def spellings(self, starts: Integers, lengths: Integers) -> list[str]:
        """Return runs of words as their items write them."""
        written = self.written[self.spelling[starts]]
        for offset in range(1, lengths.max(initial=1)):
            longer = np.flatnonzero(lengths > offset)
            written[longer] += " " + self.written[self.spelling[starts[longer] + offset]]
        return [_joined(words) if " " in words else words for words in written.tolist()]

    def _set_mentions(self, mentions: MentionColumns) -> None:
        self.mentions = mentions
        self.mention_country = columns_in(mentions.place, self.countries)
        self.mention_start = self.item_start[mentions.item] + mentions.start

    def _set_hints(self, hints: MentionColumns) -> None:
        self.hints = hints
        self.hint_country = columns_in(hints.place, self.countries)
        self.hint_start = self.item_start[hints.item] + hints.start

    def _index_words(self, words: Iterator[str]) -> None:
        written, spelling = numbered(words, MARKS)
        self.written, self.spelling = objects(written), spelling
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
        self.pair_at = np.zeros(len(self.term), np.int64)
        """The term of the pair that each word opens, or 0."""
        # In Title Case the only pairs are those around a seed. They are looked up, but not counted.
        opens = self.is_capital & ~self.is_styled
        names = self.mention_start[(self.mentions.kind == Kind.names) | (self.mentions.kind == Kind.cities)]
        opens[names] = self.is_capital[names]
        opens[names - 1] = self.is_capital[names - 1]
        start = np.flatnonzero(opens)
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
            if offset == 1:
                self.pair_at[start] = term
                start, term = (part[~self.is_styled[start]] for part in (start, term))
            self.phrases.append(CapitalisedRuns(start, term))

    def _index_lines(self) -> None:
        """Numbers the sentences outside headlines, by their words."""
        is_word = self.term > 0
        words_before: Integers = np.cumsum(is_word) - is_word
        marks = np.flatnonzero(self.spelling <= _STOP)
        start, end = marks[:-1] + 1, marks[1:]
        size = words_before[end] - words_before[start]
        item_end = np.append(self.item_start[1:], len(is_word)) - 1
        is_last = (size > 0) & (words_before[end] == words_before[item_end[self.item[start]]])
        is_earlier = (size >= _SHORTEST_LINE) & ~is_last & ~self.is_headline[start]
        closing = start[is_last & (largest(self.item[start], is_earlier, self.size)[self.item[start]] > 0)]
        self.closing_start = item_end.copy()
        """Where each item's closing line starts: its last sentence, if another one follows the headline."""
        self.closing_start[self.item[closing]] = closing
        is_line = is_last | ((size >= _SHORTEST_LINE) & (self.position[start] < LEARNED_WORDS))
        # A link such as "Read more" may follow the text with nothing but its capital to set it apart.
        capitals = np.flatnonzero(np.append(True, self.is_capital[1:]))
        tail = capitals[np.searchsorted(capitals, end) - 1]
        has_full_stop = (self.spelling[end] == _STOP) & (end + 1 == item_end[self.item[start]])
        has_tail = (
            is_last & ~has_full_stop & (tail > start) & (end - tail > 1) & (end - tail <= _LONGEST_TAIL)
        )
        start, end = np.append(start[is_line], tail[has_tail]), np.append(end[is_line], end[has_tail])
        start, end = (part[~self.is_headline[start]] for part in (start, end))
        words = objects(self.terms)[self.term[is_word]].tolist()
        spans = map(slice, words_before[start].tolist(), words_before[end].tolist())
        lines, line = numbered([LINE + " ".join(words[span]) for span in spans], ())
        self.lines: Lines = Lines(start, end, line + len(self.terms))
        self.terms += lines

    def _part_terms_by_day(self) -> None:
        """Numbers the pairs of a term and a day. Each day's EVERY_ITEM comes first, but all marks keep 0."""
        lag, days = self.lag[self.item], self.days
        uses = [(self.term, lag), (self.pair_at, lag)]
        uses += [(runs.term, lag[runs.start]) for runs in self.phrases]
        uses.append((self.lines.term, lag[self.lines.start]))
        is_used = np.arange(len(self.terms) * days) < days
        for term, its_lag in uses:
            term[:] = (term * days + its_lag) * (term > 0)
            is_used[term] = True
        number = np.cumsum(is_used) - 1
        for term, _ in uses:
            term[:] = number[term]
        source, self.term_lag = np.divmod(np.flatnonzero(is_used), days)
        self.terms, self.keys = objects(self.terms)[source].tolist(), self.keys[source]
        self.first_line = int(np.searchsorted(source, self.first_line))


def batches_of(
    tokens: Sequence[str], longest_name: int = LONGEST_FOR_LABELS, lag: Integers | None = None
) -> Iterator[tuple[list[int], AnalysisBatch]]:
    """Yield batches of one language each, with the positions of their items."""
    positions = defaultdict(list)
    for position, token in enumerate(tokens):
        positions[language_in(token)].append(position)
    for all_chosen in positions.values():
        for start in range(0, len(all_chosen), BATCH_ITEMS):
            chosen = all_chosen[start : start + BATCH_ITEMS]
            own = [tokens[position] for position in chosen]
            yield chosen, AnalysisBatch(own, longest_name, None if lag is None else lag[chosen])


def _term_of(piece: str) -> str:
    is_mark = piece in MARKS or piece[0].isdigit() or "'" in (piece[0], piece[-1])
    # The ".L" of a share's code or a web address is not the word "L".
    return EVERY_ITEM if is_mark else piece.lower() if piece[0] == STOP else fold(piece)


def _joined(words: str) -> str:
    if is_unspaced(words):
        return words.replace(" ", "")
    return (
        words.replace(f" {HYPHEN} ", HYPHEN).replace(f" {STOP}", STOP).replace("' ", "'").replace(" '", "'")
    )


_TERMS = Memo(_term_of, limit=150_000)
