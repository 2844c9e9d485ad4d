"""Draws the images of periods, sources or countries as the paper's staircase (its Figure 1)."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from newsglobe.errors import InputError
from newsglobe.messages.images import Group, ImageReply, Word
from newsglobe.results.figures import saved_figure

_MOST_ROWS = 150
_DISTINCTIVE_WORDS = 6
_MOST_TICKS = 26
_PALEST = 0.15
_ROW_INCHES = 0.15


def draw_staircase(reply: ImageReply, file: Path) -> None:
    """Draw a row for each word and a column for each group. A PNG with no font raises `SetupError`."""
    groups: list[Group] = [*reply.periods, *reply.groups]
    if not groups:
        raise InputError("only an image by period, source or country can be drawn")
    chart = _staircase(reply, groups)
    words, weights = chart.words, chart.weights
    labels = [period.label + " (part)" * period.partial for period in reply.periods]
    labels += [group.label for group in reply.groups]
    query = " ".join((reply.query or "").split())[:60]
    inches = min(4 + 0.35 * len(groups), 16), 2.4 + _ROW_INCHES * len(words)
    with saved_figure(file, "".join([query, *words, *labels]), inches) as figure:
        axes = figure.subplots()
        signed = bool((weights < 0).any())
        # Pale colours are cut off, so that a light word is still seen.
        scale = (
            {"cmap": "RdBu", "vmin": -1, "vmax": 1} if signed else {"cmap": "Blues", "vmin": -0.3, "vmax": 1}
        )
        cells = axes.pcolormesh(weights, edgecolors="white", linewidth=0.4, **scale)  # type: ignore[arg-type]
        axes.invert_yaxis()
        axes.set_yticks(np.arange(len(words)) + 0.5, words)
        for label in axes.get_yticklabels():
            label.set(**{"weight": "bold"} if label.get_text() in chart.bold else {"color": "0.35"})
        ticks = range(0, len(groups), -(-len(groups) // _MOST_TICKS))
        axes.set_xticks(np.array(ticks) + 0.5, [labels[tick] for tick in ticks], rotation=90)
        axes.tick_params(length=0)
        axes.grid(axis="y", color="0.92", linewidth=0.5)
        axes.set_axisbelow(True)
        for place, group in enumerate(groups):
            if not group.words:
                axes.axvspan(place, place + 1, color="0.95", linewidth=0, zorder=0)
        axes.set_xlabel("\n".join(chart.notes))
        axes.set_title(f"The image of “{query}”" + " over time" * bool(reply.periods), size=11)
        bar = figure.colorbar(cells, shrink=min(1, 20 / len(words)), anchor=(0, 1))
        bar.set_label(
            ("Weight" if reply.paper else "Weight × stability") + ", relative to the column's greatest"
        )
        bar.ax.set_ylim(-1 if signed else 0, 1)


class _Chart(NamedTuple):
    """Weights are relative to their column's greatest. Those of a comparison's other side are negative."""

    words: list[str]
    weights: np.ndarray
    bold: set[str]
    notes: list[str]


def _staircase(reply: ImageReply, groups: list[Group]) -> _Chart:
    rows: dict[str, np.ndarray] = {}

    def add(images: list[list[Word]], sign: int = 1, only: set[str] | None = None) -> None:
        for place, words in enumerate(images):
            weights = [word.weight * (reply.paper or word.stability) for word in words]
            greatest = max(map(abs, weights), default=0) or 1
            for word, weight in zip(words, weights, strict=True):
                if only is None or word.word in only:
                    strength = weight / greatest if reply.paper else max(weight / greatest, _PALEST)
                    rows.setdefault(word.word, np.full(len(groups), np.nan))[place] = sign * strength

    if any(group.distinctive for group in groups):
        bold = set(reply.constant)
        add([group.words for group in groups], only=bold)
        add([group.distinctive[:_DISTINCTIVE_WORDS] for group in groups])
        notes = [
            f"Bold: constant words. Below them: the {_DISTINCTIVE_WORDS} most distinctive of each column."
        ]
    else:
        bold = {word.word for word in (*reply.words, *reply.against_words)}
        add([group.words for group in groups])
        notes = ["Bold: the greatest summed weights."]
        if reply.against_words:
            notes.append(f"Red: the other side, {reply.against_search}"[:90])
        # The paper's method already has the other side's words, with negative weights.
        if not reply.paper:
            add([group.against_words for group in groups], -1)
    shown = set(sorted(rows, key=lambda word: -np.nansum(np.abs(rows[word])))[:_MOST_ROWS])
    words = [word for word in rows if word in shown]
    if not all(group.words for group in groups):
        notes.append("Grey: too few items.")
    if len(rows) > len(words):
        notes.append(f"{len(rows) - len(words)} lighter words are left out.")
    return _Chart(words, np.array([rows[word] for word in words]), bold, notes)
