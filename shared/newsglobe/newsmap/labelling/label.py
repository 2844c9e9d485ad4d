"""Labels items from their seeds and a dictionary."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.labelling.evidence import evidence_for
from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.labelling.model import Weights, chance_of_place, choose, shipped_weights
from newsglobe.newsmap.learning.batch import Batch, batches_of
from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.newsmap.learning.table import Table
from newsglobe.newsmap.lexicon import Lexicon

Method = Literal["default", "paper", "seeds"]

# A label needs this probability for its country, and this for the item having a place at all.
LEAST_PROBABILITY = 0.45
LEAST_CHANCE_OF_PLACE = 0.78
# Another country applies too if a sure seed names it, or if it is this likely.
_APPLIES = 0.25


class Label(NamedTuple):
    country: str | None
    confidence: float
    countries: list[str]
    evidence: list[str]
    score: float = 0.0  # The method's own measure for its best country, whether or not that became the label.
    known_names: int = 0


def label(tokens: Sequence[str], dictionary: Dictionary | None, lexicon: Lexicon) -> list[Label]:
    """The default method. An item's label does not depend on the other items."""
    tables = {} if dictionary is None else dictionary.tables
    return in_order(
        batches_of(tokens),
        lambda batch: label_batch(batch, tables.get(batch.language) or Table.empty(), lexicon),
    )


def in_order(
    batches: Iterable[tuple[list[int], Batch]], labels_of: Callable[[Batch], list[Label]]
) -> list[Label]:
    found: dict[int, Label] = {}
    for positions, batch in batches:
        found.update(zip(positions, labels_of(batch), strict=True))
    return list(map(found.__getitem__, range(len(found))))


def label_batch(batch: Batch, table: Table, lexicon: Lexicon, weights: Weights | None = None) -> list[Label]:
    weights = weights or shipped_weights()
    candidates = Candidates(batch, table)
    verdicts = choose(candidates, weights)
    best, features = verdicts.best, candidates.features
    probability, placed = verdicts.probability[best], chance_of_place(candidates, verdicts, weights)
    # The weights know when news is placeless, not when it lacks a theme.
    is_named = features["headline" if lexicon.is_geographic else "sure_seed"][best] > 0
    is_named |= (features["unsure_headline"] + features["only_dateline"])[best] > 0
    is_given = is_named | ((probability >= LEAST_PROBABILITY) & (placed >= LEAST_CHANCE_OF_PLACE))

    is_label = np.zeros(candidates.size, bool)
    is_label[best[is_given]] = True
    score, has_label = np.zeros(batch.size), np.zeros(batch.size, bool)
    score[candidates.item[best]] = np.round(probability * placed, 3)
    has_label[candidates.item[is_label]] = True
    applies = (features["sure_seed"] > 0) | (verdicts.probability >= _APPLIES) | is_label
    listed = np.flatnonzero(applies & has_label[candidates.item])
    ranked = listed[np.argsort(-verdicts.probability[listed], kind="stable")]
    countries: list[list[str]] = [[] for _ in range(batch.size)]
    for item, country in zip(
        candidates.item[ranked].tolist(), candidates.country[ranked].tolist(), strict=True
    ):
        countries[item].append(candidates.learned.countries[country])
    evidence, known_names = evidence_for(candidates, is_label), candidates.learned.known_names().tolist()
    return [
        Label(codes[0], value, codes, names, value, known)
        if codes
        else Label(None, 0.0, codes, names, value, known)
        for codes, names, value, known in zip(countries, evidence, score.tolist(), known_names, strict=True)
    ]


def labelled(item: Item, label: Label, dictionary_version: str | None) -> Labelled:
    return Labelled.model_validate(item.__dict__ | label_fields(label, dictionary_version))


def label_fields(label: Sequence[Any], dictionary_version: str | None) -> dict[str, Any]:
    """What a label adds to an item."""
    return {
        "country": label[0],
        "confidence": label[1],
        "countries": label[2],
        "evidence": label[3],
        "dictionary": dictionary_version,
    }
