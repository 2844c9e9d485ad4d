"""The rest of the name that a query is part of: `donald` for `trump`."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.text.units import headline_of, paragraphs_of
from newsglobe.text.words import fold, is_unspaced, split_text, words_of

_LEAST_SHARE_BESIDE = 0.55
# Beside the usual name, a rarer one is somebody else's: Hunter Biden.
_LEAST_SHARE_OF_ROWS = 0.1
# A query in lower case has a name only if it mostly goes with it: pape François, but not the West Bank.
_LEAST_SHARE_OF_A_TITLE = 0.5
_LEAST_CAPITALISED = 0.8
# Without spaces, a word that is mostly beside the query is often its subject: the Kumamoto earthquake.
_LEAST_SHARE_WITHOUT_CAPITALS, _LEAST_SHARE_WITHOUT_SPACES = 2 / 3, 0.8
_ITEMS_READ = 15


def own_names(seen: Occurrences, is_own: Flags) -> list[int]:
    """Return the words that mostly stand directly beside the query's own words, and make a name with them."""
    problem, index = seen.problem, seen.problem.index
    own = {problem.word(word) for word in np.flatnonzero(is_own).tolist()}
    query = _as_written(index, problem.unit_rows.items.values.take(seen.rows), own)
    has_capitals = any(word.lower() != word.upper() for word in query)
    is_title = has_capitals and not _mostly_capitalised(query)

    def is_name(word: int, share_beside: float, items: Ints) -> bool:
        if has_capitals:
            return _mostly_capitalised(_as_written(index, items, {key for (key,) in problem.forms_of(word)}))
        share = share_beside * problem.inside_counts[word] / problem.total_counts[word]
        least = (
            _LEAST_SHARE_WITHOUT_SPACES if is_unspaced(problem.word(word)) else _LEAST_SHARE_WITHOUT_CAPITALS
        )
        return bool(share >= least)

    names = []
    for step in (1, -1):
        is_beside, least = is_own.take(seen.beside(step)), is_title * _LEAST_SHARE_OF_A_TITLE * len(seen.rows)
        counts = seen.count(is_beside)
        for slot in sorted(
            np.flatnonzero(counts > _LEAST_SHARE_BESIDE * seen.counts), key=lambda at: -counts[at]
        ):
            word, items = int(seen.words[slot]), seen.items[is_beside & (seen.slots == slot)]
            if counts[slot] >= least and is_name(word, counts[slot] / seen.counts[slot], items):
                names.append(word)
                least = max(least, _LEAST_SHARE_OF_ROWS * len(seen.rows))
        names += _further_names(seen, names, step)
    return names


def _further_names(seen: Occurrences, names: list[int], step: int) -> list[int]:
    """Return the words that are seldom used but beside these names: `recep` before `tayyip`, and no title."""
    problem = seen.problem
    shares = seen.count(np.isin(seen.beside(step), names)) / seen.counts.clip(1)
    shares *= problem.inside_counts[seen.words] / problem.total_counts[seen.words]
    return list(map(int, seen.words[shares > _LEAST_SHARE_BESIDE]))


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
