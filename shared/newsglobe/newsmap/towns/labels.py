"""What places add to a label: the places themselves, and sometimes the country."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from newsglobe.newsmap.learning.arrays import Integers, largest
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.towns.locate import LocatedNames, locate
from newsglobe.places.gazetteer import gazetteer
from newsglobe.text.memo import Memo

if TYPE_CHECKING:
    from newsglobe.newsmap.labelling.label import Label

MOST_PLACES = 100
LEAST_PROBABILITY_FOR_COUNTRY = 0.5

NamedPlace = tuple[str, int, float]
"""A name's words, its place's row in the gazetteer, and its salience. It is plain, to be stored fast."""


def with_places(
    labels: Sequence["Label"],
    batch: AnalysisBatch,
    table: TermTable,
    lexicon: Lexicon,
    *,
    gives_country: bool,
) -> list["Label"]:
    """Return a batch's labels with their places.

    With `gives_country`, an item that nothing else explains gets the country of a town where it happened.
    """
    found, labels = locate(batch, table, lexicon, [label.country for label in labels]), list(labels)
    named = list(zip(found.text, found.row.tolist(), found.salience.tolist(), strict=True))
    items, starts = np.unique(found.item, return_index=True)
    for item, start, end in zip(items.tolist(), starts.tolist(), [*starts[1:].tolist(), None], strict=False):
        labels[item] = labels[item]._replace(places=named[start:end][:MOST_PLACES])
    if gives_country and lexicon.has_shipped_seeds and lexicon.covers(batch.language):
        for name in _telling_towns(found, batch).tolist():
            if not (label := labels[found.item[name]]).countries:
                country, chance = str(gazetteer().country[found.row[name]]), float(found.probability[name])
                labels[found.item[name]] = label._replace(
                    country=country,
                    confidence=round(chance, 3),
                    countries=[country],
                    evidence=[found.text[name]],
                )
    return labels


def place_fields(named: Sequence[NamedPlace], country: str | None, item: Mapping[str, Any]) -> dict[str, Any]:
    """Return `places` and `place` for an item's fields. `place` is the most salient one in `country`."""
    places, place, highest = [], None, 0.0
    for words, row, salience in named:
        fields = {"text": words if words.isalpha() else _as_written(words, item), **_FIELDS[row]}
        places.append(fields)
        if salience > highest and fields["country"] == country:
            place, highest = fields, salience
    return {"places": places, "place": place}


def _telling_towns(found: LocatedNames, batch: AnalysisBatch) -> Integers:
    """Return the likely places where something happens, in items with no seed and no place elsewhere."""
    has_seed = np.bincount(batch.mentions.item, minlength=batch.size) > 0
    country = gazetteer().country[found.row]
    is_abroad = country != country[np.searchsorted(found.item, found.item)]
    is_telling = found.is_located_in & (found.probability >= LEAST_PROBABILITY_FOR_COUNTRY)
    return np.flatnonzero(
        is_telling & ~(has_seed | (largest(found.item, is_abroad, batch.size) > 0))[found.item]
    )


def _as_written(words: str, item: Mapping[str, Any]) -> str:
    """Words come without their dots, and with spaces even in scripts that have none."""
    text = f"{item.get('title') or ''}\n{item.get('summary') or ''}\n{item.get('body') or ''}"
    if words in text:
        return words
    written = re.search(r"\W{0,3}".join(filter(str.isalnum, words)), text)
    return written[0] if written else words


_FIELDS = Memo[int, dict[str, Any]](lambda row: gazetteer().describe(row), limit=20_000)
