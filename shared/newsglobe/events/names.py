"""Finds the names that an event's stories use."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from newsglobe.events.digests import ItemDigest
from newsglobe.text.languages import stop_words
from newsglobe.text.memo import Memo
from newsglobe.text.words import HYPHEN, STOP, fold, split_text

_MOST_NAMES, _LONGEST_NAME = 5, 4
_STORIES_READ = 16
# Above this share of capitalised words, a text is in title case.
_MOST_CAPITALS = 0.6
_RUN = re.compile(f"N(?:{HYPHEN}?N)*")
_KATAKANA_WORD = re.compile("[\u30a1-\u30fa\u30fc]{3,}")


def key_names(stories: Sequence[ItemDigest]) -> list[str]:
    """Return the names that most of the stories use, leaving out any that repeats a word of another."""
    sample = stories[:: len(stories) // _STORIES_READ + 1]
    counts = Counter(name for story in sample for name in names_in(story))
    chosen: dict[str, set[str]] = {}
    # A full name comes before the surname that stands for it.
    for name in sorted(counts, key=lambda name: -counts[name] * (1 + (" " in name))):
        words = set(map(fold, name.split()))
        if counts[name] >= min(2, len(sample)) and all(map(words.isdisjoint, chosen.values())):
            chosen[name] = words
    return list(chosen)[:_MOST_NAMES]


def names_in(story: ItemDigest) -> list[str]:
    """Return the story's runs of capitalised words and its katakana words, each once, and its place."""
    found = [name for text in (story.title, story.lead) for name in _names(text, story.language)]
    return list(dict.fromkeys(found + ([story.place["text"]] if story.place else [])))


def _names(text: str, language: str) -> Iterator[str]:
    if not text.isascii():
        yield from _KATAKANA_WORD.findall(text)
    pieces = split_text(text)
    kinds = "".join(map(_kinds_in(language).__getitem__, pieces))
    capitals = kinds.count("N") + kinds.count("C")
    if capitals > _MOST_CAPITALS * (capitals + kinds.count("l")):
        return
    for run in _RUN.finditer(kinds):
        start, end = run.span()
        opens_sentence = not start or kinds[start - 1] == STOP
        if opens_sentence < run[0].count("N") <= _LONGEST_NAME:
            yield " ".join(pieces[start:end]).replace(f" {HYPHEN} ", HYPHEN)


@lru_cache(maxsize=64)
def _kinds_in(language: str) -> Memo[str, str]:
    """Return a letter for each piece: N for a word of a name, C for other capitals, l for lower case."""
    ignored = stop_words(language)

    def kind_of(piece: str) -> str:
        if piece[0].isupper():
            return "N" if len(piece) > 1 and fold(piece) not in ignored else "C"
        return "l" if piece[0].isalpha() else piece if piece in (STOP, HYPHEN) else " "

    return Memo(kind_of, limit=50_000)
