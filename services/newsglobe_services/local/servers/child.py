"""A program that runs for no longer than the process that started it."""

import os
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from shutil import copyfile
from typing import Self

from newsglobe.errors import SetupError

# Reads a pipe that only the parent holds. However the parent ends, even by kill -9, the read
# returns and the program's whole process group is killed.
_WATCHER = ["/bin/sh", "-c", "read -r _; kill -s KILL 0"]
_LOG_BYTES = 10_000_000


class Child:
    """Runs a program, which can be started again after it has ended, and appends its output to `log`.

    It has a process group of its own, so Ctrl-C reaches only the parent, which ends its children in order.
    """

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        log: Path,
        environment: Mapping[str, str] | None = None,
        folder: Path | None = None,
    ) -> None:
        self.name = name
        self.log = log
        self._command = command
        self._environment = environment
        self._folder = folder
        self._process: subprocess.Popen[bytes] | None = None
        self._watcher: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int | None:
        """This is the id of the last process that was launched, or None before the first."""
        return self._process.pid if self._process else None

    @property
    def running(self) -> bool:
        """This is true from the launch until the process ends."""
        return self._process is not None and self._process.poll() is None

    @property
    def exit_status(self) -> int | None:
        """This is how the last process ended, or None if it has not."""
        return self._process.poll() if self._process else None

    def ready(self) -> bool:
        """Return whether the program takes work."""
        return self.running

    def has_started(self) -> bool:
        """Return whether there is nothing more to wait for at its start."""
        return self.ready()

    def live(self) -> bool:
        """Return False while the program runs but does no work."""
        return True

    def start(self) -> None:
        """Launch it and wait until it is ready, however long that takes. Raises SetupError if it ends."""
        self.launch()
        while not self.ready():
            if not self.running:
                raise SetupError(self.last_words())
            time.sleep(0.1)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def launch(self) -> None:
        """Start the program without waiting, after killing any earlier process of it."""
        self.kill()
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self._watcher = subprocess.Popen(
                _WATCHER, stdin=subprocess.PIPE, stdout=log, stderr=log, process_group=0
            )
            self._process = subprocess.Popen(
                self._command,
                env=self._environment,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=self._watcher.pid,
                # Only descriptors marked inheritable pass: the data folder's lock.
                close_fds=False,
            )

    def send(self, signal_number: int) -> None:
        """Send the program a signal, if it was launched."""
        if self._process:
            self._process.send_signal(signal_number)

    def wait(self, seconds: float) -> None:
        """Give the program this long to end, then kill it."""
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
        self.kill()

    def stop(self, seconds: float = 30) -> None:
        """Ask the program to end, and kill it if it takes longer than this."""
        self.send(signal.SIGTERM)
        self.wait(seconds)

    def kill(self) -> None:
        """End the program and everything that it started, at once."""
        if self._watcher:
            # macOS answers "not permitted" for a group that holds only ended processes.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._watcher.pid, signal.SIGKILL)
            self._watcher.communicate()
            self._watcher = None
        if self._process:
            self._process.wait()

    def trim_log(self) -> None:
        """Keep the log and one earlier log, each of a bounded size."""
        with suppress(OSError):  # A full disk or a deleted log must not end the parent.
            if self.log.stat().st_size > _LOG_BYTES:
                copyfile(self.log, self.log.with_suffix(".log.1"))
                os.truncate(self.log, 0)

    def last_words(self) -> str:
        """Return how the program ended, and the end of its log without Java's stack frames."""
        lines = self.log.read_text(errors="replace").splitlines() if self.log.exists() else []
        said = [line[:500] for line in lines if line.strip() and not line.startswith("\t")]
        return "\n  ".join(
            [f"{self.name} ended with status {self.exit_status}. From {self.log}:", *said[-6:]]
        )
