"""How one process of a service is doing."""

import os
import socket
import threading
import time
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import structlog
from prometheus_client import Gauge

from newsglobe.messages.operations import GroupingProgress, Heartbeat
from newsglobe_services.runtime.process.heartbeats import machine_name

STUCK_SECONDS = 120

LAG = Gauge("newsglobe_lag_records", "Records that this process has still to read.")
PAUSED = Gauge("newsglobe_paused", "1 while a flood of dead letters has paused this process.")

log = structlog.get_logger()

# In the order in which they are reported, if several threads stand still.
_HOLDS = ("paused", "waiting", "starting")
Hold = Literal["paused", "waiting", "starting"]


class Stopping(BaseException):
    """Unwinds work that was waiting when the service was told to stop."""


class _Turn(NamedTuple):
    at: float
    ready: bool
    lag: int


class Health:
    """The state that a process reports in its probes and heartbeats. Any thread may change it."""

    def __init__(self, service: str) -> None:
        self.service = service
        self.instance = f"{socket.gethostname()}-{os.getpid()}"
        self.started = datetime.now(UTC)
        self._machine = machine_name()
        self.stopping = threading.Event()
        self.changed = threading.Event()
        self.erased: dict[int, int] | None = None
        """The offsets of a projection's topic up to which its files hold no deleted text."""
        self.grouping: GroupingProgress | None = None
        self._turns: dict[str, _Turn] = {}
        self._holds: dict[int, tuple[Hold, str]] = {}
        self._released_at = time.monotonic()

    def beat(self, ready: bool = True, lag: int = 0, loop: str = "main") -> None:
        """Say that one of the process's loops has turned. A loop that stops saying so is stuck."""
        was_ready = self.ready
        self._turns[loop] = _Turn(time.monotonic(), ready, lag)
        if self.ready != was_ready:
            self.changed.set()

    @property
    def ready(self) -> bool:
        """Whether every loop has caught up."""
        return bool(self._turns) and all(turn.ready for turn in list(self._turns.values()))

    @property
    def held(self) -> bool:
        """Whether the service stands still for a reason that a restart would not cure."""
        return bool(self._holds)

    def hold(self, state: Hold, detail: str) -> None:
        """Say that the calling thread stands still, and why, until it calls `release`."""
        if self._holds.get(threading.get_ident()) != (state, detail):
            (log.info if state == "starting" else log.warning)(state, detail=detail)
            self._holds[threading.get_ident()] = (state, detail)
            self.changed.set()

    def release(self) -> None:
        """Say that the calling thread has carried on."""
        if self._holds.pop(threading.get_ident(), None):
            log.info("carrying on")
            self._released_at = time.monotonic()
            self.changed.set()

    def heartbeat(self) -> Heartbeat:
        """Return the process's state as of now."""
        turns, holds = list(self._turns.values()), list(self._holds.values())
        beat = Heartbeat(
            service=self.service,
            instance=self.instance,
            machine=self._machine,
            pid=os.getpid(),
            started=self.started,
            sent=datetime.now(UTC),
            state="running",
            lag=sum(turn.lag for turn in turns),
            erased=self.erased,
            grouping=self.grouping,
        )
        moved_at = max(min((turn.at for turn in turns), default=0), self._released_at)
        if holds:
            beat.state, beat.detail = min(holds, key=lambda hold: _HOLDS.index(hold[0]))
        elif time.monotonic() - moved_at > STUCK_SECONDS:
            beat.state = "stuck"
        elif not self.ready:
            beat.state = "starting"
        return beat
