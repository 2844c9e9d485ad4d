"""`newsglobe run`."""

import sys
from enum import StrEnum
from importlib import import_module
from typing import Annotated

import typer

from newsglobe_services.runtime.services import SERVICES

app = typer.Typer()

ServiceName = StrEnum("ServiceName", list(SERVICES))  # type: ignore[misc]


@app.command()
def run(service: Annotated[ServiceName, typer.Argument(help="The service to run.")]) -> None:
    """Run one service against the configured Kafka and Redis."""
    from contextlib import suppress

    # structlog would load these for tracebacks in colour, which no service prints: 5 MB in each process.
    sys.modules.update(dict.fromkeys({"rich", "pygments"} - sys.modules.keys()))  # type: ignore[arg-type]

    from newsglobe_services.runtime.process.health import Stopping
    from newsglobe_services.runtime.process.logs import configure_logs
    from newsglobe_services.runtime.settings import Settings

    configure_logs(Settings(), service)
    with suppress(Stopping):
        import_module(f"newsglobe_services.{service}.service").run()
