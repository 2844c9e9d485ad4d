"""One `newsglobe run SERVICE` process, and its probes."""

import os
import sys
from collections.abc import Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.ports import LOOPBACK, free_port

# -P keeps the working folder's files from standing in for libraries.
RUN_MODULE = (sys.executable, "-P", "-m")
NEWSGLOBE = (*RUN_MODULE, "newsglobe_services")


class ServiceProcess(Child):
    """Runs one service, with its probes on a loopback port of their own, and `niceness` added to ours."""

    def __init__(self, name: str, log: Path, environment: Mapping[str, str], niceness: int = 0) -> None:
        self.health_port, self._niceness = free_port(), niceness
        probes = {"NEWSGLOBE_HEALTH_HOST": LOOPBACK, "NEWSGLOBE_HEALTH_PORT": str(self.health_port)}
        super().__init__(name, [*NEWSGLOBE, "run", name], log, {**environment, **probes})

    def launch(self) -> None:
        """Start the service, at its priority."""
        super().launch()
        if self.pid and self._niceness:
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, self.pid, os.nice(0) + self._niceness)

    def ready(self) -> bool:
        """Return whether the service passes its readiness probe."""
        return self._probe("/readyz")

    def has_started(self) -> bool:
        """Return whether the service is ready, or paused by dead letters, which waiting would not end."""
        return self._probe("/startupz")

    def live(self) -> bool:
        """Return whether the service passes its liveness probe."""
        return self._probe("/healthz")

    def _probe(self, path: str) -> bool:
        try:
            with closing(HTTPConnection(LOOPBACK, self.health_port, timeout=2)) as connection:
                connection.request("GET", path)
                return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
