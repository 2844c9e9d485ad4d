"""The tokens of the index.

One run of tokens serves both the default method and the paper's, so a token carries a word of each. Where
a stretch of text has more words for one method than for the other, the other is padded.
"""

from itertools import zip_longest
from typing import NamedTuple, Self

from newsglobe.imaging.index.paper_words import BREAK, paper_words
from newsglobe.text.words import HYPHEN, fold, is_unspaced, is_word, split_chunk

PADDING = "_"
"""The paper's word of a token that has none."""


class Spelling(NamedTuple):
    """A spelling is what a token stands for."""

    word: str
    """In lower case but otherwise as written, or BREAK for a mark."""
    before: str
    """What joins it to the word before: a space, an elided article, or nothing."""
    after: str
    """A hyphen, or an ending such as `'s`."""
    paper_word: str

    @property
    def is_hyphenated(self) -> bool:
        """It is true if the word is part of a compound such as `anti-war`."""
        return self.after.endswith(HYPHEN) or (not self.before and not is_unspaced(self.word))

    def encode(self) -> str:
        """Return the spelling as one string, which for an ordinary word is the word."""
        return self.word if self == (self.word, " ", "", self.word) else "\t".join(self)

    @classmethod
    def decode(cls, text: str) -> Self:
        """Return the spelling that `encode` made this string of."""
        return cls(*text.split("\t")) if "\t" in text else cls(text, " ", "", text)


def spellings_of(chunk: str) -> list[str]:
    """Return the tokens of a text that has no white space, as encoded spellings."""
    mark = (BREAK, " ", "")
    words: list[tuple[str, str, str]] = []
    before = " "
    for piece in split_chunk(chunk):
        if is_word(piece):
            words.append((_lower_case(piece), before, ""))
            before = ""
        elif piece.endswith("'"):
            before += piece
        elif (piece == HYPHEN or piece.startswith("'")) and words[-1:] not in ([], [mark]):
            words[-1] = (*words[-1][:2], words[-1][2] + piece)
        elif words[-1:] != [mark]:
            words.append(mark)
            before = " "
    papers = paper_words(chunk)
    # Words are paired so that few spellings arise: a word with itself, if it can be, or else with padding.
    if is_unspaced(chunk):
        papers = [PADDING] * len(words) + papers
    elif words[:1] == [mark] and papers[:1] != [BREAK]:
        papers.insert(0, PADDING)
    spellings = []
    for word, paper in zip_longest(words, papers):
        written, before, after = word or mark
        spellings.append(Spelling(written, before, after, PADDING if paper is None else paper).encode())
    return spellings


def _lower_case(word: str) -> str:
    """Return the word in lower case, or its key where that would be another word, as `us` is to US."""
    lower = word.replace("İ", "i").lower()
    return lower if not word.isascii() and fold(lower) == fold(word) else fold(word)
