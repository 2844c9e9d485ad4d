"""Fits the default method's weights, and labels each item with weights that were fitted without its days.

The fit sees the gold items, the model-labelled sample in data/tuning-sample.csv and the model-written
sentences in data/tuning-traps.csv. It never sees data/random-sample.csv.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from benchmarks.lessons import FOLDS, SETS, Answer, Lesson, all_lessons, without_history
from benchmarks.logit import RIDGE, Network, fit_logit, fit_network
from newsglobe.newsmap.labelling.hidden_layer import WEIGHT_STEPS, HiddenLayer
from newsglobe.newsmap.labelling.label import Label, label_batch
from newsglobe.newsmap.labelling.model import ANY_LANGUAGE, WEIGHTS_FILE, Weights, choose, place_features
from newsglobe.newsmap.labelling.word_lists import GENRES
from newsglobe.newsmap.labelling.wording import Role, WordUses, WordWeights
from newsglobe.newsmap.learning.arrays import Features, Floats
from newsglobe.text.language import ENGLISH

# No gold item is placeless, so against the sample they count for little.
GOLD_PLACE_WEIGHT, TRAP_PLACE_WEIGHT = 0.1, 0.5
ENGLISH_RIDGE = 3.0
UNITS, COUNTRY_RIDGES, PLACE_RIDGES = 32, Network(10, 8, 8, 8), Network(3, 4, 0, 0)
# A word gets weights if this many sampled items have it in lower case, and keeps them if one is this large.
LEAST_ITEMS_WITH_A_WORD, LEAST_WORD_WEIGHT = 12, 0.05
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


class Examples:
    """Some lessons' items end to end, with their answers, as the rows of the two logits."""

    def __init__(self, lessons: list[Lesson]) -> None:
        self.days = days = [lesson.candidates for lesson in lessons]
        answers = [answer for lesson in lessons for answer in lesson.answers]
        self.truth, self.part, self.weight = map(np.array, zip(*(each[:3] for each in answers), strict=True))
        self.first_items = np.cumsum([0, *(day.batch.size for day in days)])
        self.item = np.concatenate(
            [day.item + first for day, first in zip(days, self.first_items, strict=False)]
        )

    def countries(self, item_features=()):
        """Which country: a row for each of an item's candidates, and one for any other country.

        A row has the candidate's features, those of its item that are asked for, and then `OTHER`.
        """
        days, item, truth = self.days, self.item, self.truth
        is_right = (
            np.concatenate([np.array(day.learned.countries)[day.country] for day in days]) == truth[item]
        )
        own = [
            day.features | {name: day.item_features[name][day.item] for name in item_features} for day in days
        ]
        countries, others = matrix(own, own[0]), matrix([day.item_features for day in days], OTHER)
        rows = np.zeros((len(item) + len(truth), countries.shape[1] + len(OTHER)), np.float32)
        rows[: len(item), : -len(OTHER)], rows[len(item) :, -len(OTHER) :] = countries, others
        is_other = np.bincount(item, is_right, len(truth)) == 0
        weight = self.weight * ((truth != "") | (self.part == "trap"))
        return rows, np.append(item, np.arange(len(truth))), np.append(is_right, is_other), weight

    def places(self, weights: Weights, names):
        """Whether any country: for each item with a candidate, a row for "yes" and zeros for "no"."""
        rows = matrix([place_features(day, choose(day, weights)) for day in self.days], names)
        item, weight = np.unique(self.item), self.weight.copy()
        is_gold = np.isin(self.part, ("gold", "plain"))
        weight[is_gold] = GOLD_PLACE_WEIGHT * np.minimum(weight[is_gold], 1)
        weight[self.part == "trap"] *= TRAP_PLACE_WEIGHT
        has_place, group = self.truth[item] != "", np.tile(np.arange(len(item)), 2)
        return np.vstack([rows, 0 * rows]), group, np.append(has_place, ~has_place), weight[item]


def matrix(parts: list[Features], names) -> Floats:
    columns = [np.concatenate([features[name] for features in parts], dtype=np.float32) for name in names]
    return np.column_stack(columns)


def named(names, weights: Floats) -> dict[str, float]:
    return {name: round(weight, 2) for name, weight in zip(names, weights.tolist(), strict=False)}


def fit_linear(examples: Examples, start: Weights | None = None) -> Weights:
    """Weights for the features alone, which stay near `start` where the examples say little."""
    prior, names = start or Weights({}, {}, {}), list(examples.days[0].features)
    rows, group, is_right, weight = examples.countries()
    used = weight[group] > 0
    fitted = fit_logit(
        rows[used].astype(float),
        group[used],
        is_right[used],
        weight[: group[used].max() + 1],
        [prior.country.get(name, 0) for name in names] + [prior.other.get(name, 0) for name in OTHER],
        RIDGE if start else ENGLISH_RIDGE,
    )
    weights = Weights(named(names, fitted), named(OTHER, fitted[len(names) :]), {})
    fitted = fit_logit(*examples.places(weights, PLACED), [prior.placed.get(name, 0) for name in PLACED])
    return weights._replace(placed=named(PLACED, fitted))


