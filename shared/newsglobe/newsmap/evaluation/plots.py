"""Draws the experiments, after the paper's figures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, PercentFormatter, StrMethodFormatter

from newsglobe.newsmap.evaluation.experiments import MOST_KNOWN_NAMES, Experiment, Row
from newsglobe.newsmap.evaluation.trials import LEARNING_METHODS, METHODS

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = {"seeds": "#999999", "paper": "#E69F00", "default": "#0072B2"}
_MARKERS = {"seeds": "s", "paper": "^", "default": "o"}
_MEASURES = ("precision", "recall")
_COUNTRIES_SHOWN = 30


def save_plots(experiments: Mapping[str, Experiment], folder: Path) -> Iterator[Path]:
    """Write a PNG for each plot that has figures to show, and yield its path."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, source, draw in _PLOTS:
        if experiments[source].rows:
            figure = Figure(figsize=(10, 5), layout="constrained")
            figure.suptitle(experiments[name].title, fontweight="bold")
            draw(figure, experiments[source])
            path = folder / f"{name}.png"
            figure.savefig(path, dpi=110)
            yield path


def _overall(figure: Figure, experiment: Experiment) -> None:
    conditions = list(dict.fromkeys(row["condition"] for row in experiment.rows))
    keys = [*_MEASURES, *(f"macro_{measure}" for measure in _MEASURES)]
    for axes, key in zip(figure.subplots(2, 2, sharex=True, sharey=True).flat, keys, strict=True):
        for offset, method in enumerate(METHODS, -1):
            rows = experiment.where(method=method)
            places = [conditions.index(row["condition"]) + 0.27 * offset for row in rows]
            bars = axes.bar(places, _values(rows, key), 0.25, color=_COLOURS[method], label=method)
            axes.bar_label(bars, fmt="%.2f", fontsize=8)
        axes.set_xticks(range(len(conditions)), conditions)
        _share_axis(axes, key.replace("_", " ") if "_" in key else f"micro {key}", top=1.12)
    _legend(figure)


def _countries(figure: Figure, experiment: Experiment) -> None:
    shown = [row for row in experiment.where(method="default") if row["gold"]][:_COUNTRIES_SHOWN]
    panels = figure.subplots(2, 1, sharex=True)
    for axes, measure in zip(panels, _MEASURES, strict=True):
        for offset, method in enumerate(METHODS, -1):
            values = _values(experiment.where(method=method)[: len(shown)], measure)
            places = np.arange(len(shown)) + 0.2 * offset
            axes.plot(places, values, _MARKERS[method], color=_COLOURS[method], markersize=5, label=method)
        axes.set_xticks(np.arange(len(shown)) + 0.5, minor=True)
        axes.grid(axis="x", which="minor", alpha=0.3)
        _share_axis(axes, measure)
    # A class in a user's lexicon may have a long name, or dollar signs in it.
    names = [f"{row['country'][:20]}\n{row['gold']}" for row in shown]
    slant = 90 if any(len(row["country"]) > 3 for row in shown) else 0
    panels[1].set_xticks(range(len(shown)), names, fontsize=8, rotation=slant, parse_math=False)
    panels[1].set_xlabel("the commonest countries, with their gold items")
    _legend(figure)


def _thresholds(figure: Figure, experiment: Experiment) -> None:
    for axes, method in zip(figure.subplots(1, 2), LEARNING_METHODS, strict=True):
        _curves(axes, experiment.where(method=method), "threshold", method)
        axes.set_xlabel("least score" if method == "paper" else "least confidence")


def _known_names(figure: Figure, experiment: Experiment) -> None:
    for axes, method in zip(figure.subplots(1, 2), LEARNING_METHODS, strict=True):
        rows = experiment.where(method=method)
        _curves(axes, rows, "known_names", method)
        counts = [row["known_names"] for row in rows]
        names = [
            f"{n}{'+' * (n == MOST_KNOWN_NAMES)}\n{row['gold']}" for n, row in zip(counts, rows, strict=True)
        ]
        axes.set_xticks(counts, names)
        axes.set_xlabel("known names in the item, and gold items with so many")


