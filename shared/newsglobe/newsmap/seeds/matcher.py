"""Finds a lexicon's terms among the words of a text, longest first."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import compress, count

from newsglobe.newsmap.lexicon import Kind, Lexicon, is_country_code
from newsglobe.text.memo import Memo
from newsglobe.text.spacing import HYPHEN, Spacer, is_unspaced, plain

# Letters that stand in for a term's wildcards while it is split like any text.
_HIDE_WILDCARDS = str.maketrans("*?", "ǂǃ")
_SHOW_WILDCARDS = str.maketrans("ǂǃ", "*?")
_WILDCARD = re.compile(r"[*?]")


@dataclass(slots=True)
class Term:
    """One spelling in the lexicon. It has no countries if it only hides a shorter term."""

    words: tuple[str, ...]
    countries: dict[str, Kind] = field(default_factory=dict)
    is_ambiguous: bool = False
    has_wildcard: bool = False
    needs_capital: bool = False

    def accepts(self, position: int, word: str, is_english: bool) -> bool:
        wanted = self.words[position]
        if word == wanted:
            return True
        if self.has_wildcard:
            if not fnmatchcase(word.lower(), wanted.lower()):
                return False
        elif word.lower() != wanted.lower():
            return False
        if "".join(self.words).isupper():
            return word.isupper()
        return position > 0 or not self._lacks_capital(word, is_english)

    def _lacks_capital(self, word: str, is_english: bool) -> bool:
        # Other languages write adjectives in lower case: `Français*` has to match "français".
        return self.needs_capital and word[0].islower() and (is_english or not self.has_wildcard)


# A start, an end and the term between them.
Match = tuple[int, int, Term]
# For a word: what may follow it in a term (None for anything), the longer terms that it opens, and its own.
Opening = tuple[set[str] | None, list[Term], Term | None]


class Matcher:
    def __init__(self, lexicon: Lexicon) -> None:
        spellings = {seed.term for seed in lexicon.seeds} | lexicon.not_places | lexicon.ambiguous
        self.spacer = Spacer(
            part for term in spellings if is_unspaced(term) for part in _unspaced_parts(term)
        )
        self._by_first_word: dict[str, list[Term]] = defaultdict(list)
        self._by_first_letters: dict[str, list[Term]] = defaultdict(list)
        for term in self._terms(lexicon):
            first = term.words[0].lower()
            if _WILDCARD.search(first):
                self._by_first_letters[_WILDCARD.split(first)[0][:2]].append(term)
            else:
                self._by_first_word[first].append(term)
        # Without wildcards, a small set rules out most words faster than a cache of all words can.
        self._first_words = {
            form
            for terms in self._by_first_word.values()
            for term in terms
            for word in term.words[:1]
            for form in (word, word.upper(), word.capitalize(), word if term.needs_capital else word.lower())
        }
        self._openings: dict[bool, Memo[str, Opening | None]] = {
            True: Memo(lambda word: self._opened_by(word, True)),
            False: Memo(lambda word: self._opened_by(word, False)),
        }

    def find(self, words: list[str], is_english: bool) -> list[Match]:
        """The matches, in order. Hyphens within a term count as spaces."""
        openings = self._openings[is_english]
        matches, covered = [], 0
        may_open = openings.__getitem__ if self._by_first_letters else self._first_words.__contains__
        for start in compress(count(), map(may_open, words)):
            if start < covered or not (opening := openings[words[start]]):
                continue
            second_words, longer, single = opening
            found, end = single, start + 1
            if longer and (second_words is None or words[end].lower() in second_words):
                for term in longer:
                    if term_end := _end_of(term, words, start, is_english):
                        found, end = term, term_end
                        break
            if found:
                covered = end
                if found.countries:
                    matches.append((start, end, found))
        return matches

    def _opened_by(self, word: str, is_english: bool) -> Opening | None:
        lowered = word.lower()
        terms = self._by_first_word.get(lowered, [])
        if self._by_first_letters:
            prefixes = dict.fromkeys((lowered[:2], lowered[:1], ""))
            terms = terms + [term for prefix in prefixes for term in self._by_first_letters.get(prefix, ())]
        if not terms:
            return None
        terms = [term for term in terms if term.accepts(0, word, is_english)]
        terms.sort(key=lambda term: (-len(term.words), term.has_wildcard, -len(term.words[0])))
        longer = [term for term in terms if len(term.words) > 1]
        single = next((term for term in terms if len(term.words) == 1), None)
        if any(term.has_wildcard for term in longer):
            return None, longer, single
        return ({HYPHEN, *(term.words[1].lower() for term in longer)}, longer, single) if terms else None

    def _terms(self, lexicon: Lexicon) -> list[Term]:
        terms: dict[tuple[str, ...], Term] = {}
        for spelling, country, kind in lexicon.seeds:
            if words := self._split(spelling):
                term = terms.setdefault(words, Term(words))
                term.countries.setdefault(country, kind)
                term.is_ambiguous |= spelling in lexicon.ambiguous
                term.has_wildcard = any(map(_WILDCARD.search, words))
                term.needs_capital = words[0][0].isupper() and is_country_code(country)
        for spelling in sorted(lexicon.not_places):
            if words := self._split(spelling):
                terms[words] = Term(words, has_wildcard=any(map(_WILDCARD.search, words)))
        return list(terms.values())

    def _split(self, spelling: str) -> tuple[str, ...]:
        # Without spaces, a word's endings are split off anyway, so the wildcard has nothing to do.
        text = " ".join(_unspaced_parts(spelling)) if is_unspaced(spelling) else spelling
        words = self.spacer.space(text.translate(_HIDE_WILDCARDS)).translate(_SHOW_WILDCARDS).split()
        return tuple(word for word in words if word != HYPHEN)


def _unspaced_parts(spelling: str) -> list[str]:
    return _WILDCARD.sub("", plain(spelling)).split()


def _end_of(term: Term, words: list[str], start: int, is_english: bool) -> int | None:
    """Where the term ends, if it starts at `start`. The text's closing mark stops every term."""
    end = start + 1
    for position in range(1, len(term.words)):
        end += words[end] == HYPHEN
        if not term.accepts(position, words[end], is_english):
            return None
        end += 1
    return end
