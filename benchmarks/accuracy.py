"""Accuracy of the country labels. A full run also rewrites the tables of docs/accuracy.md."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.accuracy_page import SetResults, sampled, write_page
from benchmarks.fit_weights import held_out
from benchmarks.lessons import DATA, all_lessons, read_rows
from benchmarks.report import Figure, main
from newsglobe import read
from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import label_items
from newsglobe.newsmap.evaluation.measures import Prediction, calibration_error, tally
from newsglobe.newsmap.evaluation.trials import METHODS

TARGETS = {
    "guardian-2025": 0.92,
    "rss-2023-spring": 0.90,
    "reuters-1987": 0.87,
    "countries-fr": 0.85,
    "countries-ru": 0.91,
    "countries-es": 0.77,
    "countries-de": 0.87,
    "countries-ar": 0.91,
    "countries-pl": 0.80,
}
SAMPLE = DATA / "random-sample.csv"


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    yield from _figures(data, _results(data, quick), quick)


def _measure_and_write(data: Path, quick: bool) -> Iterator[Figure]:
    results = _results(data, quick)
    if not quick:
        write_page(results, TARGETS)
    yield from _figures(data, results, quick)


def _results(data: Path, quick: bool) -> dict[str, SetResults]:
    results = {name: results_of(name, data) for name in (["countries-de"] if quick else TARGETS)}
    for name, answer, label in () if quick else held_out(all_lessons(data)):
        if answer.part == "gold":
            results[name].held_out.append(Prediction(answer.country, label.country, label.confidence))
    return results


def _news(name: str, data: Path) -> tuple[list[Item], dict[str, str]]:
    items = list(read(data / "news" / f"{name}.jsonl.gz", on_bad_row=lambda _: None))
    return items, {row["id"]: row["country"] for row in read_rows(data / "news" / f"{name}.gold.csv")}


def results_of(name: str, data: Path) -> SetResults:
    items, gold = _news(name, data)
    sample = {row["id"]: row["country"] for row in read_rows(SAMPLE) if row["set"] == name}
    asked = [item for item in items if item.id in gold or item.id in sample]
    results = SetResults({}, [], {})
    for method in METHODS:
        labels = list(zip(asked, label_items(items, asked=asked, method=method), strict=True))
        for truth, found in ((gold, results.gold), (sample, results.sample)):
            found[method] = [
                Prediction(truth[item.id] or None, label.country, label.confidence)
                for item, label in labels
                if item.id in truth
            ]
    return results


def mixed_scores(data: Path) -> dict[str, float]:
    """The F1 of each set when all of them are one stream."""
    sets = {name: _news(name, data) for name in TARGETS}
    asked = [(name, item) for name, (items, gold) in sets.items() for item in items if item.id in gold]
    stream = (item for items, _ in sets.values() for item in items)
    found = {name: [] for name in sets}
    for (name, item), label in zip(
        asked, label_items(stream, asked=[item for _, item in asked]), strict=True
    ):
        found[name].append(Prediction(sets[name][1][item.id], label.country))
    return {name: tally(predictions).f1 for name, predictions in found.items()}


def _figures(data: Path, results: dict[str, SetResults], quick: bool) -> Iterator[Figure]:
    for name, result in results.items():
        yield Figure(f"{name}: F1 on fitted days", tally(result.gold["default"]).f1, at_least=TARGETS[name])
    if quick:
        return
    for name, result in results.items():
        yield Figure(f"{name}: F1, held out", tally(result.held_out).f1, at_least=TARGETS[name])
        yield Figure(f"{name}: calibration error", calibration_error(result.held_out), at_most=0.1)
    sample = sampled(results, "default", is_english=True)
    placeless = [each for each in sample if each.gold is None]
    yield Figure("Random sample: precision", tally(sample).precision, at_least=0.88)
    yield Figure("Random sample: recall", tally(sample).recall, at_least=0.85)
    yield Figure(
        "Its placeless items given a country", tally(placeless).labelled / len(placeless), at_most=0.15
    )
    changes = (abs(f1 - tally(results[name].gold["default"]).f1) for name, f1 in mixed_scores(data).items())
    yield Figure("Largest change of F1 when all sets are one stream", max(changes), at_most=0.01)


if __name__ == "__main__":
    main(_measure_and_write)
