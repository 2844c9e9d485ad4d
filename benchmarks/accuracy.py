"""Accuracy of the country labels. A full run also rewrites the tables and plots of docs/accuracy.md."""

import csv
from collections.abc import Iterator
from pathlib import Path

from benchmarks.accuracy_page import PlacelessCheck, Results, write_page
from benchmarks.report import Figure, main
from newsglobe import read
from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import label_items
from newsglobe.newsmap.evaluation.experiments import run_experiments
from newsglobe.newsmap.evaluation.gold import read_gold
from newsglobe.newsmap.evaluation.measures import Prediction, tally
from newsglobe.newsmap.evaluation.trials import METHODS, run_trials
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.lexicon import load_lexicon

# Micro and macro F1.
TARGETS = {"guardian-2025": (0.91, 0.92), "rss-2023-spring": (0.84, 0.78), "reuters-1987": (0.82, 0.88)}
CHECK = Path(__file__).with_name("data") / "placeless-check.csv"


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    yield from _figures(*_evaluate(data, quick))


def _measure_and_write(data: Path, quick: bool) -> Iterator[Figure]:
    results, check = _evaluate(data, quick)
    if not quick:
        write_page(results, check, TARGETS)
    yield from _figures(results, check)


def _evaluate(data: Path, quick: bool) -> tuple[Results, PlacelessCheck]:
    lexicon = load_lexicon()
    results: Results = {}
    check: PlacelessCheck = {}
    for name in ["reuters-1987"] if quick else TARGETS:
        items = list(read(data / "news" / f"{name}.jsonl.gz"))
        gold = read_gold(data / "news" / f"{name}.gold.csv", lexicon)
        results[name] = run_experiments(run_trials(items, gold, lexicon, DEFAULT_WINDOW_DAYS))
        check |= _check(name, items)
    return results, check


def _check(name: str, items: list[Item]) -> PlacelessCheck:
    with CHECK.open(newline="") as file:
        truth = {row["id"]: row["country"] or None for row in csv.DictReader(file) if row["set"] == name}
    asked = [item for item in items if item.id in truth]
    return {
        (name, method): [
            Prediction(truth[item.id], label.country, label.confidence)
            for item, label in zip(asked, label_items(items, asked=asked, method=method), strict=True)
        ]
        for method in METHODS
        if asked
    }


def _figures(results: Results, check: PlacelessCheck) -> Iterator[Figure]:
    for name, experiments in results.items():
        (row,) = experiments["overall"].where(method="default", condition="daily")
        yield Figure(f"{name}: F1", row["f1"], at_least=TARGETS[name][0])
        yield Figure(f"{name}: macro F1", row["macro_f1"], at_least=TARGETS[name][1])
        yield Figure(f"{name}: calibration error", row["calibration_error"], at_most=0.07)
    predictions = [
        prediction for (_, method), part in check.items() if method == "default" for prediction in part
    ]
    if placeless := [prediction for prediction in predictions if prediction.gold is None]:
        yield Figure(
            "placeless items given a country", tally(placeless).labelled / len(placeless), at_most=0.15
        )


if __name__ == "__main__":
    main(_measure_and_write)
