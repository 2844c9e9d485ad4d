"""Gathers the commands, and turns expected faults into one-line messages."""

import gc
import sys
from typing import Annotated

import typer

import newsglobe
from newsglobe_services.cli.analysis import attention, classify, dictionary, events, image
from newsglobe_services.cli.errors import describe
from newsglobe_services.cli.evaluate import countries, images, survey
from newsglobe_services.cli.pipeline import (
    alerts,
    corrections,
    dead_letters,
    feeds,
    maintain,
    replay,
    run,
    status,
    tail,
    up,
)

app = typer.Typer(
    help="A self-hosted live news monitor: country labels and word images from RSS feeds.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (
    up,
    status,
    tail,
    replay,
    classify,
    attention,
    events,
    alerts,
    image,
    dictionary,
    corrections,
    run,
    maintain,
    feeds,
    dead_letters,
):
    app.add_typer(module.app)

evaluate = typer.Typer(help="Run the papers' experiments on your own files.", no_args_is_help=True)
for module in (countries, images, survey):
    evaluate.add_typer(module.app)
app.add_typer(evaluate, name="evaluate")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"newsglobe {newsglobe.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """Run the command in the arguments, and exit with one line for an expected fault."""
    # Batches are many short-lived objects without cycles, which the default would scan again and again.
    gc.set_threshold(100_000)
    try:
        app()
    except Exception as error:
        if (message := describe(error)) is None:
            raise
        sys.exit(f"newsglobe: {message}")
