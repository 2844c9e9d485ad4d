"""Weighs the evidence: which country an item is about, and whether it is about any.

`python -m benchmarks.fit_weights` fits the weights and writes weights.json.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from newsglobe.newsmap.batch import Floats, Integers
from newsglobe.newsmap.features import Candidates, Features

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    country: dict[str, float]  # For each candidate,
    other: dict[str, float]  # against the chance that the item's country is not among them.
    placed: dict[str, float]  # For the chance that the item is about a country at all.


class Verdicts(NamedTuple):
    probability: Floats  # Of each candidate, given that its item has a country.
    ranking: Integers  # The candidates by item, likeliest first.
    best: Integers  # The likeliest candidate of each item that has any.


@cache
def shipped_weights() -> Weights:
    return Weights(**orjson.loads(WEIGHTS_FILE.read_bytes()))


def choose(candidates: Candidates, weights: Weights) -> Verdicts:
    """A conditional logit over each item's candidates."""
    odds = np.exp(_weighted(candidates.features, weights.country))
    other = np.exp(_weighted(candidates.item_features, weights.other))
    probability = odds / (np.bincount(candidates.item, odds, len(other)) + other)[candidates.item]
    ranking = np.lexsort((-probability, candidates.item))
    return Verdicts(probability, ranking, ranking[np.diff(candidates.item, prepend=-1) != 0])


def place_features(candidates: Candidates, verdicts: Verdicts) -> Features:
    """The features of each item that has candidates, and those of its best."""
    best = verdicts.best
    probability = np.clip(verdicts.probability[best], 0.02, 0.99)
    return (
        {"best_log_odds": np.log(probability / (1 - probability))}
        | {name: values[best] for name, values in candidates.features.items()}
        | {name: values[candidates.item[best]] for name, values in candidates.item_features.items()}
    )


def chance_of_place(candidates: Candidates, verdicts: Verdicts, weights: Weights) -> Floats:
    return np.asarray(1 / (1 + np.exp(-_weighted(place_features(candidates, verdicts), weights.placed))))


def _weighted(features: Features, weights: dict[str, float]) -> Floats:
    # Not a matrix product, whose rounding would depend on the size of the batch.
    return np.asarray(sum(features[name] * weight for name, weight in weights.items()))
