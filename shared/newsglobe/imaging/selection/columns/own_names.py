"""The rest of the name that a query is part of: `donald` for `trump`, and `monetary` for `imf`."""

import re
from collections import Counter, defaultdict
from functools import cached_property

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, is_among
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.selection.columns.word_forms import Keys
from newsglobe.text.units import headline_of, paragraphs_of
from newsglobe.text.words import fold, is_unspaced, split_text, words_of

_LEAST_SHARE_BESIDE = 0.55
# Beside the usual name, a rarer one is somebody else's: Hunter Biden.
_LEAST_SHARE_OF_ROWS = 0.1
# A query in lower case has a name only if it mostly goes with it: pape François, but not the West Bank.
_LEAST_SHARE_OF_A_TITLE = 0.5
# Some publishers write part of a name in lower case: the Sundance festival, the Eurovision song contest.
_LEAST_SHARE_IN_LOWER_CASE, _LEAST_SHARE_OF_AN_ENDING = 1 / 3, 0.15
_LEAST_CAPITALISED = 0.8
# Without spaces, a word that is mostly beside the query is often its subject: the Kumamoto earthquake.
_LEAST_SHARE_WITHOUT_CAPITALS, _LEAST_SHARE_WITHOUT_SPACES = 2 / 3, 0.8
_ITEMS_READ = 15
_MOST_BETWEEN = 2
# A lone vowel is more often a word than an initial.
_PARTICLE, _INITIAL = re.compile("[a-z]{2,3}"), re.compile("(?![aeiouy])[a-z]")
# The words of a long name are also used apart: the fund, the contest.
_LEAST_USES, _LEAST_SHARE_IN_NAME = 3, 1 / 3


