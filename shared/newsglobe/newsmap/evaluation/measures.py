"""Precision, recall and calibration of predictions against gold labels."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import TypeVar

# Countries with fewer gold items are too noisy to weigh equally in an average.
MACRO_MINIMUM = 5
CALIBRATION_BINS = 10

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Prediction:
    """Holds what a method said of one gold item. A `gold` of None is an item about no country."""

    gold: str | None
    country: str | None = None
    confidence: float = 0.0
    score: float = 0.0
    known_names: int = 0
    day: date | None = None

    @property
    def right(self) -> bool:
        """It names a country, and the gold one."""
        return self.country is not None and self.country == self.gold


@dataclass(frozen=True)
class Tally:
    """Counts the items that have a country in the gold, those that were given one, and those given theirs."""

    gold: int
    labelled: int
    right: int

    @property
    def precision(self) -> float | None:
        """This share of the labels is right; None if there are none."""
        return share(self.right, self.labelled)

    @property
    def recall(self) -> float | None:
        """This share of the gold items got their country; None if there are none."""
        return share(self.right, self.gold)

    @property
    def f1(self) -> float | None:
        """This is the harmonic mean of precision and recall."""
        return share(2 * self.right, self.gold + self.labelled)


def share(part: float, whole: float) -> float | None:
    """Return the part over the whole, or None if the whole is 0."""
    return part / whole if whole else None


def tally(predictions: Sequence[Prediction]) -> Tally:
    """Return the counts behind micro precision and recall."""
    return Tally(
        gold=sum(prediction.gold is not None for prediction in predictions),
        labelled=sum(prediction.country is not None for prediction in predictions),
        right=sum(prediction.right for prediction in predictions),
    )


def tally_by_country(predictions: Sequence[Prediction]) -> dict[str, Tally]:
    """Return the counts of every country in the gold or the predictions, the gold's commonest first."""
    gold = Counter(prediction.gold for prediction in predictions if prediction.gold)
    labelled = Counter(prediction.country for prediction in predictions if prediction.country)
    right = Counter(prediction.country for prediction in predictions if prediction.right)
    countries = sorted(gold | labelled, key=lambda country: (-gold[country], country))
    return {country: Tally(gold[country], labelled[country], right[country]) for country in countries}


def macro_average(values: Iterable[float | None]) -> float | None:
    """Return the mean over countries. One that was never given has no precision, and counts as 0."""
    known = [value or 0.0 for value in values]
    return fmean(known) if known else None


def grouped(
    predictions: Iterable[Prediction], key: Callable[[Prediction], Key]
) -> dict[Key, list[Prediction]]:
    """Return the predictions under each value of `key`."""
    groups = defaultdict(list)
    for prediction in predictions:
        groups[key(prediction)].append(prediction)
    return groups


def confidence_bins(predictions: Sequence[Prediction]) -> list[list[Prediction]]:
    """Return the predictions that name a country, in rising bins of equal width, without the empty bins."""
    bins = grouped(
        (prediction for prediction in predictions if prediction.country),
        lambda prediction: min(int(prediction.confidence * CALIBRATION_BINS), CALIBRATION_BINS - 1),
    )
    return [bins[index] for index in sorted(bins)]


def calibration_error(predictions: Sequence[Prediction]) -> float | None:
    """Return the expected gap between confidence and the share of labels that are right."""
    bins = confidence_bins(predictions)
    gaps = (abs(sum(prediction.confidence - prediction.right for prediction in members)) for members in bins)
    return share(sum(gaps), sum(map(len, bins)))
