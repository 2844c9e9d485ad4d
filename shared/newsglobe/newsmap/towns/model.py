"""Weighs the evidence: which place each name stands for, if any.

`python -m benchmarks.fit_places` fits the weights and writes weights.json.
"""

from functools import cache
from pathlib import Path

import numpy as np
import orjson

from newsglobe.newsmap.learning.arrays import Features, Floats
from newsglobe.newsmap.towns.candidates import PlaceCandidates

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
ROUNDS = 2
# A candidate that is less likely than this on its own evidence is not worth weighing again.
_LEAST_PROBABILITY = 0.0005

PlaceWeights = dict[str, float]


@cache
def shipped_weights(capitals_show_names: bool) -> PlaceWeights:
    """Return the weights for languages whose capitals show names, or those for the others."""
    weights: dict[str, PlaceWeights] = orjson.loads(WEIGHTS_FILE.read_bytes())
    return weights["cased" if capitals_show_names else "caseless"]


def weigh(candidates: PlaceCandidates, weights: PlaceWeights) -> tuple[Floats, Features]:
    """Return each candidate's probability, and the support from other names that went into it.

    It is a conditional logit over a name's candidates and "no place". Names are weighed alone, and then
    again beside what the item's other names likely stand for.
    """
    alone = _weighted(candidates.names.features, weights)[candidates.of] + _weighted(
        candidates.features, weights
    )
    probability = _shares(candidates, alone)
    is_weighed = probability > _LEAST_PROBABILITY
    for _ in range(ROUNDS):
        support = candidates.support(probability * is_weighed)
        probability = _shares(candidates, alone + _weighted(support, weights))
    return probability, support


def _shares(candidates: PlaceCandidates, score: Floats) -> Floats:
    odds = np.exp(score) * candidates.is_possible
    return np.asarray(odds / (1 + np.bincount(candidates.of, odds)[candidates.of]))


def _weighted(features: Features, weights: PlaceWeights) -> Floats:
    # Not a matrix product, whose rounding would depend on the size of the batch.
    return np.asarray(sum(values * weights.get(name, 0.0) for name, values in features.items()))
