"""The paper's experiments, and calibration, as tables of figures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean, quantiles
from typing import Any

from newsglobe.newsmap.evaluation.measures import (
    MACRO_MINIMUM,
    Prediction,
    Tally,
    calibration_error,
    confidence_bins,
    grouped,
    macro_average,
    share,
    tally,
    tally_by_country,
)
from newsglobe.newsmap.evaluation.trials import LEARNING_METHODS, METHODS, Trials

Row = dict[str, Any]

MOST_KNOWN_NAMES = 8
_SIZE_BANDS = {"1-9": range(1, 10), "10-99": range(10, 100), "100+": range(100, 2**63)}


@dataclass(frozen=True)
class Experiment:
    """An experiment is a titled table of figures."""

    name: str
    title: str
    rows: list[Row]

    def where(self, **wanted: object) -> list[Row]:
        """Return the rows that have all these values."""
        return [row for row in self.rows if wanted.items() <= row.items()]


def run_experiments(trials: Trials) -> dict[str, Experiment]:
    """Return every experiment by name. One that the file cannot support has no rows."""
    return {name: Experiment(name, title, list(rows(trials))) for name, title, rows in _EXPERIMENTS}


def _figures(counts: Tally) -> Row:
    return {
        "gold": counts.gold,
        "labelled": counts.labelled,
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.f1,
    }


def _overall(trials: Trials) -> Iterator[Row]:
    for (method, condition), predictions in trials.predictions.items():
        # The frozen dictionary has seen its first window whole, so only the weeks after it are a fair test.
        if condition == "frozen":
            continue
        common = [counts for counts in tally_by_country(predictions).values() if counts.gold >= MACRO_MINIMUM]
        yield {
            "method": method,
            "condition": condition,
            **_figures(tally(predictions)),
            "macro_precision": macro_average(counts.precision for counts in common),
            "macro_recall": macro_average(counts.recall for counts in common),
            "macro_f1": macro_average(counts.f1 for counts in common),
            "calibration_error": calibration_error(predictions) if method == "default" else None,
        }


def _placeless(trials: Trials) -> Iterator[Row]:
    for method in METHODS:
        if placeless := [
            prediction for prediction in trials.predictions[method, "daily"] if prediction.gold is None
        ]:
            labelled = tally(placeless).labelled
            yield {
                "method": method,
                "placeless": len(placeless),
                "labelled": labelled,
                "share_labelled": labelled / len(placeless),
            }


def _countries(trials: Trials) -> Iterator[Row]:
    for method in METHODS:
        for country, counts in tally_by_country(trials.predictions[method, "daily"]).items():
            error = share(counts.labelled - counts.gold, counts.gold)
            yield {"method": method, "country": country, **_figures(counts), "frequency_error": error}


def _thresholds(trials: Trials) -> Iterator[Row]:
    """The paper's method is cut by its score, at the tenths of those it gave; the default by confidence."""
    predictions = trials.predictions["paper", "daily"]
    scores = [prediction.score for prediction in predictions if prediction.country]
    tenths = [min(scores), *quantiles(scores, n=10, method="inclusive")] if len(scores) > 1 else scores
    for threshold in sorted(set(tenths)):
        kept = [
            prediction if prediction.score >= threshold else Prediction(prediction.gold)
            for prediction in predictions
        ]
        yield {"method": "paper", "cut_by": "score", "threshold": threshold, **_figures(tally(kept))}
    predictions = trials.predictions["default", "daily"]
    for threshold in (0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95):
        kept = [
            prediction if prediction.confidence >= threshold else Prediction(prediction.gold)
            for prediction in predictions
        ]
        yield {"method": "default", "cut_by": "confidence", "threshold": threshold, **_figures(tally(kept))}


def _known_names(trials: Trials) -> Iterator[Row]:
    """Without headlines, as in the paper, unless headlines are all that the file has."""
    for method in LEARNING_METHODS:
        predictions = trials.predictions.get((method, "no headlines")) or trials.predictions[method, "daily"]
        groups = grouped(predictions, lambda prediction: min(prediction.known_names, MOST_KNOWN_NAMES))
        for names in sorted(groups):
            yield {"method": method, "known_names": names, **_figures(tally(groups[names]))}


def _after_freezing(trials: Trials) -> Iterator[tuple[Row, list[Prediction]]]:
    if trials.frozen_on:
        for method in LEARNING_METHODS:
            for dictionary in ("daily", "frozen"):
                predictions = trials.predictions[method, dictionary]
                if later := [
                    prediction
                    for prediction in predictions
                    if prediction.day and prediction.day > trials.frozen_on
                ]:
                    yield {"method": method, "dictionary": dictionary}, later


def _frozen(trials: Trials) -> Iterator[Row]:
    for keys, predictions in _after_freezing(trials):
        yield {**keys, "after": trials.frozen_on, **_figures(tally(predictions))}


def _weeks(trials: Trials) -> Iterator[Row]:
    for keys, predictions in _after_freezing(trials):
        weeks = grouped(predictions, _monday)
        for week in sorted(weeks):
            yield {**keys, "week": week, **_figures(tally(weeks[week]))}


def _monday(prediction: Prediction) -> date:
    assert prediction.day
    return prediction.day - timedelta(days=prediction.day.weekday())


def _frequencies(trials: Trials) -> Iterator[Row]:
    for method in METHODS:
        countries = tally_by_country(trials.predictions[method, "daily"]).values()
        for band, sizes in _SIZE_BANDS.items():
            if errors := [
                (each.labelled - each.gold) / each.gold for each in countries if each.gold in sizes
            ]:
                yield {
                    "method": method,
                    "gold_items": band,
                    "countries": len(errors),
                    "mean_error": fmean(errors),
                    "mean_absolute_error": fmean(map(abs, errors)),
                    "within_a_tenth": fmean(abs(error) <= 0.1 for error in errors),
                }


def _calibration(trials: Trials) -> Iterator[Row]:
    for members in confidence_bins(trials.predictions["default", "daily"]):
        yield {
            "method": "default",
            "confidence": fmean(prediction.confidence for prediction in members),
            "labelled": len(members),
            "precision": tally(members).precision,
        }


_EXPERIMENTS: Sequence[tuple[str, str, Callable[[Trials], Iterator[Row]]]] = (
    ("overall", "Micro and macro averages, with and without headlines, and live", _overall),
    ("placeless", "Items about no country that were given one", _placeless),
    ("countries", "By country", _countries),
    ("thresholds", "By threshold", _thresholds),
    ("known_names", "By number of known names", _known_names),
    ("frozen", "Daily against frozen dictionary", _frozen),
    ("weeks", "Daily against frozen dictionary, week by week", _weeks),
    ("frequencies", "Relative error in estimated country frequencies", _frequencies),
    ("calibration", "Calibration of the confidence", _calibration),
)
