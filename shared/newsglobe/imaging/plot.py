"""Draws an image over time as the paper's staircase (its Figure 1)."""

import warnings
from pathlib import Path

import numpy as np

from newsglobe.errors import NewsglobeError
from newsglobe.messages.images import ImageReply

_FORMATS = (".png", ".svg")
_MOST_ROWS = 150
_MOST_TICKS = 26
_ROW_INCHES = 0.15


def check_plot_file(file: Path) -> None:
    if file.suffix.lower() not in _FORMATS:
        raise NewsglobeError(f"cannot draw {file}: the name must end in .png or .svg")


def draw_staircase(reply: ImageReply, file: Path) -> None:
    """A row for each word, in order of first appearance, and a column for each period."""
    import matplotlib
    from matplotlib.figure import Figure

    check_plot_file(file)
    if not reply.periods:
        raise NewsglobeError("only an image over time can be drawn: ask for one by week, month or year")
    words, weights, hidden = _staircase(reply)
    style = {"text.parse_math": False, "svg.fonttype": "none", "font.size": 8}
    with matplotlib.rc_context(style):  # type: ignore[arg-type]
        width = min(4 + 0.35 * len(reply.periods), 16)
        figure = Figure(figsize=(width, 2 + _ROW_INCHES * len(words)), layout="constrained")
        axes = figure.subplots()
        signed = bool((weights < 0).any())
        # Pale colours are cut off, so that a light word is still seen.
        scale = (
            {"cmap": "RdBu", "vmin": -1, "vmax": 1} if signed else {"cmap": "Blues", "vmin": -0.3, "vmax": 1}
        )
        cells = axes.pcolormesh(weights, edgecolors="white", linewidth=0.4, **scale)  # type: ignore[arg-type]
        axes.invert_yaxis()
        axes.set_yticks(np.arange(len(words)) + 0.5, words)
        heaviest = {word.word for word in reply.words}
        for label in axes.get_yticklabels():
            label.set(**{"weight": "bold"} if label.get_text() in heaviest else {"color": "0.35"})
        ticks = range(0, len(reply.periods), -(-len(reply.periods) // _MOST_TICKS))
        axes.set_xticks(np.array(ticks) + 0.5, [reply.periods[tick].label for tick in ticks], rotation=90)
        axes.tick_params(length=0)
        axes.grid(axis="y", color="0.92", linewidth=0.5)
        axes.set_axisbelow(True)
        for place, period in enumerate(reply.periods):
            if not period.words:
                axes.axvspan(place, place + 1, color="0.95", linewidth=0, zorder=0)
        note = "Bold: the greatest summed weights. Grey: too few items."
        axes.set_xlabel(note + (f" {hidden} lighter words are left out." if hidden else ""))
        axes.set_title(f"The image of “{' '.join((reply.query or '').split())[:60]}” over time", size=11)
        bar = figure.colorbar(cells, shrink=min(1, 20 / len(words)), anchor=(0, 1))
        bar.set_label("Weight, relative to the period's greatest")
        bar.ax.set_ylim(-1 if signed else 0, 1)
        try:
            with warnings.catch_warnings():
                if file.suffix.lower() == ".svg":
                    # Its text is drawn by the viewer, with the viewer's fonts.
                    warnings.filterwarnings(
                        "ignore", "Glyph .* missing|Matplotlib currently does not support"
                    )
                figure.savefig(file, dpi=130)
        except OSError as error:
            raise NewsglobeError(f"cannot write {file}: {error.strerror}") from error


def _staircase(reply: ImageReply) -> tuple[list[str], np.ndarray, int]:
    """The rows' words, their weights relative to each period's greatest, and how many words did not fit."""
    rows: dict[str, np.ndarray] = {}
    for place, period in enumerate(reply.periods):
        for word in period.words:
            rows.setdefault(word.word, np.full(len(reply.periods), np.nan))[place] = word.weight
    shown = set(sorted(rows, key=lambda word: -np.nansum(np.abs(rows[word])))[:_MOST_ROWS])
    words = [word for word in rows if word in shown]
    greatest = [max((abs(word.weight) for word in period.words), default=0) or 1 for period in reply.periods]
    return words, np.array([rows[word] for word in words]) / greatest, len(rows) - len(words)