def fit_with_words(examples: Examples, vocabulary: list[str]) -> Weights:
    """Weights for the features, a hidden layer and the words."""
    days, words = examples.days, WordWeights(dict.fromkeys(vocabulary, (0,) * len(Role)))
    width, (beside_seeds, anywhere) = len(words.by_word) * len(Role), zip(*map(words.uses, days), strict=True)

    def counted(uses: tuple[WordUses], firsts, rows: int) -> csr_array:
        owner = np.concatenate([each.owner + first for each, first in zip(uses, firsts, strict=False)])
        cells = owner, np.concatenate([each.weight for each in uses])
        return csr_array((np.ones(len(owner), np.float32), cells), (rows, width))

    def with_words(weights: Weights, fitted: Floats) -> Weights:
        rows = zip(words.by_word, fitted.astype(float).round(2).reshape(-1, len(Role)).tolist(), strict=True)
        kept = {word: row for word, row in rows if max(map(abs, row)) >= LEAST_WORD_WEIGHT}
        return weights._replace(words=WordWeights(kept))

    names, item_names = list(days[0].features), list(days[0].item_features)
    rows, *answers = examples.countries(item_names)
    uses = counted(beside_seeds, np.cumsum([0, *(day.size for day in days)]), len(rows))
    country = fit_network(rows, uses, len(names + item_names), *answers, UNITS, COUNTRY_RIDGES)
    inputs = np.rint(country.inputs * WEIGHT_STEPS).astype(int).tolist()
    hidden = HiddenLayer(
        dict(zip(names + item_names, inputs, strict=True)), country.outputs.astype(float).round(3).tolist()
    )
    # What an item's features add to each of its candidates, they take from the other country.
    of_item, other = (
        named(item_names, country.columns[len(names) :]),
        named(OTHER, country.columns[-len(OTHER) :]),
    )
    other = {name: round(other.get(name, 0) - weight, 2) for name, weight in of_item.items()}
    weights = Weights(named(names, country.columns), other, {}, hidden)
    weights = with_words(weights, country.words)

    names = list(place_features(days[0], choose(days[0], weights)))
    rows, *answers = examples.places(weights, names)
    uses = counted(anywhere, examples.first_items, len(examples.truth))[np.unique(examples.item)]
    uses.resize(len(rows), width)
    placed = fit_network(rows, uses, 0, *answers, 0, PLACE_RIDGES)
    return with_words(weights._replace(placed=named(names, placed.columns)), country.words + placed.words)


def ordinary_words(lessons: list[Lesson]) -> list[str]:
    """The words that the sample's items often have in lower case, which leaves out names."""
    items: Counter[str] = Counter()
    for lesson in lessons:
        batch = lesson.candidates.batch
        is_read = batch.is_lower & np.array([each.part == "sample" for each in lesson.answers])[batch.item]
        pairs = set(zip(batch.item[is_read].tolist(), batch.term[is_read].tolist(), strict=True))
        items.update(batch.terms[term] for _, term in pairs)
    return sorted(word for word, count in items.items() if count >= LEAST_ITEMS_WITH_A_WORD)


def fit_all(lessons: list[Lesson]) -> dict[str, Weights]:
    """English alone; then all other languages, starting from English; then each of them, from there."""
    by_language = defaultdict(list)
    for lesson in lessons:
        by_language[SETS[lesson.name].language].append(lesson)
    for language, own in by_language.items():
        own += without_history(own, traps=language == ENGLISH)
    own = by_language.pop(ENGLISH)
    english = Examples(own)
    fitted = {ENGLISH: fit_with_words(english, ordinary_words(own))}
    if by_language:
        fitted[ANY_LANGUAGE] = fit_linear(Examples(list(chain(*by_language.values()))), fit_linear(english))
    return fitted | {
        name: fit_linear(Examples(own), fitted[ANY_LANGUAGE]) for name, own in by_language.items()
    }


def held_out(lessons: list[Lesson]) -> Iterator[tuple[str, Answer, Label]]:
    """Each item's set and answer, and its label by the weights that the other folds give."""
    for fold in range(FOLDS):
        fitted = fit_all([lesson for lesson in lessons if lesson.fold != fold])
        for lesson in lessons:
            if lesson.fold == fold:
                batch = lesson.candidates.batch
                labels = label_batch(batch, lesson.table, fitted.get(batch.language) or fitted[ANY_LANGUAGE])
                yield from ((lesson.name, *pair) for pair in zip(lesson.answers, labels, strict=True))


def write_weights(fitted: dict[str, Weights]) -> None:
    as_json = {
        name: {"country": weights.country, "other": weights.other, "placed": weights.placed}
        | ({"hidden": vars(weights.hidden), "words": weights.words.by_word} if weights.hidden else {})
        for name, weights in fitted.items()
    }
    one_line = re.sub(r"\[[^\]]*\]", lambda row: "".join(row[0].split()), json.dumps(as_json, indent=1))
    WEIGHTS_FILE.write_text(one_line + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="the reference data folder")
    write_weights(fit_all(all_lessons(parser.parse_args().data)))
