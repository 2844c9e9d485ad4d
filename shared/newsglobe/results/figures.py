"""Saves a figure, in fonts that have its letters."""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from newsglobe.errors import InputError, SetupError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FORMATS = (".png", ".svg")
_CJK_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL", "IDEOGRAPHIC")


def check_plot_file(file: Path) -> None:
    """Raise `InputError` unless the file's name says a format that can be drawn."""
    if file.suffix.lower() not in _FORMATS:
        raise InputError(f"cannot draw {file}: the name must end in .png or .svg")


@contextmanager
def saved_figure(file: Path, text: str, inches: tuple[float, float]) -> Iterator["Figure"]:
    """Give a figure to draw `text` on, and then save it. A PNG with no font for it raises `SetupError`."""
    import matplotlib
    from matplotlib.figure import Figure

    check_plot_file(file)
    fonts, lacking = _fonts_for(text)
    if lacking and file.suffix.lower() != ".svg":
        script = unicodedata.name(lacking[0], "?").split()[0]
        font = f"Noto Sans {'CJK' if script in _CJK_SCRIPTS else script.title()}"
        raise SetupError(
            f"no installed font has the character {lacking[0]}: install {font}, or draw a .svg file"
        )
    style = {"text.parse_math": False, "svg.fonttype": "none", "font.size": 8, "font.family": fonts}
    with matplotlib.rc_context(style):  # type: ignore[arg-type]
        figure = Figure(figsize=inches, layout="constrained")
        yield figure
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
