"""Gives the forms of one word the same stem."""

from collections.abc import Callable
from functools import lru_cache

from babel import Locale
from Stemmer import Stemmer, algorithms

from newsglobe.text.language import ENGLISH
from newsglobe.text.memo import Memo
from newsglobe.text.words import fold

# Where Snowball has no stemmer, as for Ukrainian, a word's first letters stand for it.
_FIRST_LETTERS = 6


@lru_cache(maxsize=64)
def stemmer_for(language: str) -> Callable[[str], str]:
    """Return the function that gives the stem of a word's key in this language."""
    name = Locale(ENGLISH).languages.get(language, "").lower()
    if name not in algorithms():
        return lambda key: key[:_FIRST_LETTERS]
    stemmer = Stemmer(name, 0)
    return Memo[str, str](lambda key: fold(stemmer.stemWord(key) or key), limit=100_000).__getitem__
