"""Servers and services that a scenario can harm, and that come back as under a supervisor."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.local.servers.redis_server import RedisServer
from newsglobe_services.local.service_process import RUN_MODULE, ServiceProcess
from newsglobe_services.runtime.settings import Settings
from tests.pipeline import wait_for

ROOT = Path(__file__).parents[2]


def sabotaged(service, log, environment):
    path = os.pathsep.join(filter(None, [str(ROOT), environment.get("PYTHONPATH")]))
    process = ServiceProcess(service, log, {**environment, "PYTHONPATH": path})
    process._command = [*RUN_MODULE, "tests.faults.sabotage", "run", service]
    return process


class Stage:
    def __init__(self, home):
        self._home, self.disk = home, home / "disk"
        self.services, self.crashes, self.variables = [], [], {}
        self._launched = 0

    def __enter__(self):
        self._stack = ExitStack()
        self.disk.mkdir(parents=True)
        mount = ["mount", "-t", "tmpfs", "-o", "size=3g", "tmpfs", self.disk]
        self.has_own_disk = os.geteuid() == 0 and subprocess.run(mount, capture_output=True).returncode == 0
        if self.has_own_disk:
            self._stack.callback(subprocess.run, ["umount", "--lazy", self.disk])
        self.kafka, self.redis = KafkaServer(self.disk), RedisServer(self.disk)
        for server in (self.kafka, self.redis):
            server.log = self._home / f"{server.name}.log"
            self._stack.callback(server.kill)
        self._stack.callback(self.clear)
        return self

    def __exit__(self, *_):
        self._stack.close()

    def settings(self, prefix):
        return Settings(
            kafka=self.kafka.address, redis=self.redis.url, prefix=prefix, data=self.disk / prefix
        )

    def add(self, service, prefix):
        self._launched += 1
        environment = {
            **os.environ,
            "NEWSGLOBE_KAFKA": self.kafka.address,
            "NEWSGLOBE_REDIS": self.redis.url,
            "NEWSGLOBE_PREFIX": prefix,
            "NEWSGLOBE_DATA": str(self.disk / prefix),
            "NEWSGLOBE_FEEDS": os.devnull,
            "NEWSGLOBE_WEB_PORT": str(port := free_port()),
            **self.variables,
        }
        process = sabotaged(service, self._home / f"{service}-{self._launched}.log", environment)
        process.web_port = port
        self.services.append(process)
        process.launch()
        return process

    def replicas(self, service):
        return [process for process in self.services if process.name == service]

    def remove(self, process):
        """Returns how long it took to stop."""
        self.services.remove(process)
        started = time.monotonic()
        process.stop()
        return time.monotonic() - started

    def clear(self):
        for process in self.services:
            process.send(signal.SIGTERM)
        while self.services:
            self.services.pop().wait(15)

    def wait(self, condition, seconds=600):
        """Restarts what dies meanwhile."""

        def holds():
            if condition():
                return True
            for process in (self.kafka, self.redis, *self.services):
                if not process.running:
                    self.crashes.append(process.last_words())
                    process.launch()
            time.sleep(0.4)
            return False

        try:
            wait_for(holds, seconds)
        except AssertionError as error:
            error.add_note(f"It waited for {condition}. The logs are in {self._home}.")
            raise

    def wait_until_ready(self):
        self.wait(lambda: all(process.ready() for process in (self.kafka, self.redis, *self.services)))

    def fill_disk(self, seconds):
        ballast = self.disk / "ballast"
        with ballast.open("wb", buffering=0) as file:
            with suppress(OSError):  # In steps, since the services write meanwhile.
                for start in count(0, step := 50_000_000):
                    os.posix_fallocate(file.fileno(), start, step)
            file.seek(0, os.SEEK_END)
            deadline = time.monotonic() + seconds
            while time.monotonic() < deadline:
                with suppress(OSError):
                    while True:
                        file.write(bytes(4096))
                time.sleep(0.05)
        ballast.unlink()