def _weeks(figure: Figure, experiment: Experiment) -> None:
    panels = figure.subplots(2, 1, sharex=True)
    for axes, measure in zip(panels, _MEASURES, strict=True):
        for method in LEARNING_METHODS:
            for dictionary, style in (("daily", ".-"), ("frozen", "x:")):
                rows = _with_gaps(experiment.where(method=method, dictionary=dictionary))
                weeks, label = [row["week"] for row in rows], f"{method}, {dictionary}"
                axes.plot(
                    weeks, _values(rows, measure), style, color=_COLOURS[method], markersize=5, label=label
                )
        _share_axis(axes, measure)
    panels[1].xaxis.set_major_formatter(ConciseDateFormatter(AutoDateLocator()))  # type: ignore[no-untyped-call]
    _legend(figure)


def _frequencies(figure: Figure, experiment: Experiment) -> None:
    panels = figure.subplots(1, 3, sharex=True, sharey=True)
    for axes, method in zip(panels, METHODS, strict=True):
        rows = [row for row in experiment.where(method=method) if row["gold"]]
        errors = np.minimum(_values(rows, "frequency_error"), 1)
        axes.axhspan(-0.1, 0.1, color="0.92")
        axes.axhline(0, color="0.5", linewidth=0.8)
        axes.scatter(_values(rows, "gold"), errors, s=18, color=_COLOURS[method], alpha=0.7)
        for rank, row in enumerate(rows[:_COUNTRIES_SHOWN]):
            if abs(errors[rank]) > 0.25:
                # Neighbours in size take turns above and below their points, so their names do not collide.
                place, offset = (row["gold"], errors[rank]), (-4, -10 if rank % 2 else 5)
                axes.annotate(
                    row["country"], place, offset, textcoords="offset points", fontsize=7, parse_math=False
                )
        axes.set(title=method, xscale="log", xlabel="gold items of the country", ylim=(-1.08, 1.08))
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    panels[0].set_ylabel("too many or too few labels (drawn up to 100%; grey is ±10%)")


def _calibration(figure: Figure, experiment: Experiment) -> None:
    axes, rows = figure.subplots(), experiment.rows
    axes.plot([0, 1], [0, 1], ":", color="0.5", label="perfect calibration")
    confidence, precision = _values(rows, "confidence"), _values(rows, "precision")
    axes.plot(
        confidence, precision, "o-", color=_COLOURS["default"], label="default, with labels in each bin"
    )
    for row in rows:
        place = row["confidence"], row["precision"]
        axes.annotate(f"{row['labelled']:,}", place, (5, -12), textcoords="offset points", fontsize=8)
    axes.set(xlabel="mean confidence", xlim=(0, 1.05))
    _share_axis(axes, "share right")
    _legend(figure)


def _curves(axes: Axes, rows: Sequence[Row], key: str, method: str) -> None:
    for measure, style in zip(_MEASURES, ("o-", "s--"), strict=True):
        axes.plot(_values(rows, key), _values(rows, measure), style, color=_COLOURS[method], label=measure)
    _share_axis(axes, "")
    axes.set_title(method)
    axes.legend(frameon=False)


def _with_gaps(rows: Sequence[Row]) -> list[Row]:
    """An empty row after a week that has no successor, so that no line crosses weeks without gold."""
    weeks = {row["week"]: row for row in rows}
    gaps = {week + timedelta(weeks=1) for week in list(weeks)[:-1]}
    return [weeks.get(week, {"week": week}) for week in sorted(gaps | weeks.keys())]


def _values(rows: Sequence[Row], key: str) -> list[float]:
    return [np.nan if row.get(key) is None else row[key] for row in rows]


def _share_axis(axes: Axes, label: str, top: float = 1.05) -> None:
    axes.set(ylabel=label, ylim=(0, top), axisbelow=True)
    axes.grid(axis="y", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)


def _legend(figure: Figure) -> None:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=len(labels), frameon=False)


# Each plot's name, the experiment that holds its points, and its drawing.
_PLOTS: Sequence[tuple[str, str, Callable[[Figure, Experiment], None]]] = (
    ("overall", "overall", _overall),
    ("countries", "countries", _countries),
    ("thresholds", "thresholds", _thresholds),
    ("known_names", "known_names", _known_names),
    ("weeks", "weeks", _weeks),
    ("frequencies", "countries", _frequencies),
    ("calibration", "calibration", _calibration),
)
