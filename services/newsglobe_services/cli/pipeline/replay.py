"""`newsglobe replay`."""

import re
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import typer

from newsglobe.errors import InputError
from newsglobe_services.cli.analysis.files import BAD_ROWS_STATUS, FileOptions, FilesArgument, open_items
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.output import JsonOption
from newsglobe_services.cli.pipeline.replay_progress import print_report, showing_progress

app = typer.Typer()


def collection_name(path: Path) -> str:
    """Return the name of the collection that a file makes."""
    stem = Path(path.name.removesuffix(".gz")).stem
    return re.sub(r"[^\w.-]+", "-", stem).strip(".-")[:80] or "archive"


def origin_of(path: Path) -> str:
    """Return what tells this file or folder from others of its name. A pipe is a new archive every time."""
    return str(path.resolve()) if path.is_file() or path.is_dir() else uuid4().hex


@app.command()
@with_option_groups
def replay(
    files: FilesArgument,
    collection: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Put all the files in this collection. Default: one for each file."
        ),
    ] = None,
    add: Annotated[
        bool, typer.Option("--add", help="Where another item has a row's id, keep both: the row gets ID~2.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Where another item has a row's id, overwrite that item.")
    ] = False,
    json: JsonOption = False,
    *,
    reading: FileOptions,
) -> None:
    """Send archives through the pipeline. Returns when every row is labelled or rejected."""
    from newsglobe.client.client import Client

    if add and replace:
        raise InputError("give either --add or --replace")
    status = 0
    with Client() as client:
        for paths in [files] if collection else [[path] for path in files]:
            name = collection or collection_name(paths[0])
            try:
                with open_items(paths, reading) as items, showing_progress() as show:
                    report = client.replay(
                        items,
                        name,
                        origin=None if collection else origin_of(paths[0]),
                        on_conflict="add" if add else "replace" if replace else "refuse",
                        on_progress=show,
                    )
                    print_report(report, json)
                    status = BAD_ROWS_STATUS if report.rejected else status
            except typer.Exit as bad_rows:
                status = bad_rows.exit_code
    raise typer.Exit(status)
