"""Weighs the evidence: which country an item is about, and whether it is about any.

`python -m benchmarks.fit_weights` fits the weights and writes weights.json.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson

from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.labelling.hidden_layer import HiddenLayer
from newsglobe.newsmap.labelling.wording import WordWeights
from newsglobe.newsmap.learning.arrays import Features, Flags, Floats, Integers, largest

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
ANY_LANGUAGE = "any"


class Weights(NamedTuple):
    """Holds the weight of each feature in the two logits."""

    country: dict[str, float]  # For each candidate,
    other: dict[str, float]  # against the chance that the item's country is not among them.
    placed: dict[str, float]  # For the chance that the item is about a country at all.
    # Only a language with many labelled items has these.
    hidden: HiddenLayer | None = None
    words: WordWeights | None = None


class CountryChoices(NamedTuple):
    """Holds the outcome of the first logit for a batch."""

    probability: Floats  # Of each candidate, given that its item has a country.
    other: Floats  # For each item, that its country is none of the candidates.
    best: Integers  # The likeliest candidate of each item that has any.
    placed_by_words: Floats  # What each item's words add to the second logit.


@cache
def shipped_weights(language: str) -> Weights:
    """Return the weights fitted for a language or, if it had no gold, those fitted on all others."""
    fitted = _fitted()[language if has_own_weights(language) else ANY_LANGUAGE]
    hidden = HiddenLayer(**fitted["hidden"]) if "hidden" in fitted else None
    words = WordWeights(fitted["words"]) if "words" in fitted else None
    return Weights(fitted["country"], fitted["other"], fitted["placed"], hidden, words)


def has_own_weights(language: str) -> bool:
    """Return whether weights were fitted on gold in this language."""
    return language in _fitted()


@cache
def _fitted() -> dict[str, dict[str, Any]]:
    return dict(orjson.loads(WEIGHTS_FILE.read_bytes()))


def choose(candidates: Candidates, weights: Weights) -> CountryChoices:
    """Return the probabilities of a conditional logit over each item's candidates."""
    score, placed_by_words = _weighted(candidates.features, weights.country), np.zeros(candidates.batch.size)
    if weights.hidden:
        score += weights.hidden.scores(candidates.features, candidates.item_features, candidates.item)
    if weights.words:
        beside_seeds, placed_by_words = weights.words.scores(candidates)
        score += beside_seeds
    odds = np.exp(score) * ~_is_overruled(candidates)
    if not has_own_weights(candidates.batch.language):
        odds *= ~_is_outranked(candidates)
    other = np.exp(_weighted(candidates.item_features, weights.other))
    total = np.bincount(candidates.item, odds, len(other)) + other
    probability = odds / total[candidates.item]
    likeliest = np.flatnonzero(
        probability == largest(candidates.item, probability, len(other))[candidates.item]
    )
    best = likeliest[np.diff(candidates.item[likeliest], prepend=-1) != 0]
    return CountryChoices(probability, other / total, best, placed_by_words)


def _is_overruled(candidates: Candidates) -> Flags:
    """Which candidates have no sure seed, in an item with a taught name, which overrules the stream."""
    has_taught = largest(candidates.item, candidates.is_taught, candidates.batch.size)[candidates.item] > 0
    return np.asarray(has_taught & ~candidates.is_taught & (candidates.features["sure_seed"] == 0))


def _is_outranked(candidates: Candidates) -> Flags:
    """Which candidates have no seed, in an item whose headline plainly names a country.

    Where no gold has weighed them, the everyday words of a nation's press would outvote that name.
    """
    features = candidates.features
    in_headline = features["plain_headline"] * features["country_name"] + features["unsure_headline"]
    is_named = in_headline > features["only_background"]
    has_named = largest(candidates.item, is_named, candidates.batch.size)
    return np.asarray(has_named[candidates.item] > features["seed"])


def place_features(candidates: Candidates, choices: CountryChoices) -> Features:
    """Return the features of each item that has candidates, and those of its best."""
    best, item = choices.best, candidates.item[choices.best]
    return (
        {
            "best_log_odds": _log_odds(np.clip(choices.probability[best], 0.02, 0.99)),
            "any_log_odds": _log_odds(np.clip(1 - choices.other[item], 0.02, 0.997)),
        }
        | {name: values[best] for name, values in candidates.features.items()}
        | {name: values[item] for name, values in candidates.item_features.items()}
    )


def chance_of_place(candidates: Candidates, choices: CountryChoices, weights: Weights) -> Floats:
    """Return, for each item that has candidates, the probability that it is about a country at all."""
    score = _weighted(place_features(candidates, choices), weights.placed)
    return np.asarray(1 / (1 + np.exp(-score - choices.placed_by_words[candidates.item[choices.best]])))


def _log_odds(probability: Floats) -> Floats:
    return np.log(probability / (1 - probability))


def _weighted(features: Features, weights: dict[str, float]) -> Floats:
    # Not a matrix product, whose rounding would depend on the size of the batch.
    return np.asarray(sum(features[name] * weight for name, weight in weights.items()))
