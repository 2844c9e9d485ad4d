"""Draws attention over time, a line for each series."""

from itertools import groupby
from pathlib import Path

import numpy as np

from newsglobe.attention.models import Attention, AttentionRow, Measure
from newsglobe.errors import InputError
from newsglobe.results.figures import saved_figure
from newsglobe.results.rows import country_name
from newsglobe.text.quoting import one_line

MOST_LINES = 8

# Okabe and Ito's colours, which colour-blind readers can tell apart, with grey in place of their yellow.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
# For ticks that are years, months, days, hours, minutes and seconds apart.
_TICKS = ["%Y", "%b", "%d %b", "%H:%M", "%H:%M", "%H:%M"]
_FIRST_TICKS = ["", "%Y", "%d %b", "%d %b", "%H:%M", "%H:%M"]
_CORNER = ["", "%Y", "%Y", "%d %b %Y", "%d %b %Y", "%d %b %Y"]
_MOST_MARKERS = 40
_LABEL_CHARACTERS = 60


def draw_attention(attention: Attention, file: Path, measure: Measure = "share") -> None:
    """Draw the series with most matches. Part periods have hollow points and dotted lines."""
    from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    if measure not in ("count", "share"):
        raise InputError(f"measure: give 'count' or 'share', not {measure!r}")
    series = _series(attention)
    if not series:
        raise InputError("there is nothing to draw: no dated item is in the period")
    drawn = sorted(series, key=lambda pair: -sum(row["items"] for row in pair[1]))[:MOST_LINES]
    drawn = [pair for pair in series if any(pair is kept for kept in drawn)]
    title = "Attention"
    if len(attention.queries) == 1 and attention.queries[0].query:
        title += f" to “{one_line(attention.queries[0].query, _LABEL_CHARACTERS)}”"
    notes = [f"By {attention.by}, in UTC."]
    if any(row["partial"] for row in attention.rows):
        notes.append(f"Hollow points are part {attention.by}s.")
    if len(series) > len(drawn):
        notes.append(f"The {len(drawn)} series with most items, of {len(series):,}.")
    with saved_figure(file, title + "".join(name for name, _ in drawn), (8, 4)) as figure:
        axes, lines = figure.subplots(), []
        for (_, rows), colour in zip(drawn, _COLOURS, strict=False):
            times = np.array([row["start"].replace(tzinfo=None) for row in rows], "datetime64[h]")
            values = np.array([row["items"] if measure == "count" else row["share"] for row in rows], float)
            partial = np.array([row["partial"] for row in rows])
            marker = "o" if len(rows) <= _MOST_MARKERS else "."
            size = 4 if len(rows) <= _MOST_MARKERS else 2
            lines += axes.plot(times, np.where(partial, np.nan, values), color=colour, marker=marker, ms=size)
            axes.plot(times, values, ":", color=colour, linewidth=1)
            axes.plot(times[partial], values[partial], "o", color=colour, mfc="white", ms=4)
        locator = AutoDateLocator(minticks=3)  # type: ignore[no-untyped-call]
        formatter = ConciseDateFormatter(  # type: ignore[no-untyped-call]
            locator, formats=_TICKS, zero_formats=_FIRST_TICKS, offset_formats=_CORNER
        )
        axes.xaxis.set(major_locator=locator, major_formatter=formatter)
        if measure == "share":
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        else:
            axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set(xlabel=" ".join(notes), ylabel=_axis_label(attention, measure), ylim=(0, None))
        axes.set_title(title, size=11, loc="left")
        axes.grid(axis="y", color="0.9")
        axes.spines[["top", "right"]].set_visible(False)
        if len(drawn) > 1 or attention.split:
            figure.legend(lines, [name for name, _ in drawn], loc="outside right upper", frameon=False)


def _series(attention: Attention) -> list[tuple[str, list[AttentionRow]]]:
    """Return each series with its name. Items about no country would dwarf the countries, so are left out."""
    series = []
    for (query, *values), rows in groupby(
        attention.rows, lambda row: (row["query"], *(row[name] for name in attention.split))
    ):
        named = dict(zip(attention.split, values, strict=True))
        if named.get("country", True):
            parts = [query or "All items"] * (len(attention.queries) > 1)
            parts += [
                (country_name(v) if name == "country" else v) or f"No {name}" for name, v in named.items()
            ]
            series.append((one_line(" · ".join(parts), _LABEL_CHARACTERS), list(rows)))
    return series


def _axis_label(attention: Attention, measure: Measure) -> str:
    if measure == "count":
        return "Items"
    own = [name.replace("lang", "language") for name in attention.split if name != "country"]
    if own:
        return f"Share of the items of each {' and '.join(own)}"
    return (
        "Share of the chosen outlets’ items"
        if any(q.among for q in attention.queries)
        else "Share of all items"
    )
