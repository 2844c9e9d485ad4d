"""Fits the weights that find places, and scores them on articles that the fit did not see.

The gold sets are whole articles, and most items are a headline and a lead. So each article is also cut into
short items, which are read with no dictionary, with a dense stream's, and in Title Case. The weights for
scripts without capitals are fitted on the same items in upper case.
"""

import argparse
import csv
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

import newsglobe
from benchmarks.logit import fit_logit
from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import dictionary_for
from newsglobe.newsmap.labelling.label import label_batch
from newsglobe.newsmap.learning.batch import batches_of
from newsglobe.newsmap.learning.counts import Counts, count
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS, learn
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.newsmap.towns.candidates import PlaceCandidates
from newsglobe.newsmap.towns.context import NamesInContext
from newsglobe.newsmap.towns.locate import likeliest
from newsglobe.newsmap.towns.model import WEIGHTS_FILE, PlaceWeights, weigh
from newsglobe.newsmap.towns.names import name_finder
from newsglobe.places.gazetteer import gazetteer, kilometres
from newsglobe.text.units import sentences_of

SETS = ("places-local", "places-world")
FOLDS, REFITS = 5, 3
TOWN_KM, REGION_KM = 161, 500
STREAM_ITEMS = 15_000
SEED_WEIGHT = 0.3
LEXICON = load_lexicon()

Gold = dict[tuple[str, str], list[dict]]


class Example(NamedTuple):
    """A batch of items, with what the gold says of its names and candidates."""

    candidates: PlaceCandidates
    weight: float
    keys: list[tuple[str, str]]
    fold: np.ndarray
    is_right: np.ndarray
    is_near: np.ndarray
    used: np.ndarray | None = None
    """If given, the example teaches only which of these candidates is meant, and not whether any is."""


def key(item_id: str, name: str) -> tuple[str, str]:
    return item_id, "".join(filter(str.isalnum, name.casefold()))


def read_gold(data: Path) -> Gold:
    gold = defaultdict(list)
    for name in SETS:
        with (data / f"news/{name}.places.csv").open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                gold[key(row["id"], row["name"])].append(row)
    return dict(gold)


def judged(rows: np.ndarray, answers: list[dict]) -> tuple[np.ndarray, np.ndarray]:
    """Which one of a name's places is meant, if any, and which are towns near enough to score."""
    places = gazetteer()
    away = np.min(
        [kilometres(places.lat[rows], places.lon[rows], float(a["lat"]), float(a["lon"])) for a in answers], 0
    )
    is_near = ~places.is_region[rows] & (away <= TOWN_KM)
    fits = places.is_region[rows] & (away <= REGION_KM)
    if not fits.any() or (is_near.any() and any(answer["is_town"] == "1" for answer in answers)):
        fits = is_near
    return fits & (fits.cumsum() == 1), is_near


def examples_of(
    items: list[Item], tables: dict, gold: Gold, weight: float, sources=None
) -> Iterator[Example]:
    for positions, batch in batches_of(Tokenizer(LEXICON).tokenize(items)):
        table = tables.get(batch.language) or TermTable.empty()
        names = NamesInContext(batch, table, name_finder(LEXICON, batch.language))
        candidates = PlaceCandidates(names, [label.country for label in label_batch(batch, table)])
        owners = [items[positions[item]] for item in names.item.tolist()]
        keys = [key(item.id, text) for item, text in zip(owners, names.text, strict=True)]
        is_right, is_near = np.zeros((2, candidates.size), bool)
        edges = np.searchsorted(candidates.of, np.arange(names.size + 1))
        for number, name in enumerate(keys):
            if name in gold:
                own = slice(*edges[number : number + 2])
                is_right[own], is_near[own] = judged(candidates.row[own], gold[name])
        # A paper's articles name the same towns, so they stay in one fold.
        fold = np.array([zlib.crc32(str(item.source).encode()) % FOLDS for item in owners], int)
        yield Example(candidates, weight, keys, fold, is_right, is_near)


def seed_examples(stream: list[Item], tables: dict, weight: float) -> Iterator[Example]:
    """The gold's papers were chosen for having a famous town's name. Elsewhere, a seed means its own town."""
    for example in examples_of(stream, tables, {}, weight):
        candidates, features = example.candidates, example.candidates.features
        is_right = features["seed_town"] & candidates.is_possible & ~features["against_address"]
        is_taught = np.bincount(candidates.of, is_right) == 1
        is_taught &= candidates.names.features["ambiguous"] == 0
        used = is_taught[candidates.of] & candidates.is_possible & ~features["region"]
        yield example._replace(is_right=is_right, used=used, fold=np.full(len(is_taught), -1))


def counts_of(items: list[Item]) -> Counts:
    return count(Tokenizer(LEXICON).tokenize(items))


def tables_of(*parts: Counts) -> dict[str, TermTable]:
    day = Item(title="Any", published="2020-01-01").published.date()
    return learn({day: Counts.total(parts)}, day, DEFAULT_WINDOW_DAYS).tables


