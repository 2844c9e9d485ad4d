"""How one process of a service is doing."""

import os
import socket
import threading
import time
from datetime import UTC, datetime
from typing import Literal

import structlog
from prometheus_client import Gauge

from newsglobe.messages.operations import Heartbeat

HEARTBEAT_SECONDS = 15
STUCK_SECONDS = 120

LAG = Gauge("newsglobe_lag_records", "Records that this process has still to read.")
PAUSED = Gauge("newsglobe_paused", "1 while a flood of dead letters has paused this process.")

log = structlog.get_logger()


class Stopping(BaseException):
    """Unwinds work that was waiting when the service was told to stop."""


class Health:
    """The state that a process reports in its probes and heartbeats. Any thread may change it."""

    def __init__(self, service: str) -> None:
        self.service = service
        self.instance = f"{socket.gethostname()}-{os.getpid()}"
        self.stopping = threading.Event()
        self._ready = False
        self._lag = 0
        self._last_beat = time.monotonic()
        self._holds: dict[int, tuple[Literal["waiting", "paused"], str]] = {}
        self.changed = threading.Event()

    def beat(self, ready: bool = True, lag: int = 0) -> None:
        """Says that the service's loop has turned."""
        self._last_beat, self._lag = time.monotonic(), lag
        LAG.set(lag)
        if ready != self._ready:
            self._ready = ready
            self.changed.set()

    @property
    def held(self) -> bool:
        """Whether the service stands still for a reason that a restart would not cure."""
        return bool(self._holds)

    def hold(self, state: Literal["waiting", "paused"], detail: str) -> None:
        if self._holds.get(threading.get_ident()) != (state, detail):
            log.warning(state, detail=detail)
            self._holds[threading.get_ident()] = (state, detail)
            self.changed.set()

    def release(self) -> None:
        if self._holds.pop(threading.get_ident(), None):
            log.info("carrying on")
            self._last_beat = time.monotonic()
            self.changed.set()

    def heartbeat(self) -> Heartbeat:
        beat = Heartbeat(
            service=self.service,
            instance=self.instance,
            sent=datetime.now(UTC),
            state="running",
            lag=self._lag,
        )
        if holds := sorted(self._holds.values()):
            beat.state, beat.detail = holds[0]
        elif time.monotonic() - self._last_beat > STUCK_SECONDS:
            beat.state = "stuck"
        elif not self._ready:
            beat.state = "starting"
        return beat
