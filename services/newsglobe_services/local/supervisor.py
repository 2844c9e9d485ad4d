"""Keeps the servers and services running, and ends them in order."""

import signal
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

from newsglobe.errors import SetupError
from newsglobe_services.local.servers.child import Child

_ATTEMPTS_TO_START = 3
_LONGEST_PAUSE = 30
_STEADY_AFTER = 60
_PROBE_EVERY = 15
_MISSED_PROBES = 4
_REPORT_EVERY = 30
_GRACE = 20


@dataclass
class _Watch:
    child: Child
    launched: float
    deaths: int = 0
    relaunch_at: float | None = None
    missed_probes: int = 0


class Supervisor:
    """Starts programs in stages, restarts those that die or hang, and ends them when its block is left."""

    def __init__(self, say: Callable[[str], None], clock: Callable[[], float] = time.monotonic) -> None:
        self._say, self._clock = say, clock
        self._stages: list[list[_Watch]] = []
        self._probed = clock()

    @property
    def _watches(self) -> list[_Watch]:
        return [watch for stage in self._stages for watch in stage]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """The last started end first, while the servers are still there. A second Ctrl-C kills them all."""
        try:
            for stage in reversed(self._stages):
                deadline = self._clock() + _GRACE
                for watch in stage:
                    watch.child.send(signal.SIGTERM)
                for watch in stage:
                    watch.child.wait(max(deadline - self._clock(), 0))
        finally:
            for watch in self._watches:
                watch.child.kill()

    def start(self, *stages: Sequence[Child]) -> None:
        """Start these stages together, and return when they are ready.

        Raises SetupError if a child keeps dying.
        """
        self._stages += [[_Watch(child, self._clock()) for child in stage] for stage in stages]
        children = list(chain(*stages))
        for child in reversed(children):  # Launching a new Kafka takes seconds, in which the others load.
            child.launch()
        reported = self._clock()
        while not all(child.has_started() for child in children):
            for watch in self._watches:
                if not watch.child.running and watch.deaths >= _ATTEMPTS_TO_START:
                    raise SetupError(watch.child.last_words())
                self._revive(watch)
            if self._clock() - reported > _REPORT_EVERY:
                reported = self._clock()
                if names := ", ".join(child.name for child in children if not child.has_started()):
                    self._say(f"Still waiting for {names}; the logs are in {children[0].log.parent}")
            time.sleep(0.1)

    def check(self) -> None:
        """Restart what has died or is stuck. Call it about once a second."""
        if self._clock() - self._probed >= _PROBE_EVERY:
            self._probed = self._clock()
            for watch in self._watches:
                watch.child.trim_log()
                self._probe(watch)
        for watch in self._watches:
            self._revive(watch)

    def _probe(self, watch: _Watch) -> None:
        # Probes are counted, not timed, so that a laptop's sleep does not look like a hang.
        stuck = watch.child.running and not watch.child.live()
        watch.missed_probes = watch.missed_probes + 1 if stuck else 0
        if watch.missed_probes >= _MISSED_PROBES:
            self._say(f"{watch.child.name} is stuck")
            watch.child.kill()

    def _revive(self, watch: _Watch) -> None:
        child, now = watch.child, self._clock()
        if child.running:
            return
        if watch.relaunch_at is None:
            if now - watch.launched > _STEADY_AFTER:
                watch.deaths = 0
            watch.relaunch_at = now + min(2**watch.deaths - 1, _LONGEST_PAUSE)
            watch.deaths += 1
            self._say(f"{child.name} ended with status {child.exit_status}; restarting it. See {child.log}")
        if now >= watch.relaunch_at:
            watch.launched, watch.relaunch_at, watch.missed_probes = now, None, 0
            try:
                child.launch()
            except OSError as error:  # A full disk, say, may pass.
                self._say(f"{child.name} cannot be started: {error}")
