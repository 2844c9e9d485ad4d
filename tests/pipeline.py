"""Runs services and commands as the processes that users run."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from newsglobe_services.local.service_process import NEWSGLOBE, ServiceProcess
from newsglobe_services.runtime.services import SERVICES

T = TypeVar("T")


def wait_for(condition: Callable[[], T], timeout: float = 60) -> T:
    """The first true value of `condition`."""
    deadline, spent = time.monotonic() + timeout, _cpu_seconds()
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{condition} was still {value!r} after {timeout} s"
        # A costly condition, such as a command, is asked seldom, or it would starve what it waits for.
        time.sleep(min(max(0.1, 2 * (_cpu_seconds() - spent)), 2))
        spent = _cpu_seconds()
    return value


def _cpu_seconds():
    return sum(os.times()[:4])


def newsglobe(environment: Mapping[str, str], *arguments: object, check=True, timeout=300, typed=None):
    """Runs one command to its end, with `typed` as its standard input."""
    command = [*NEWSGLOBE, *map(str, arguments)]
    done = subprocess.run(
        command,
        env={**os.environ, **environment},
        input=typed,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert not (check and done.returncode), done.stderr
    return done


class Pipeline:
    """Runs these services while it is entered; a name given twice is two replicas.

    `pipeline["ingest"]` is a process that can be stopped, killed and launched again.
    """

    def __init__(self, environment: Mapping[str, str], services: Iterable[str] = SERVICES, wait: bool = True):
        # Without a list of its own, ingest would poll the shipped public feeds.
        self.environment = {"NEWSGLOBE_FEEDS": os.devnull, **os.environ, **environment}
        self.processes: list[ServiceProcess] = []
        self._services = list(services)
        self._wait = wait

    def add(self, service: str, **variables: str) -> ServiceProcess:
        log = Path(self.environment["NEWSGLOBE_DATA"], "logs", f"{service}-{uuid4().hex[:6]}.log")
        process = ServiceProcess(service, log, {**self.environment, **variables})
        self.processes.append(process)
        process.launch()
        return process

    def wait_until_ready(self, timeout: float = 180) -> None:
        def ready() -> bool:
            for process in self.processes:
                assert process.running, process.last_words()
            return all(process.ready() for process in self.processes)

        wait_for(ready, timeout)

    def __getitem__(self, service: str) -> ServiceProcess:
        return next(process for process in self.processes if process.name == service)

    def __enter__(self):
        try:
            for service in self._services:
                self.add(service)
            if self._wait:
                self.wait_until_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.send(signal.SIGTERM)
        for process in self.processes:
            process.wait(15)
            # pytest shows this when a test fails.
            print(f"--- {process.log}\n{process.log.read_text(errors='replace')[-4000:]}")