def whole_articles(articles: list[Item], gold: Gold) -> Iterator[Example]:
    """Each article is read with what its own day and the earlier ones teach."""
    articles = sorted(articles, key=lambda item: str(item.published))
    for _, todays in groupby(articles, lambda item: item.published):
        items = list(todays)
        day = items[0].published and items[0].published.date()
        yield from examples_of(items, dictionary_for(articles, day).tables, gold, 1)


def short_items(articles: list[Item], style=str) -> list[Item]:
    return [
        item.model_copy(update={"body": style(" ".join(sentences[start : start + 2])), "lang": "en"})
        for item in articles
        for sentences in [sentences_of(" ".join(item.body.split()))[:8]]
        for start in range(0, len(sentences), 2)
    ]


def title_case(text: str) -> str:
    return " ".join(word[0].upper() + word[1:] if len(word) > 3 else word for word in text.split())


def upper_case(item: Item) -> Item:
    return item.model_copy(
        update={field: text.upper() for field in ("title", "summary") if (text := getattr(item, field))}
    )


def fit(examples: list[Example], left_out: int | None = None) -> PlaceWeights:
    """The support of other names depends on the weights, so they are fitted a few times over."""
    weights: PlaceWeights = {}
    for _ in range(REFITS):
        rows, groups, is_right, weight, offset = [], [], [], [], 0
        for example in examples:
            candidates, names = example.candidates, example.candidates.names
            features = {name: values[candidates.of] for name, values in names.features.items()}
            features |= candidates.features | (weigh(candidates, weights)[1] if weights else {})
            used = candidates.is_possible if example.used is None else example.used
            is_place = np.bincount(candidates.of, example.is_right & used, names.size)
            no_place = np.flatnonzero((is_place == 0) | (example.used is None))
            rows += [np.column_stack(list(features.values()))[used], np.zeros((len(no_place), len(features)))]
            groups += [candidates.of[used] + offset, no_place + offset]
            is_right += [example.is_right[used], 1 - is_place[no_place]]
            weight.append(example.weight * (example.fold != left_out))
            offset += names.size
        fitted = fit_logit(
            np.vstack(rows), *map(np.concatenate, (groups, is_right, weight)), np.zeros(len(features))
        )
        weights = dict(zip(features, fitted.tolist(), strict=True))
    return weights


def score(examples: list[Example], weights_by_fold: list[PlaceWeights], towns: set) -> str:
    found, right = set(), set()
    for example in examples:
        candidates = example.candidates
        for fold, weights in enumerate(weights_by_fold):
            probability = weigh(candidates, weights)[0]
            for chosen in likeliest(candidates, probability)[0].tolist():
                name = candidates.of[chosen]
                is_town = not gazetteer().is_region[candidates.row[chosen]]
                if is_town and example.fold[name] == fold:
                    found.add(example.keys[name])
                    right |= {example.keys[name]} if example.is_near[chosen] else set()
    precision, recall = len(right) / len(found), len(right & towns) / len(towns)
    return f"{precision:.3f} | {recall:.3f} | {2 * precision * recall / (precision + recall):.3f}"


def main(data: Path, cross_validate: bool) -> None:
    gold = read_gold(data)
    by_set = {name: list(newsglobe.read(data / f"news/{name}.jsonl.gz")) for name in SETS}
    whole = {name: list(whole_articles(articles, gold)) for name, articles in by_set.items()}
    articles = [item for items in by_set.values() for item in items]
    stream = list(islice(newsglobe.read(data / "news/rss-2023-spring.jsonl.gz"), STREAM_ITEMS))
    short, upper = short_items(articles), short_items(articles, str.upper)
    dense = tables_of(counts_of(stream), counts_of(short))
    cased = [
        *(example for examples in whole.values() for example in examples),
        *examples_of(articles, dense, gold, 0.3),
        *examples_of(short, dense, gold, 0.4),
        *examples_of(short, {}, gold, 0.2),
        *examples_of(short_items(articles, title_case), dense, gold, 0.2),
        *seed_examples(stream, dense, SEED_WEIGHT),
    ]
    upper_stream = list(map(upper_case, stream))
    dense_upper = tables_of(counts_of(upper_stream), counts_of(upper))
    caseless = [
        *examples_of(upper, dense_upper, gold, 0.6),
        *examples_of(upper, {}, gold, 0.3),
        *seed_examples(upper_stream, dense_upper, SEED_WEIGHT),
    ]
    weights = {"cased": fit(cased), "caseless": fit(caseless)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
    by_fold = {"all": [weights["cased"]] * FOLDS}
    if cross_validate:
        by_fold["other papers'"] = [fit(cased, fold) for fold in range(FOLDS)]
    print("| Set | Fitted on | Precision | Recall | F1 |\n|---|---|---|---|---|")
    for name, examples in whole.items():
        towns = {
            town
            for town, rows in gold.items()
            if town[0].startswith(name) and any(row["is_town"] == "1" for row in rows)
        }
        for seen, fitted in by_fold.items():
            print(f"| {name} | {seen} articles | {score(examples, fitted, towns)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="the reference data folder")
    parser.add_argument("--quick", action="store_true", help="leave out the cross-validation")
    arguments = parser.parse_args()
    main(arguments.data, not arguments.quick)
