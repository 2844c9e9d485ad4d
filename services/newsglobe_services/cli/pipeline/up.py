"""`newsglobe up` and `newsglobe env`."""

import shlex
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from newsglobe.errors import UnavailableError
from newsglobe_services.cli.output import JsonOption, note, print_json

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
    is_open: Annotated[
        bool, typer.Option("--open", help="Use no passwords, so that any user of this machine can get in.")
    ] = False,
) -> None:
    """Run Kafka, Redis and all services here, on loopback, until Ctrl-C."""
    _stop_on_signals()
    with suppress(KeyboardInterrupt):
        from newsglobe_services.local.installation import UpOptions, started

        with started(UpOptions(feeds, port, kafka_port, demo, is_open), note) as installation:
            running = installation.running
            hint = " (`newsglobe env` prints its password)" if running.kafka_security else ""
            note(
                f"Kafka is at {running.kafka}{hint}; data and logs are in {installation.data}. "
                "Ctrl-C stops it."
            )
            print(f"ready {running.web if is_open else running.sign_in_link}", flush=True)
            while True:
                installation.supervisor.check()
                time.sleep(1)


@app.command()
def env(
    as_json: JsonOption = False,
    link: Annotated[
        bool, typer.Option("--link", help="Print only the link that signs a browser in.")
    ] = False,
) -> None:
    """Print the addresses and passwords of the running `up`, for: eval "$(newsglobe env)"."""
    from newsglobe.kafka.connection import Connection
    from newsglobe.kafka.running import find_running

    data = Connection().data
    running = find_running(data)
    if running is None:
        raise UnavailableError(f"no pipeline is running in {data}: start one with `newsglobe up`")
    if link:
        print(running.sign_in_link)
    elif as_json:
        print_json(running.variables())
    else:
        for name, value in running.variables().items():
            print(f"export {name}={shlex.quote(value)}")


def _stop_on_signals() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # As it is under nohup.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
