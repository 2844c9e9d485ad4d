"""Finishes the runs whose command was killed, so that no stored item stays without its label."""

import threading
from functools import partial

import structlog
from kafka.errors import KafkaError

from newsglobe.client.replay.commands import finish_run
from newsglobe.client.replay.runs import RunReader
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.connection import Connection
from newsglobe.messages.base import explain
from newsglobe.messages.replays import Replay
from newsglobe_services.runtime.process.lifecycle import spawn

PATIENCE_ROUNDS = 5

log = structlog.get_logger()


class RunRecovery:
    """Takes over one silent run at a time, in the background."""

    def __init__(self, connection: Connection, runs: RunReader) -> None:
        self._connection, self._runs = connection, runs
        self._thread: threading.Thread | None = None

    def check(self) -> None:
        """Take over a run that has been silent for `PATIENCE_ROUNDS` calls, if there is one."""
        silent = self._runs.silent_runs(PATIENCE_ROUNDS)
        if silent and not (self._thread and self._thread.is_alive()):
            self._thread = spawn(partial(self._finish, silent[0]), "recovery")

    def _finish(self, replay: Replay) -> None:
        log.warning("finishing an interrupted replay or rebuild", collection=replay.collection)
        try:
            finish_run(self._connection, replay)
        except (KafkaError, NewsglobeError) as error:
            log.warning("it will be tried again", collection=replay.collection, reason=explain(error))
