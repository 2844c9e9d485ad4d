"""Fills the marked blocks of docs/accuracy.md with measured figures."""

import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.accuracy_claims import CLAIMS
from newsglobe.newsmap.evaluation.experiments import Experiment
from newsglobe.newsmap.evaluation.measures import Prediction, tally
from newsglobe.newsmap.evaluation.plots import save_plots
from newsglobe.newsmap.evaluation.tables import figure_text, table_of
from newsglobe.newsmap.evaluation.trials import METHODS

Results = dict[str, dict[str, Experiment]]
PlacelessCheck = dict[tuple[str, str], list[Prediction]]
Targets = Mapping[str, tuple[float, float]]

PAGE = Path(__file__).resolve().parents[1] / "docs" / "accuracy.md"

_BLOCK = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_PLOTTED_SET, _PLOTS_SHOWN = "guardian-2025", ("countries", "weeks")
_COUNTRIES_SHOWN = 15


def write_page(results: Results, check: PlacelessCheck, targets: Targets) -> None:
    blocks = {name: _by_set(results, name) for name in results[_PLOTTED_SET]} | {
        "headline": _headline(results, targets),
        "check": _check(check),
        "claims": _claims(results),
    }
    PAGE.write_text(filled(PAGE.read_text(encoding="utf-8"), blocks), encoding="utf-8")
    with TemporaryDirectory() as folder:
        for plot in save_plots(results[_PLOTTED_SET], Path(folder)):
            if plot.stem in _PLOTS_SHOWN:
                shutil.copyfile(plot, PAGE.with_name(f"accuracy-{plot.name}"))


def filled(page: str, blocks: Mapping[str, str]) -> str:
    return _BLOCK.sub(lambda block: f"{block[1]}{blocks[block[2]]}\n{block[3]}", page)


def _markdown(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *([figure_text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _headline(results: Results, targets: Targets) -> str:
    def against(value: float, target: float) -> str:
        return f"**{value:.3f}** (target {target}{', missed' if value < target else ''})"

    rows = []
    for name, experiments in results.items():
        seeds, paper, default = experiments["overall"].where(condition="daily")
        (live,) = experiments["overall"].where(method="default", condition="live")
        micro, macro = (
            against(default["f1"], targets[name][0]),
            against(default["macro_f1"], targets[name][1]),
        )
        rows.append([name, seeds["f1"], paper["f1"], micro, macro, live["f1"], default["calibration_error"]])
    headings = [
        "Set",
        "Seeds F1",
        "Paper F1",
        "Default F1",
        "Default macro F1",
        "Live F1",
        "Calibration error",
    ]
    return _markdown(headings, rows)


def _by_set(results: Results, name: str) -> str:
    """One folded table for each set."""
    parts = []
    for news_set, experiments in results.items():
        headings, rows = table_of(experiments[name])
        table = _markdown(headings, rows[:_COUNTRIES_SHOWN] if name == "countries" else rows)
        parts.append(f"<details><summary>{news_set}</summary>\n\n{table}\n\n</details>")
    return "\n".join(parts)


def _check(check: PlacelessCheck) -> str:
    def out_of(part: int, whole: int) -> str:
        return f"{part / whole:.3f} ({part} of {whole})"

    def cells(predictions: list[Prediction]) -> Iterator[object]:
        placeless = [prediction for prediction in predictions if prediction.gold is None]
        yield out_of(tally(placeless).labelled, len(placeless))
        for country in ("US", "GB"):
            counts = tally([prediction for prediction in predictions if prediction.gold == country])
            yield out_of(counts.right, counts.gold)
        yield from (tally(predictions).precision, tally(predictions).recall)

    names = list(dict.fromkeys(name for name, _ in check))
    rows = [
        [method, "both", *cells([prediction for name in names for prediction in check[name, method]])]
        for method in METHODS
    ]
    rows += [["default", name, *cells(check[name, "default"])] for name in names]
    headings = [
        "Method",
        "Stream",
        "Placeless given a country",
        "US recall",
        "UK recall",
        "Precision",
        "Recall",
    ]
    return _markdown(headings, rows)


def _claims(results: Results) -> str:
    rows = []
    for claim, verdict in CLAIMS.items():
        verdicts = map(verdict, results.values())
        rows.append([claim, *(f"{'yes' if holds else '**no**'}: {figures}" for holds, figures in verdicts)])
    return _markdown(["The paper finds", *results], rows)
