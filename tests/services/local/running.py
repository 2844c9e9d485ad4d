"""Runs `newsglobe up` as a terminal would."""

import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.local.service_process import NEWSGLOBE


class Up:
    """Entering waits for `ready`. Leaving kills it, unless it has ended."""

    def __init__(
        self, environment: Mapping[str, str], *options: object, program: Sequence[object] = NEWSGLOBE
    ) -> None:
        assert environment["NEWSGLOBE_FEEDS"], "without a list of its own, it would poll public feeds"
        self.port = free_port()
        self.web = f"http://127.0.0.1:{self.port}"
        self.data = Path(environment["NEWSGLOBE_DATA"])
        self.process = psutil.Popen(
            list(map(str, [*program, "up", "--port", self.port, *options])),
            env=environment,
            cwd=self.data.parent,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        try:
            word, self.link = self.process.stdout.readline().split()
            assert (word, self.link.partition("/?token=")[0]) == ("ready", self.web)
            self.token = self.link.partition("/?token=")[2] or None
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.communicate()

    def browser(self) -> httpx.Client:
        """Return an HTTP client that has the dashboard's token."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return httpx.Client(base_url=self.web, headers=headers, trust_env=False, timeout=60)

    def children(self) -> dict[str, psutil.Process]:
        """The servers and services, by name."""
        found = {}
        for child in self.process.children():
            with suppress(psutil.NoSuchProcess):
                command = child.cmdline()
                if "kafka.Kafka" in command:
                    found["kafka"] = child
                elif "redis-server" in child.name():
                    found["redis"] = child
                elif command[-2:-1] == ["run"]:
                    found[command[-1]] = child
        return found

    def press_ctrl_c(self) -> int:
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(90)


def alive(processes: Sequence[psutil.Process]) -> list[psutil.Process]:
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living
