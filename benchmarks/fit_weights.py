"""Fits the default method's weights, and scores them on the half of each gold set that the fit did not see.

The fit sees the gold items of even days, the model-labelled sample in data/tuning-sample.csv and the
model-written sentences in data/tuning-traps.csv. It never sees data/random-sample.csv.
"""

import argparse
import json
from collections import defaultdict
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from benchmarks.lessons import DATA, SETS, Lesson, lessons_of, read_rows, without_history
from newsglobe.newsmap.evaluation.measures import Prediction, tally
from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.labelling.label import label_batch
from newsglobe.newsmap.labelling.model import ANY_LANGUAGE, WEIGHTS_FILE, Weights, choose, place_features
from newsglobe.newsmap.labelling.word_lists import GENRES
from newsglobe.newsmap.learning.arrays import Features, Floats, Integers
from newsglobe.text.language import ENGLISH

# No gold item is placeless, so against the sample they count for little.
GOLD_PLACE_WEIGHT, TRAP_PLACE_WEIGHT = 0.1, 0.5
RIDGE, ENGLISH_RIDGE = 1.5, 3.0
OTHER = ("always", "names", "placed_names", "placeless_names", "headline_placedness", "world_headline")
PLACED = (
    "always", "best_log_odds", "any_log_odds", "headline", "mentions", "locative", "only_demonym",
    "unsure_headline", "unsure_locative", "doubtful_in_name", "doubtful_capital", "common",
    "names_many", "seed_and_names_weight", "telling_names", "placed_names", "headline_placedness",
    "words_placedness", "placed_words", "placeless_words", "words_peopledness", "peopled_words",
    "world", "world_headline", "only_institution", "unsure_institution", "doubtful_word", "local_name",
    "names_best_of_all", "words_best_of_all", "names", "placeless_names", "only_in_name", "only_traveller",
    "sure_seed", "earliness", "pairs_unsmoothed", "any_hint", "any_headline", "many_countries", *GENRES,
)  # fmt: skip


def fit_logit(
    rows: Floats, group: Integers, is_right: Floats, weight: Floats, prior: list[float], ridge: float = RIDGE
) -> Floats:
    """A conditional logit, drawn towards `prior` by a ridge penalty: in each group of rows, one is right."""
    members = csr_array((np.ones(len(group)), (group, np.arange(len(group)))))

    def shares(coefficients: Floats) -> Floats:
        odds = np.exp(rows @ coefficients)
        return odds / (members @ odds)[group]

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        share = shares(coefficients)
        away = coefficients - prior
        value = ridge * away @ away - (weight[group] * is_right) @ np.log(share)
        return value, 2 * ridge * away + rows.T @ (weight[group] * (share - is_right))

    def curvature(coefficients: Floats) -> Floats:
        weighted = rows * shares(coefficients)[:, None]
        means = members @ weighted
        spread = (weighted * weight[group, None]).T @ rows - (means * weight[:, None]).T @ means
        return spread + 2 * ridge * np.eye(len(coefficients))

    return minimize(loss, np.zeros(rows.shape[1]), jac=True, hess=curvature, method="trust-exact").x.round(2)


def matrix(parts: list[Features], names) -> Floats:
    return np.column_stack([np.concatenate([features[name] for features in parts]) for name in names])


