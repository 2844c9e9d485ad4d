"""An analysed item, and its codec: the only code that knows what a token string looks like.

A token string has four lines: the version, the language, the mentions' fields between tabs, and the words
between spaces. Version 1 had no first line, and packed a mention's numbers into one.
"""

from collections.abc import Iterator, Sequence
from enum import IntFlag
from itertools import chain, compress, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsglobe.errors import InputError
from newsglobe.newsmap.lexicon import Kind

VERSION = 2

# Marks beside those of `split_text`: one of the first two opens each paragraph, and the last closes the text.
PROSE = "_"
STYLED = "^"
"""Opens Title Case, ALL CAPS or a script without capitals, where a capital says nothing."""
END = "~"
WORLD = "*"
"""The place of a mention of a continent, a world region or the world."""
NOWHERE = "-"
"""The place of one of a lexicon's `not_places`."""


class Cue(IntFlag):
    """A cue is what a mention's surroundings say about it."""

    HEADLINE = 1
    LOCATIVE = 2  # "in Prague"
    OWNER = 4  # "Iraq's"
    MODIFIER = 8  # "US-backed"
    IN_NAME = 16  # "Michael Jordan", "Air Canada"
    DOUBTFUL = 32  # Also a common word or a personal name, and no other seed confirms it.
    SHARED = 64  # Another country has the same term, and no other seed settles which is meant.
    DATELINE = 128
    TRAVELLER = 256  # "British tourist", "Palestinian embassy": from the country, and likely outside it.
    PARTNER = 512  # "talks with Peru", "Peru and Chile"
    UNVETTED = 1024  # One of `SeedList.unvetted`.
    BACKGROUND = 2048  # In a headline's second clause: "Shares fall after US jobs report"
    ORIGIN = 4096  # "imports from China"
    TARGET = 8192  # "sanctions against Iran"
    PAST = 16384  # "her first game since she left Russia"
    TAUGHT = 32768  # One of `SeedList.replaces`: a user has said where it belongs.


UNSURE = int(Cue.DOUBTFUL | Cue.SHARED | Cue.DATELINE)
"""A mention with one of these cues may not be about its place at all."""


class Mention(NamedTuple):
    """A mention is a run of words that stands for a place. A shared name gives one for each place."""

    place: str
    """The place's id, which for a country is its code; another class's key; WORLD; or NOWHERE."""
    start: int
    length: int
    kind: Kind
    cues: int
    """The sum of its `Cue`s."""


class Analysis(NamedTuple):
    """Holds all that learning and labelling know of an item. It depends on that item alone."""

    language: str
    words: list[str]
    """The words as they are written, and the marks between them."""
    mentions: list[Mention]


class MentionColumns(NamedTuple):
    """Holds the mentions of many items, with a column for each field of `Mention` and one for the item."""

    item: NDArray[np.int64]
    place: list[str]
    start: NDArray[np.int64]
    length: NDArray[np.int64]
    kind: NDArray[np.int64]
    cues: NDArray[np.int64]

    def where(self, is_kept: NDArray[np.bool_]) -> "MentionColumns":
        """Return the mentions that are flagged."""
        place = list(compress(self.place, is_kept.tolist()))
        numbers = (column[is_kept] for column in (self.start, self.length, self.kind, self.cues))
        return MentionColumns(self.item[is_kept], place, *numbers)


_FIELDS = len(Mention._fields)
_MENTION = "%s\t%d\t%d\t%d\t%d"
_OPENING = f"{VERSION}\n"


def encode(analysis: Analysis) -> str:
    """Return the token string of an analysis, which is how it is sent, stored and compared."""
    language, words, mentions = analysis
    fields = "\t".join([_MENTION % mention for mention in mentions])
    return f"{_OPENING}{language}\n{fields}\n{' '.join(words)}"


def decode(token: str) -> Analysis:
    """Return the analysis in a token string of any version. Raises `InputError` for a later one."""
    words, columns = decode_columns([token])
    numbers = zip(columns.place, *(column.tolist() for column in columns[2:]), strict=True)
    mentions = [Mention(place, start, size, Kind(kind), cues) for place, start, size, kind, cues in numbers]
    return Analysis(language_in(token), list(words), mentions)


def decode_columns(tokens: Sequence[str]) -> tuple[Iterator[str], MentionColumns]:
    """Return the words of all the items in a row, where END closes each item, and their mentions."""
    _, _, sections, texts = zip(*(_current(token).split("\n") for token in tokens), strict=True)
    listed = "\t".join(filter(None, sections))
    fields = listed.split("\t") if listed else []
    item = np.repeat(np.arange(len(tokens)), [(section.count("\t") + 1) // _FIELDS for section in sections])
    numbers = (np.fromiter(map(int, fields[field::_FIELDS]), np.int64) for field in range(1, _FIELDS))
    # Item by item, so that the words are used and freed while the processor's cache still has them.
    words = chain.from_iterable(map(str.split, texts, repeat(" ")))
    return words, MentionColumns(item, fields[::_FIELDS], *numbers)


def language_in(token: str) -> str:
    """Return the language of a token string, without decoding the rest."""
    token = _current(token)
    return token[len(_OPENING) : token.index("\n", len(_OPENING))]


def _current(token: str) -> str:
    if token.startswith(_OPENING):
        return token
    language, section, text = token.split("\n", 2)
    if language.isdigit():
        raise InputError(f"These tokens have format {language}; this release reads up to {VERSION}.")
    fields = section.split("\t")
    mentions = [
        Mention(place, packed >> 17, packed >> 13 & 15, Kind(packed >> 10 & 7), packed & 1023)
        for place, packed in zip(fields[::2], map(int, fields[1::2]), strict=False)
    ]
    return encode(Analysis(language, text.split(" "), mentions))
