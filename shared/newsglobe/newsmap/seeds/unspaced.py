"""Cuts a lexicon's terms out of scripts without spaces, before a segmenter can cut them up."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count

from newsglobe.text.languages import LanguageRules
from newsglobe.text.words import normalised, split_text

_KATAKANA_PAIR = re.compile("[\u30a1-\u30fa\u30fc]{2}")
_HANGUL = re.compile("[\uac00-\ud7a3]")
# Hiragana and hangul after a Han character are particles, so that the character is a word of its own.
_WORD_LETTER = re.compile("[^\\W\u3041-\u3096\uac00-\ud7a3]")
_CONTEXT = 12


class CharacterName(str):
    """Marks a character whose context makes it a country's name, as 米 is in 米大統領."""

    __slots__ = ()


class TermCutter:
    """Splits text as `split_text` does, but keeps each of `terms` whole, longest first."""

    def __init__(self, terms: Iterable[str], characters: Iterable[str], rules: LanguageRules) -> None:
        self._by_opening: dict[str, list[str]] = defaultdict(list)
        for term in sorted(terms, key=len, reverse=True):
            self._by_opening[term[:2]].append(term)
        self._characters = frozenset(characters)
        self._initials = self._characters | {opening[0] for opening in self._by_opening}
        self._before = tuple(rules.character_contexts.before)
        self._after = tuple(rules.character_contexts.after)
        self._never_alone = frozenset(rules.character_contexts.never_alone)
        self._particles = frozenset(["", *rules.particles])

    def split(self, text: str) -> list[str]:
        """Return the text's words and marks."""
        if text.isascii():
            return split_text(text)
        text = normalised(text)
        words, done = [], 0
        for start, term in self._terms_in(text):
            words += [*split_text(text[done:start]), term]
            done = start + len(term)
        return words + split_text(text[done:])

    def _terms_in(self, text: str) -> Iterator[tuple[int, str]]:
        covered = 0
        for start in compress(count(), map(self._initials.__contains__, text)):
            if start < covered:
                continue
            if term := self._term_at(text, start):
                yield start, term
                covered = start + len(term)
            elif text[start] in self._characters and not text[start - 1 : start].isdigit():
                covered = start + 1
                while text[covered : covered + 1] in self._characters and not self._term_at(text, covered):
                    covered += 1
                if self._names_countries(text, start, covered):
                    yield from enumerate(map(CharacterName, text[start:covered]), start)

    def _term_at(self, text: str, start: int) -> str | None:
        """No term lies inside a longer katakana word: タイ (Thailand) is not in タイム (time)."""
        for opening in (text[start : start + 2], text[start]):
            for term in self._by_opening.get(opening, ()):
                if text.startswith(term, start) and not (
                    (start and _KATAKANA_PAIR.match(text, start - 1))
                    or _KATAKANA_PAIR.match(text, start + len(term) - 1)
                ):
                    return term
        return None

    def _names_countries(self, text: str, start: int, end: int) -> bool:
        left, right = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        has_after = right.removeprefix(" ").startswith(self._after)
        if _HANGUL.match(text, start):
            # A syllable is part of countless words, so the context must account for the whole word.
            word_start, word_end = re.split(r"\W", left)[-1], re.split(r"\W", right)[0]
            if word_start and word_start not in self._before:
                return False
            return has_after or (word_end in self._particles and bool(word_start or end - start > 1))
        is_alone = not (_WORD_LETTER.match(left[-1:]) or _WORD_LETTER.match(right))
        is_alone &= text[start] not in self._never_alone
        return has_after or is_alone or end - start > 1 or left.endswith(self._before)
