"""Options that several commands share. Their choices are spelt out, so that `--help` loads no model."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

UnitName = Literal["item", "headline", "paragraph", "sentence"]

FilesOrPipeline = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[FILE...]", help="Archives to read. With none, the running pipeline answers."),
]
StoredCollectionOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The pipeline's: by default `live`, or the last archive.")
]


def limit_option(table_rows: int) -> Any:
    """Return the option `--limit` of a command whose table has so many rows without it."""
    return typer.Option(metavar="N", min=1, help=f"How many. By default a table has {table_rows}.")


def day_option(text: str) -> Any:
    """Return an option that takes a day, with this help."""
    return typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help=text)


def options_under(heading: str) -> Callable[..., Any]:
    """Return a function that makes options for this part of the help, from their text, metavar and names."""

    def option(text: str, metavar: str | None = None, *names: str) -> Any:
        return typer.Option(*names, help=text, metavar=metavar, rich_help_panel=heading)

    return option


def refuse_collection_of_files(files: object, collection: str | None) -> None:
    """Raise a usage error if a command that reads either files or a stored collection is given both."""
    if files and collection:
        raise typer.BadParameter("files are read as one collection", param_hint="--collection")
