"""Shows how a replay or a rebuild is going, and how it went."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from newsglobe_services.cli.output import note, print_json

if TYPE_CHECKING:
    from newsglobe.client.replay.sender import ReplayReport

_QUEUED = "waiting for another replay or rebuild of it to end"


@contextmanager
def showing_progress() -> Iterator[Callable[[ReplayReport], None]]:
    """Show a spinner on standard error, and give the function that updates it."""
    from rich.console import Console

    was_stalled = False
    with Console(stderr=True).status("Reading", refresh_per_second=2) as spinner:

        def show(report: ReplayReport) -> None:
            nonlocal was_stalled
            state = f"{report.labelled + report.relabelled:,} labelled"
            spinner.update(f"{report.collection}: {_QUEUED if report.queued else state}")
            if report.stalled and not was_stalled:
                note("Nothing has been labelled for a while. Still waiting; `newsglobe status` says why.")
            was_stalled = report.stalled

        yield show


def print_report(report: ReplayReport, json: bool) -> None:
    """Print how many items were labelled, and why any were rejected."""
    for item_id, reason in report.rejected.items():
        note(f"item {item_id} was rejected: {reason}")
    if report.relabelled:
        note(f"The other items of {report.collection} were labelled again too: {report.relabelled:,}.")
    if json:
        print_json(
            {"collection": report.collection, "labelled": report.labelled, "rejected": report.rejected}
        )
    else:
        print(f"{report.collection}: {report.labelled:,} labelled, {len(report.rejected):,} rejected")
