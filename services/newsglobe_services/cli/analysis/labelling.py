"""The options of every command that labels files."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from newsglobe.newsmap.lexicon import Lexicon

_PANEL = "Labelling"


@dataclass(frozen=True)
class LabellingOptions:
    """Holds the options for labelling. Commands take it through `with_option_groups`."""

    lexicon: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            envvar="NEWSGLOBE_LEXICON",
            help="Seed words in R newsmap's YAML, in place of the built-in ones. Repeatable.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    extend_lexicon: Annotated[
        bool,
        typer.Option(
            "--extend-lexicon",
            envvar="NEWSGLOBE_EXTEND_LEXICON",
            help="Add the lexicon's words to the built-in ones.",
            rich_help_panel=_PANEL,
        ),
    ] = False
    window: Annotated[
        int,
        typer.Option(
            metavar="DAYS",
            envvar="NEWSGLOBE_WINDOW_DAYS",
            min=1,
            max=366,
            help="Learn from this many days, the item's own included.",
            rich_help_panel=_PANEL,
        ),
    ] = 8

    def load_lexicon(self) -> "Lexicon":
        """Return the lexicon that these options ask for."""
        from newsglobe.newsmap.lexicon import load_lexicon

        return load_lexicon(self.lexicon or (), self.extend_lexicon)
