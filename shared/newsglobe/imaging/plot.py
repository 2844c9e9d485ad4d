"""Draws an image over time as the paper's staircase (its Figure 1)."""

import unicodedata
import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np

from newsglobe.errors import InputError, SetupError
from newsglobe.messages.images import ImageReply

_FORMATS = (".png", ".svg")
_CJK_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL", "IDEOGRAPHIC")
_MOST_ROWS = 150
_MOST_TICKS = 26
_ROW_INCHES = 0.15


def check_plot_file(file: Path) -> None:
    """Raise `InputError` unless the file's name says a format that can be drawn."""
    if file.suffix.lower() not in _FORMATS:
        raise InputError(f"cannot draw {file}: the name must end in .png or .svg")


def draw_staircase(reply: ImageReply, file: Path) -> None:
    """Draw a row for each word and a column for each period. A PNG with no font raises `SetupError`."""
    import matplotlib
    from matplotlib.figure import Figure

    check_plot_file(file)
    if not reply.periods:
        raise InputError("only an image over time can be drawn: ask for one by week, month or year")
    words, weights, hidden = _staircase(reply)
    query = " ".join((reply.query or "").split())[:60]
    fonts, lacking = _fonts_for("".join([query, *words]))
    if lacking and file.suffix.lower() != ".svg":
        script = unicodedata.name(lacking[0], "?").split()[0]
        font = f"Noto Sans {'CJK' if script in _CJK_SCRIPTS else script.title()}"
        raise SetupError(
            f"no installed font has the character {lacking[0]}: install {font}, or draw a .svg file"
        )
    style = {"text.parse_math": False, "svg.fonttype": "none", "font.size": 8, "font.family": fonts}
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
        axes.set_title(f"The image of “{query}” over time", size=11)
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
            raise InputError(f"cannot write {file}: {error.strerror}") from error


def _fonts_for(text: str) -> tuple[list[str], list[str]]:
    """Return installed font families that between them have the text's letters, and the letters none has."""
    from matplotlib.font_manager import findSystemFonts, fontManager, get_font

    def uncovered(path: str, letters: set[str]) -> set[str]:
        return {letter for letter in letters if not get_font(path).get_char_index(ord(letter))}

    families = [fontManager.defaultFamily["ttf"]]
    lacking = uncovered(fontManager.findfont(families[0]), set(filter(str.isalpha, text)))
    # Matplotlib's list of fonts is as old as its first run, so the system is asked. Plain faces come first.
    paths = findSystemFonts() if lacking else []
    for path in sorted(paths, key=lambda path: ("Sans" not in path, "Regular" not in path, path)):
        with suppress(OSError, RuntimeError):
            if lacking and (left := uncovered(path, lacking)) != lacking:
                fontManager.addfont(path)
                families.append(get_font(path).family_name)
                lacking = left
    return families, sorted(lacking)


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
