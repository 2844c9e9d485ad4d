"""`newsglobe up`."""

import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from newsglobe_services.cli.output import note

app = typer.Typer()


@app.command()
def up(
    feeds: Annotated[
        Path | None,
        typer.Option(help="OPML, or one address a line, to follow in place of the shipped list."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The dashboard's port.", show_default="8080")
    ] = None,
    kafka_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Kafka's port.", show_default="the last run's")
    ] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Play invented news, and add no public feed.")] = False,
) -> None:
    """Run Kafka, Redis and all services here, on loopback, until Ctrl-C."""
    _stop_on_signals()
    with suppress(KeyboardInterrupt):
        from newsglobe_services.local.installation import started

        with started(feeds, port, kafka_port, demo, note) as installation:
            running = installation.running
            note(f"Kafka is at {running.kafka}; data and logs are in {installation.data}. Ctrl-C stops it.")
            print(f"ready {running.web}", flush=True)
            while True:
                installation.supervisor.check()
                time.sleep(1)


def _stop_on_signals() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # As it is under nohup.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
