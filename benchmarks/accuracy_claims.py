"""The Newsmap paper's findings, each as a test of `--method paper` on the English sets."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path

from newsglobe import read
from newsglobe.newsmap.evaluation.experiments import Experiment, run_experiments
from newsglobe.newsmap.evaluation.gold import read_gold
from newsglobe.newsmap.evaluation.trials import run_trials
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.lexicon import load_lexicon

Experiments = Mapping[str, Experiment]
Verdict = tuple[bool, str]


def _gain(experiments: Experiments, measure: str, condition: str = "daily") -> float:
    seeds, paper, _ = experiments["overall"].where(condition=condition)
    return float(paper[measure] - seeds[measure])


def _beats_keywords(measure: str) -> Callable[[Experiments], Verdict]:
    return lambda experiments: (_gain(experiments, measure) > 0, f"{_gain(experiments, measure):+.3f}")


def _gains_more_without_headlines(experiments: Experiments) -> Verdict:
    whole, headless = _gain(experiments, "recall"), _gain(experiments, "recall", "no headlines")
    return headless > max(whole, 0), f"{whole:+.3f} to {headless:+.3f}"


def _keywords_suit_rare_countries(experiments: Experiments) -> Verdict:
    lead = -_gain(experiments, "macro_f1")
    return lead > 0, f"{lead:+.3f} macro F1"


def _one_name_is_enough(experiments: Experiments) -> Verdict:
    rows = [row for row in experiments["known_names"].where(method="paper") if 1 <= row["known_names"] <= 4]
    first, best = rows[0]["precision"], max(row["precision"] for row in rows)
    return first > best - 0.05, f"{first:.2f}, peak {best:.2f}"


def _precision_grows_with_score(experiments: Experiments) -> Verdict:
    lowest, *_, highest = (row["precision"] for row in experiments["thresholds"].where(method="paper"))
    return highest > lowest, f"{lowest:.2f} to {highest:.2f}"


def _freezing_costs_recall(experiments: Experiments) -> Verdict:
    daily, frozen = (row["recall"] for row in experiments["frozen"].where(method="paper"))
    return frozen < daily, f"{frozen - daily:+.3f}"


def _frequencies_are_closer(experiments: Experiments) -> Verdict:
    seeds, paper, _ = (
        row["mean_absolute_error"] for row in experiments["frequencies"].where(gold_items="100+")
    )
    return paper < seeds, f"{paper:.0%} off, against {seeds:.0%}"


CLAIMS: dict[str, Callable[[Experiments], Verdict]] = {
    "Higher precision than keywords (+0.05)": _beats_keywords("precision"),
    "Higher recall than keywords (+0.14)": _beats_keywords("recall"),
    "The gain in recall grows without headlines (+0.14 to +0.21)": _gains_more_without_headlines,
    "Keywords have the better macro averages": _keywords_suit_rare_countries,
    "One known name gives peak precision (0.85; here, within 0.05 of it)": _one_name_is_enough,
    "Precision grows with the score threshold": _precision_grows_with_score,
    "A frozen dictionary loses recall (-0.13)": _freezing_costs_recall,
    "Frequent countries are counted better than by keywords": _frequencies_are_closer,
}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="the reference data folder")
    parser.add_argument("sets", nargs="*", default=["guardian-2025", "rss-2023-spring", "reuters-1987"])
    arguments, lexicon = parser.parse_args(), load_lexicon()
    print("| Set | The paper finds | Holds | Measured |\n|---|---|---|---|")
    for name in arguments.sets:
        items = list(read(arguments.data / "news" / f"{name}.jsonl.gz", on_bad_row=lambda _: None))
        gold = read_gold(arguments.data / "news" / f"{name}.gold.csv", lexicon)
        found = run_experiments(run_trials(items, gold, lexicon, DEFAULT_WINDOW_DAYS))
        for claim, verdict in CLAIMS.items():
            holds, figures = verdict(found)
            print(f"| {name} | {claim} | {'yes' if holds else 'no'} | {figures} |")
