"""Gathers the commands, and turns expected faults into one-line messages."""

import gc
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

import newsglobe
from newsglobe_services.cli.errors import describe

# The modules that hold the commands, in the order of the help.
_MODULES = (
    "pipeline.up",
    "pipeline.status",
    "pipeline.tail",
    "pipeline.replay",
    "analysis.classify",
    "analysis.attention",
    "analysis.events",
    "pipeline.alerts",
    "analysis.image",
    "analysis.dictionary",
    "pipeline.corrections",
    "pipeline.run",
    "pipeline.maintain",
    "pipeline.feeds",
    "pipeline.dead_letters",
)
_EXPERIMENTS = ("evaluate.countries", "evaluate.images", "evaluate.survey")


def make_app(command: str | None = None) -> typer.Typer:
    """Return the command line. For a command with a module of its name, only that module is loaded."""
    app = typer.Typer(
        help="A self-hosted live news monitor: country labels and word images from RSS feeds.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    own = [module for module in _MODULES if module.partition(".")[2] == command]
    _add_commands(app, own or _MODULES)
    if not own:
        evaluate = typer.Typer(help="Run the papers' experiments on your own files.", no_args_is_help=True)
        _add_commands(evaluate, _EXPERIMENTS)
        app.add_typer(evaluate, name="evaluate")
    return app


def _add_commands(app: typer.Typer, modules: Iterable[str]) -> None:
    for module in modules:
        app.add_typer(import_module(f"{__package__}.{module}").app)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"newsglobe {newsglobe.__version__}")
        raise typer.Exit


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
    # A headline may have letters that the terminal's encoding lacks.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        make_app(next(iter(sys.argv[1:]), None))()
    except Exception as error:
        if (message := describe(error)) is None:
            raise
        sys.exit(f"newsglobe: {message}")
    finally:
        gc.freeze()  # Or Python would look through every object again on its way out.
