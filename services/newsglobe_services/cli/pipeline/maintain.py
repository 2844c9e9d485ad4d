"""`newsglobe rebuild`, `forget`, `backup` and `restore`."""

import os
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from newsglobe.errors import InputError, NotFoundError, SetupError, UnavailableError
from newsglobe.results.files import replacing
from newsglobe_services.cli.options import (
    day_option,
)
from newsglobe_services.cli.output import JsonOption, note, plain
from newsglobe_services.cli.pipeline.replay_progress import print_report, showing_progress
from newsglobe_services.runtime.services import NICENESS

app = typer.Typer()

CollectionOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only this collection.")]


@app.command()
def rebuild(collection: CollectionOption = None, json: JsonOption = False) -> None:
    """Learn again from the stored items and relabel them, such as after a change of lexicon."""
    from newsglobe.client.replay.commands import rebuild
    from newsglobe.kafka.connection import Connection

    os.nice(NICENESS)  # Beside sending, it reads all that arrives, and live labels come first.
    with showing_progress() as show:
        reports = list(rebuild(Connection(), collection, show))
    for report in reports:
        print_report(report, json)


@app.command()
def forget(
    ids: Annotated[list[str] | None, typer.Option("--id", help="Items with this id. Repeatable.")] = None,
    source: Annotated[list[str] | None, typer.Option(help="Items of this source. Repeatable.")] = None,
    collection: CollectionOption = None,
    since: Annotated[datetime | None, day_option("Items of this day and later.")] = None,
    until: Annotated[datetime | None, day_option("Items of this day and earlier.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say how many match.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask at a terminal.")] = False,
    wait: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="How long to wait at each step.")
    ] = 180,
) -> None:
    """Remove for good the items that meet every condition given, and all that derives from them.

    It also finishes an earlier forget that was interrupted. With no condition, it does only that.
    """
    from newsglobe.messages.items import split_key
    from newsglobe_services.operations.forget.plan import ItemSelection, plan_deletion
    from newsglobe_services.operations.forget.steps import forget
    from newsglobe_services.runtime.settings import Settings

    days = [moment.date() if moment else None for moment in (since, until)]
    settings, selection = Settings(), ItemSelection(set(ids or ()), source or (), collection, *days)
    plan = plan_deletion(settings, selection)
    if not (plan.selected or plan.journal.entries):
        if selection:
            raise NotFoundError("no stored item matches")
        raise InputError("say what to forget: --id, --source, --collection, --since or --until")
    count, names = len(plan.selected), sorted({split_key(key)[0] for key in plan.selected})
    what = f"{count:,} item{'s' * (count > 1)} ({plain(', '.join(names[:10]))})"
    what = what if count else "the rest of what an earlier forget began"
    if dry_run:
        print(f"Would forget {what}.")
        return
    if count and not yes and sys.stdin.isatty():
        typer.confirm(f"Forget {what} for good?", abort=True, err=True)
    try:
        caveats = forget(settings, plan, wait)
    except (SetupError, UnavailableError) as error:
        raise type(error)(f"the forget is unfinished: {error}. Run `newsglobe forget` to finish it") from None
    for caveat in caveats:
        note(caveat)
    print(f"Forgot {what}.")
    if selection and not count:
        note("No other stored item matches.")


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
    from newsglobe.client.feeds import mark_locked_feeds
    from newsglobe_services.operations.backup import restore
    from newsglobe_services.runtime.settings import Settings

    settings = Settings()
    print(f"Restored {restore(settings, file):,} records.")
    if locked := mark_locked_feeds(settings):
        note("These feeds need their password again, since the backup was made under another key:")
        for feed in locked:
            note(f"  {feed.url}")
        note("Give each whole address to `newsglobe feeds add`, or put back the old secret.key and restart.")
