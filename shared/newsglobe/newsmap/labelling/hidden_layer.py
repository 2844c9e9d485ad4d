"""A small neural layer, by which one feature can change what another means."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from newsglobe.newsmap.learning.arrays import Features, Floats, Integers

# Features and weights are whole multiples of these steps, so that their products add up exactly. Otherwise
# the rounding in a matrix product would depend on the size of the batch.
_FEATURE_STEPS, WEIGHT_STEPS = 32, 256


class HiddenLayer:
    """Each unit weighs all features, and adds its sum to a candidate's score if that sum is positive."""

    def __init__(self, inputs: Mapping[str, Sequence[int]], outputs: Sequence[float]) -> None:
        self.inputs, self.outputs = inputs, outputs
        """Each feature's weight in each unit, in `WEIGHT_STEPS`; and each unit's weight in the score."""

    def scores(self, of_candidates: Features, of_items: Features, item: Integers) -> Floats:
        """Return what the layer adds to each candidate's score. `item` has each candidate's item."""
        sums = self._sums(of_candidates) + self._sums(of_items).take(item, axis=1)
        weighted = np.maximum(sums, 0) * np.array(self.outputs)[:, None]
        return np.asarray(sum(weighted) / (_FEATURE_STEPS * WEIGHT_STEPS))

    def _sums(self, features: Features) -> NDArray[np.float32]:
        steps = np.array(list(features.values()), np.float32)
        np.rint(np.multiply(steps, _FEATURE_STEPS, out=steps), out=steps)
        weights = np.array([self.inputs[name] for name in features], np.float32)
        # More threads would only take the core of the other process.
        with _threads().limit(limits=1):
            return weights.T @ steps


@cache
def _threads() -> ThreadpoolController:
    return ThreadpoolController()