class OwnNames:
    """Finds which of the `seen` words make a name with the query's own words.

    `has_content` is false for stop words, numbers and marks.
    """

    def __init__(self, seen: Occurrences, is_own: Flags, has_content: Flags) -> None:
        self._seen, self._problem, self._is_own, self._has_content = seen, seen.problem, is_own, has_content
        self.first_names: list[Keys] = []
        """The names that `beside` has found before the query, with their particles and initials."""

    def beside(self) -> list[int]:
        """Return the words that mostly stand next to the query, or a particle or an initial away."""
        seen, names = self._seen, []
        for step in (1, -1):
            distances = self._distances(step)
            counts, least = seen.count(distances > 0), 0.0
            slots = np.flatnonzero(counts > _LEAST_SHARE_BESIDE * seen.counts).tolist()
            nearest = []
            for slot in sorted(slots, key=lambda slot: -counts[slot]):
                places = np.flatnonzero((distances > 0) & (seen.slots == slot))
                if counts[slot] >= least and self._is_name(slot, places):
                    run = self._usual_run(places, distances, step)
                    nearest += run
                    least = _LEAST_SHARE_OF_ROWS * len(seen.rows)
                    if step > 0:
                        self.first_names.append(tuple(map(self._problem.word, run)))
            names += nearest + self._further(nearest, step)
        return names

    def spelt_out(self, initials: str) -> list[int]:
        """Return the words that often stand in a run with these initials. Stop words may come between."""
        seen, problem = self._seen, self._problem
        letters = np.array([problem.word(word)[:1] for word in seen.words.tolist()], "U1")
        if len(initials) < 2 or not set(initials) <= set(letters.tolist()):
            return []
        text, tokens = "".join(letters.take(seen.slots).tolist()), problem.index.tokens.values
        is_in_run = np.zeros(len(text), np.bool_)
        for match in re.finditer(re.escape(initials), text):
            first, last = seen.positions[match.start()], seen.positions[match.end() - 1]
            if last - first < 2 * len(initials):
                words = problem.words.take(tokens[first : last + 1])
                is_whole = words.all() and self._has_content.take(words).sum() <= len(initials)
                is_in_run[match.start() : match.end()] = is_whole
        return self._often(is_in_run)

    def ending(self) -> list[int]:
        """Return two words that often follow a capitalised query, whatever their own case."""
        seen, size = self._seen, len(self._problem.vocabulary)
        places = np.flatnonzero(self._is_own.take(seen.beside(-1)) & self._has_content.take(seen.beside(1)))
        pairs = seen.slots.take(places) * size + seen.beside(1).take(places)
        _, numbers, counts = np.unique(pairs, return_inverse=True, return_counts=True)
        places = places[counts.take(numbers) >= _LEAST_SHARE_OF_AN_ENDING * len(seen.rows)]
        words = self._often(is_among(seen.positions, (seen.positions[places, None] + np.arange(2)).ravel()))
        return words if words and _mostly_capitalised(self._query_as_written) else []

    def _often(self, is_in_name: Flags) -> list[int]:
        """Return the words of which these occurrences are a good part."""
        counts, seen = self._seen.count(is_in_name), self._seen
        return list(
            map(int, seen.words[counts >= np.maximum(_LEAST_USES, _LEAST_SHARE_IN_NAME * seen.counts)])
        )

    def _distances(self, step: int) -> Ints:
        """Return how far each occurrence is from the query in one direction, or 0 if not joined to it."""
        seen = self._seen
        is_at = [self._is_own.take(seen.beside(step * distance)) for distance in range(1, _MOST_BETWEEN + 2)]
        distances = is_at[0].astype(np.int64)
        # What stands between is read only for the few words that are mostly near.
        is_near = (seen.count(np.any(is_at, axis=0)) > _LEAST_SHARE_BESIDE * seen.counts).take(seen.slots)
        for distance, is_there in enumerate(is_at[1:], 2):
            places = np.flatnonzero(is_near & is_there & (distances == 0))
            between = self._words_at(seen.positions[places, None] + step * np.arange(1, distance))
            runs = defaultdict(list)
            for place, run in zip(places.tolist(), between[:, ::step].tolist(), strict=True):
                runs[tuple(run)].append(place)
            for words, own in runs.items():
                if self._joins(list(words), own):
                    distances[own] = distance
        return distances

    def _joins(self, words: list[int], places: list[int]) -> bool:
        """Return whether what parts these occurrences from the query is `von der` or an initial."""
        seen, keys = self._seen, list(map(self._problem.word, words))
        if _INITIAL.fullmatch(keys[0]):
            return not any(words[1:])
        if not all(map(_PARTICLE.fullmatch, keys)):
            return False
        # A stop word is a particle only if the query seldom goes without it: Dominique de Villepin.
        if not self._has_content[words].all():
            return len("".join(keys)) == 2 and len(places) > _LEAST_SHARE_OF_A_TITLE * len(seen.rows)
        # A short name is none, or `president` would be joined to `biden` by `joe`.
        return not is_capitalised(self._problem.index, seen.items.take(places), set(keys))

    def _usual_run(self, places: Ints, distances: Ints, step: int) -> list[int]:
        """Return the word of these occurrences, and the words that most often lead on to the query."""
        distance = np.bincount(distances.take(places)).argmax()
        starts = self._seen.positions[places[distances.take(places) == distance], None]
        runs = Counter(map(tuple, self._words_at(starts + step * np.arange(distance)).tolist()))
        usual = min(runs, key=lambda run: (-runs[run], list(map(self._problem.word, run))))
        return [word for word in usual if word]

    def _further(self, names: list[int], step: int) -> list[int]:
        """Return the words that go on from these names: `recep` before `tayyip`, but no title."""
        if not names:
            return []
        seen, problem, is_next = self._seen, self._problem, is_among(self._seen.beside(step), names)
        shares = seen.count(is_next) / seen.counts.clip(1)
        # A title, unlike a name, is much used elsewhere. None comes after a name.
        is_rare = shares * problem.share_inside(seen.words) > _LEAST_SHARE_BESIDE
        return [
            int(seen.words[slot])
            for slot in np.flatnonzero(shares > _LEAST_SHARE_BESIDE).tolist()
            if is_rare[slot]
            or (step < 0 and self._is_name(slot, np.flatnonzero(is_next & (seen.slots == slot))))
        ]

    def _is_name(self, slot: int, places: Ints) -> bool:
        """Return whether a word is written as a name at these occurrences, which are beside the query."""
        seen, problem, word = self._seen, self._problem, int(self._seen.words[slot])
        if all(form.lower() == form.upper() for form in self._query_as_written):
            share = len(places) / seen.counts[slot] * problem.share_inside(word)
            is_spaced = not is_unspaced(problem.word(word))
            return bool(
                share >= (_LEAST_SHARE_WITHOUT_CAPITALS if is_spaced else _LEAST_SHARE_WITHOUT_SPACES)
            )
        share = len(places) / len(seen.rows)
        if not _mostly_capitalised(self._query_as_written):
            if share < _LEAST_SHARE_OF_A_TITLE:
                return False
        elif share >= _LEAST_SHARE_IN_LOWER_CASE:
            return True
        keys = {key for (key,) in problem.forms_of(word)}
        return is_capitalised(problem.index, seen.items.take(places), keys)

    @cached_property
    def _query_as_written(self) -> list[str]:
        problem = self._problem
        own = set(map(problem.word, np.flatnonzero(self._is_own).tolist()))
        return _as_written(problem.index, problem.unit_rows.items.values.take(self._seen.rows), own)

    def _words_at(self, positions: Ints) -> Ints:
        return self._problem.words.take(self._problem.index.tokens.values.take(positions))


def is_capitalised(index: Index, items: Ints, keys: set[str]) -> bool:
    """Return whether these items mostly write the words with a capital."""
    return _mostly_capitalised(_as_written(index, items, keys))


def _as_written(index: Index, items: Ints, keys: set[str]) -> list[str]:
    """Return how a sample of these items writes the words, since the index keeps no letter case."""
    items, found = np.unique(items), []
    for number in items[np.argsort(index.column("key").take(items))[:_ITEMS_READ]].tolist():
        item = index.item(number)
        # A headline comes last, as some capitalise every word.
        texts = (
            text for text in (*paragraphs_of(item), headline_of(item)) if not keys.isdisjoint(words_of(text))
        )
        found += [piece for piece in split_text(next(texts, "")) if fold(piece) in keys]
    return found


def _mostly_capitalised(words: list[str]) -> bool:
    # A long word all in capitals is from a text that is, and says nothing.
    telling = [word[0].isupper() for word in words if not (word.isupper() and word[4:])]
    return sum(telling) >= _LEAST_CAPITALISED * len(telling) > 0