def fit(lessons: list[Lesson], start: Weights | None = None) -> Weights:
    """The English weights; or others, which stay near `start` where the lessons say little."""
    prior = start or Weights({}, {}, {})
    lessons = [*lessons, *without_history(lessons, traps=not start)]
    days = [Candidates(lesson.batch, lesson.table) for lesson in lessons]
    answers = [answer for lesson in lessons for answer in lesson.answers]
    truth, weight = (
        np.array([answer.country for answer in answers]),
        np.array([answer.weight for answer in answers]),
    )
    first_items = np.cumsum([0, *(day.batch.size for day in days[:-1])])

    # Which country: among an item's candidates and one more row, for a country that is not among them.
    names = list(days[0].features)
    item = np.concatenate([day.item + first for day, first in zip(days, first_items, strict=True)])
    is_right = np.concatenate([np.array(day.learned.countries)[day.country] for day in days]) == truth[item]
    countries, others = (
        matrix([day.features for day in days], names),
        matrix([day.item_features for day in days], OTHER),
    )
    rows = np.block(
        [[countries, np.zeros((len(item), len(OTHER)))], [np.zeros((len(truth), len(names))), others]]
    )
    is_other = np.bincount(item, is_right, len(truth)) == 0
    is_trap = np.array([answer.part == "trap" for answer in answers])
    group, teaches = np.append(item, np.arange(len(truth))), weight * ((truth != "") | is_trap)
    used = teaches[group] > 0
    fitted = fit_logit(
        rows[used],
        group[used],
        np.append(is_right, is_other)[used],
        teaches[: group[used].max() + 1],
        [prior.country.get(name, 0) for name in names] + [prior.other.get(name, 0) for name in OTHER],
        RIDGE if start else ENGLISH_RIDGE,
    )
    weights = Weights(dict(zip(names, fitted.tolist())), dict(zip(OTHER, fitted[len(names) :].tolist())), {})  # noqa: B905

    # Whether any country: a row for "yes" against a row of zeros for "no".
    choices = [choose(day, weights) for day in days]
    rows = matrix(list(map(place_features, days, choices)), PLACED)
    item = np.unique(item)
    is_gold = np.array([answer.part in ("tune", "plain") for answer in answers])
    weight[is_gold] = GOLD_PLACE_WEIGHT * np.minimum(weight[is_gold], 1)
    weight[is_trap] *= TRAP_PLACE_WEIGHT
    has_place, weight = truth[item] != "", weight[item]
    group = np.tile(np.arange(len(item)), 2)
    fitted = fit_logit(
        np.vstack([rows, 0 * rows]),
        group,
        np.append(has_place, ~has_place),
        weight,
        [prior.placed.get(name, 0) for name in PLACED],
    )
    return weights._replace(placed=dict(zip(PLACED, fitted.tolist(), strict=True)))


def fit_all(lessons: list[Lesson]) -> dict[str, Weights]:
    """English alone; then all other languages, starting from English; then each of them, from there."""
    by_language = defaultdict(list)
    for lesson in lessons:
        by_language[SETS[lesson.name].language].append(lesson)
    fitted = {ENGLISH: fit(by_language.pop(ENGLISH))}
    general = fit([lesson for some in by_language.values() for lesson in some], fitted[ENGLISH])
    return fitted | {ANY_LANGUAGE: general} | {name: fit(some, general) for name, some in by_language.items()}


def report(lessons: list[Lesson], fitted: dict[str, Weights]) -> None:
    print("| Set | F1, days fitted on | F1, other days | Placeless items of the sample that get a country |")
    print("|---|---|---|---|")
    for name, days in groupby(lessons, lambda lesson: lesson.name):
        parts = defaultdict(list)
        for lesson in days:
            weights = fitted.get(lesson.batch.language, fitted[ANY_LANGUAGE])
            labels = label_batch(lesson.batch, lesson.table, weights)
            for answer, label in zip(lesson.answers, labels, strict=True):
                parts[answer.part].append(Prediction(answer.country or None, label.country))
        placeless = [each for each in parts["sample"] if not each.gold]
        scores = " | ".join(f"{tally(parts[part]).f1:.3f}" for part in ("tune", "check"))
        print(f"| {name} | {scores} | {tally(placeless).labelled} of {len(placeless)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="the reference data folder")
    data, sample = parser.parse_args().data, read_rows(DATA / "tuning-sample.csv")
    all_lessons = [lesson for name in SETS for lesson in lessons_of(name, data, sample)]
    all_weights = fit_all(all_lessons)
    as_json = {name: weights._asdict() for name, weights in all_weights.items()}
    WEIGHTS_FILE.write_text(json.dumps(as_json, indent=1) + "\n")
    report(all_lessons, all_weights)
