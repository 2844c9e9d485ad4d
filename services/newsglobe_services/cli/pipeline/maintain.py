"""`newsglobe rebuild`, `forget`, `backup` and `restore`."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from newsglobe.errors import NewsglobeError
from newsglobe_services.cli.out_file import replacing
from newsglobe_services.cli.output import JsonOption, note
from newsglobe_services.cli.pipeline.replay_progress import print_report, showing_progress

app = typer.Typer()

CollectionOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only this collection.")]


def _day_option(text: str) -> Any:
    return typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help=text)


@app.command()
def rebuild(collection: CollectionOption = None, json: JsonOption = False) -> None:
    """Learn again from the stored items and relabel them, such as after a change of lexicon."""
    from newsglobe.kafka.connection import Connection
    from newsglobe_services.operations.rebuild import rebuild

    with showing_progress() as show:
        reports = list(rebuild(Connection(), collection, show))
    for report in reports:
        print_report(report, json)


@app.command()
def forget(
    ids: Annotated[list[str] | None, typer.Option("--id", help="Items with this id. Repeatable.")] = None,
    source: Annotated[list[str] | None, typer.Option(help="Items of this source. Repeatable.")] = None,
    collection: CollectionOption = None,
    since: Annotated[datetime | None, _day_option("Items of this day and later.")] = None,
    until: Annotated[datetime | None, _day_option("Items of this day and earlier.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say how many match.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask at a terminal.")] = False,
) -> None:
    """Remove for good the items that meet every condition given, and all that derives from them."""
    from newsglobe_services.operations.forget import Selection, forget, select
    from newsglobe_services.runtime.settings import Settings

    if not (ids or source or collection or since or until):
        raise NewsglobeError("say what to forget: --id, --source, --collection, --since or --until")
    days = [moment.date() if moment else None for moment in (since, until)]
    settings = Settings()
    doomed = select(settings, Selection(set(ids or ()), source or (), collection, *days))
    if not doomed.items:
        raise NewsglobeError("no stored item matches")
    what = (
        f"{doomed.items:,} item{'s' * (doomed.items > 1)} ({', '.join(sorted(doomed.days)) or 'unreadable'})"
    )
    if dry_run:
        print(f"Would forget {what}.")
        return
    if not yes and sys.stdin.isatty():
        typer.confirm(f"Forget {what} for good?", abort=True, err=True)
    if not forget(settings, doomed):
        note("Kafka has not yet dropped all the old records; it will within a day of their being read.")
    print(f"Forgot {what}.")


@app.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False, help="Where to write it.")]) -> None:
    """Copy the items, labels, scores and feeds of a running pipeline into one file."""
    from newsglobe_services.operations.backup import back_up
    from newsglobe_services.runtime.settings import Settings

    with replacing(file, private=True) as draft:
        records = back_up(Settings(), draft)
    print(f"Wrote {records:,} records to {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")]) -> None:
    """Load a backup into a running pipeline that has no items."""
    from newsglobe_services.operations.backup import restore
    from newsglobe_services.runtime.settings import Settings

    print(f"Restored {restore(Settings(), file):,} records.")
