"""Finds the names that an event's stories use."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from newsglobe.events.digests import ItemDigest
from newsglobe.text.languages import stop_words
from newsglobe.text.words import HYPHEN, STOP, fold, split_text

_MOST_NAMES, _LONGEST_NAME = 5, 4
_STORIES_READ = 16
# Above this share of capitalised words, a text is in title case.
_MOST_CAPITALS = 0.6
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
    yield from _KATAKANA_WORD.findall(text)
    pieces, ignored = split_text(text), stop_words(language)
    capitals = [piece[0].isupper() for piece in pieces if piece[0].isalpha()]
    if sum(capitals) > _MOST_CAPITALS * len(capitals):
        return
    run: list[str] = []
    for before, piece in zip([STOP, *pieces], [*pieces, STOP], strict=True):
        if piece[0].isupper() and len(piece) > 1 and fold(piece) not in ignored:
            if not run:
                opens_sentence = before == STOP
            run.append(f"-{piece}" if run and before == HYPHEN else piece)
        elif run and piece != HYPHEN:
            if opens_sentence < len(run) <= _LONGEST_NAME:
                yield " ".join(run).replace(" -", "-")
            run = []
