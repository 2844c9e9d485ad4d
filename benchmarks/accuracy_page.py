"""Fills the marked blocks of docs/accuracy.md with measured figures."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from benchmarks.lessons import SETS
from newsglobe.newsmap.evaluation.measures import Prediction, calibration_error, tally
from newsglobe.newsmap.evaluation.tables import figure_text
from newsglobe.newsmap.evaluation.trials import METHODS
from newsglobe.text.language import ENGLISH

PAGE = Path(__file__).resolve().parents[1] / "docs" / "accuracy.md"

_BLOCK = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


class SetResults(NamedTuple):
    gold: dict[str, list[Prediction]]  # By method.
    held_out: list[Prediction]  # The default method's, by weights that were fitted without the item's days.
    sample: dict[str, list[Prediction]]  # By method, on the set's part of the random sample.


def write_page(results: Mapping[str, SetResults], targets: Mapping[str, float]) -> None:
    blocks = {"headline": _headline(results, targets), "errors": _errors(results), "sample": _sample(results)}
    page = _BLOCK.sub(lambda block: f"{block[1]}{blocks[block[2]]}\n{block[3]}", PAGE.read_text("utf-8"))
    PAGE.write_text(page, encoding="utf-8")


def _markdown(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *([figure_text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _headline(results: Mapping[str, SetResults], targets: Mapping[str, float]) -> str:
    rows = []
    for name, (gold, held_out, _) in results.items():
        seeds, paper, as_shipped = (tally(gold[method]).f1 for method in METHODS)
        default = tally(held_out).f1
        target = f"{targets[name]:.2f}{', missed' if default < targets[name] else ''}"
        rows.append(
            [name, seeds, paper, f"**{default:.3f}**", target, calibration_error(held_out), as_shipped]
        )
    headings = ["Set", "Seeds", "Paper", "Default", "Target", "Calibration error", "Default, on fitted days"]
    return _markdown(headings, rows)


def _errors(results: Mapping[str, SetResults]) -> str:
    rows = []
    for name, result in results.items():
        gold = result.held_out
        wrong = Counter((each.gold, each.country) for each in gold if each.country and not each.right)
        null = Counter(each.gold for each in gold if not each.country)
        mistaken = ", ".join(f"{given} for {truth} {items}" for (truth, given), items in wrong.most_common(3))
        missed = ", ".join(f"{truth} {items}" for truth, items in null.most_common(3))
        rows.append([name, len(gold), wrong.total(), mistaken, null.total(), missed])
    return _markdown(["Set", "Gold items", "Wrong", "Most often", "No label", "Most often"], rows)


def sampled(results: Mapping[str, SetResults], method: str, is_english: bool) -> list[Prediction]:
    """A method's answers on the English part of the random sample, or on the rest."""
    names = (name for name in results if (SETS[name].language == ENGLISH) == is_english)
    return [each for name in names for each in results[name].sample[method]]


def _sample(results: Mapping[str, SetResults]) -> str:
    rows = []
    for language, method in product(("English", "Others"), METHODS):
        predictions = sampled(results, method, language == "English")
        counts, placeless = tally(predictions), [each for each in predictions if each.gold is None]
        given = tally(placeless).labelled
        share = f"{given / len(placeless):.3f} ({given} of {len(placeless)})"
        rows.append([language, method, counts.precision, counts.recall, share])
    return _markdown(["Language", "Method", "Precision", "Recall", "Placeless items given a country"], rows)
