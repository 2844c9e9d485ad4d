"""The rest of the name that a query is part of: `donald` for `trump`."""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.text.units import full_text
from newsglobe.text.words import fold, split_text

_LEAST_SHARE_BESIDE = 0.55
# Beside the usual name, a rarer one is somebody else's: Hunter Biden.
_LEAST_SHARE_OF_ROWS = 0.1
_LEAST_CAPITALISED = 0.8
_LEAST_SHARE_WITHOUT_CAPITALS = 0.75
_ITEMS_READ = 15


def own_names(seen: Occurrences, is_own: Flags) -> list[int]:
    """Return the words that mostly stand directly beside the query's own words, and make a name with them."""
    problem, names = seen.problem, []
    own = {problem.word(word) for word in np.flatnonzero(is_own).tolist()}
    for step in (1, -1):
        is_beside = is_own.take(seen.beside(step))
        counts = seen.count(is_beside)
        is_first = True
        for slot in sorted(
            np.flatnonzero(counts > _LEAST_SHARE_BESIDE * seen.counts), key=lambda at: -counts[at]
        ):
            if not is_first and counts[slot] < _LEAST_SHARE_OF_ROWS * len(seen.rows):
                break
            word = int(seen.words[slot])
            keys = {problem.word(form) for form in problem.forms.get(word, [word])}
            is_name = _is_capitalised(seen, seen.items[is_beside & (seen.slots == slot)], keys, own, step)
            if is_name is None:
                share = (
                    counts[slot]
                    / seen.counts[slot]
                    * problem.inside_counts[word]
                    / problem.total_counts[word]
                )
                is_name = share >= _LEAST_SHARE_WITHOUT_CAPITALS
            if is_name:
                names.append(word)
                is_first = False
    return names


def _is_capitalised(seen: Occurrences, items: Ints, keys: set[str], own: set[str], step: int) -> bool | None:
    """Return whether these items capitalise both words, and the query elsewhere too; None without case."""
    index = seen.problem.index

    def pairs_in(items: Ints) -> list[tuple[str, str]]:
        items, pairs = np.unique(items), []
        for item in items[np.argsort(index.column("key").take(items))[:_ITEMS_READ]].tolist():
            pieces = ["", *split_text(full_text(index.item(item))), ""]
            pairs += [
                (pieces[at - step], word) for at, word in enumerate(pieces) if word and fold(word) in own
            ]
        return pairs

    beside = [word for word, _ in pairs_in(items) if fold(word) in keys]
    if all(word.lower() == word.upper() for word in beside):
        return None
    matching = seen.problem.unit_rows.items.values.take(seen.rows)
    return _mostly_capitalised(beside) and _mostly_capitalised([word for _, word in pairs_in(matching)])


def _mostly_capitalised(words: list[str]) -> bool:
    # A long word all in capitals is from a headline that is, and says nothing.
    telling = [word[0].isupper() for word in words if not (word.isupper() and word[4:])]
    return sum(telling) >= _LEAST_CAPITALISED * len(telling) > 0
