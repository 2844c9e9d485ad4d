"""Runs containers' commands and settings as local processes, changing only addresses and folders."""

import os
import re
import shlex
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from newsglobe_services.local.servers import programs
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.ports import LOOPBACK, free_port
from newsglobe_services.local.supervisor import Supervisor
from newsglobe_services.web.settings import WebSettings
from tests.deploy.image import Image

WEB_PORT = WebSettings.model_fields["web_port"].default
_ADDRESS = re.compile(r"([a-z][\w.-]*|\d+\.\d+\.\d+\.\d+)([:/])(\d{4,5})\b")
_KAFKA_RUN = "/etc/kafka/docker/run"
_KAFKA_SET_UP = "kafka.docker.KafkaDockerWrapper"


@dataclass
class Container:
    name: str
    image: str
    command: list[str]
    environment: dict[str, str]
    mounts: list[str]
    probe: list[str] | str
    """A command or a URL."""
    volumes: dict[str, str] = field(default_factory=dict)
    """The mounts that containers can share, with each one's name."""


class _Probed(Child):
    """A probe may start a program, so it is tried every 2 s, and no more once it has passed."""

    passes_probe: Callable[[], bool]
    _has_passed, _next_probe = False, 0.0

    def ready(self) -> bool:
        if not self._has_passed and time.monotonic() > self._next_probe:
            self._has_passed = self.passes_probe()
            self._next_probe = time.monotonic() + 2
        return self._has_passed


class Stack:
    """`hosts` gives the container behind each host name that the deployment defines."""

    def __init__(self, containers: list[Container], hosts: dict[str, str], image: Image, folder: Path):
        self._containers = {container.name: container for container in containers}
        self._hosts, self._image, self._folder = hosts, image, folder
        self._ports = defaultdict(free_port)
        children = [self._child(container) for container in containers]
        self.services = [child for child in children if self._is_ours(self._containers[child.name])]
        self._servers = [child for child in children if child not in self.services]

    @contextmanager
    def running(self) -> Iterator[None]:
        with Supervisor(self._fail) as supervisor:
            for server in sorted(self._servers, key=lambda server: server.name):  # Redis may need Kafka.
                supervisor.start([server])
            supervisor.start(self.services)
            yield

    def address(self, container: str, port: int) -> str:
        return f"{LOOPBACK}:{self._ports[container, int(port)]}"

    def execute(self, name: str, *command: object) -> subprocess.CompletedProcess:
        """Like `docker compose exec` or `kubectl exec`."""
        container = self._containers[name]
        words = [word if isinstance(word, Path) else self._local(container, word) for word in command]
        return subprocess.run(words, env=self._environment(container), capture_output=True, text=True)

    def _fail(self, message: str) -> None:
        logs = "\n".join(log.read_text()[-1500:] for log in self._folder.glob("*.log"))
        assert message.startswith("Still waiting"), f"{message}\n{logs}"

    def _is_ours(self, container: Container) -> bool:
        return container.image.startswith("newsglobe:")

    def _child(self, container: Container) -> Child:
        for mount in container.mounts:
            Path(self._local(container, mount)).mkdir(parents=True, exist_ok=True)
        command = [self._local(container, word) for word in container.command]
        if container.image == f"apache/kafka:{programs.KAFKA_VERSION}":
            run = self._write_kafka_script(container)
            command = [word.replace(_KAFKA_RUN, run) for word in command] or [run]
        elif container.image == f"redis:{programs.REDIS_VERSION}":
            command += ["--bind", LOOPBACK]
        else:
            assert self._is_ours(container), f"{container.image} is not at the pinned version"
        log = self._folder / f"{container.name}.log"
        child = _Probed(container.name, command, log, self._environment(container), self._folder)
        child.passes_probe = lambda: self._passes_probe(container)
        return child

    def _write_kafka_script(self, container: Container) -> str:
        """As in Apache's image, a class turns the variables into properties and formats the folder."""
        environment = self._environment(container)
        java = [str(programs.java()), environment["KAFKA_HEAP_OPTS"], "-cp", str(programs.kafka_jars() / "*")]
        folders = {kind: self._folder / f"kafka-{kind}" for kind in ("default", "mounted", "final")}
        for folder in folders.values():
            folder.mkdir()
        for name in "server.properties", "log4j2.yaml", "tools-log4j2.yaml":
            (folders["default"] / name).touch()
        options = [f"--{kind}-configs-dir={folder}" for kind, folder in folders.items()]
        set_up = shlex.join([*java, _KAFKA_SET_UP, "setup", *options])
        start = shlex.join(
            [*java, "-XX:TieredStopAtLevel=1", "kafka.Kafka", f"{folders['final']}/server.properties"]
        )
        (script := self._folder / "run-kafka").write_text(f"#!/bin/bash -e\n{set_up}\nexec {start}\n")
        script.chmod(0o700)
        return str(script)

    def _environment(self, container: Container) -> dict[str, str]:
        given, here = container.environment, {"PATH": f"{programs.redis_server().parent}:{os.defpath}"}
        if self._is_ours(container):
            given = {"NEWSGLOBE_WEB_PORT": str(WEB_PORT)} | self._image.environment | given
            here = {"PATH": given["PATH"], "NEWSGLOBE_FEEDS": os.devnull}
            here["NUMBA_CACHE_DIR"] = self._image.compiled_loops
        return {name: self._local(container, value) for name, value in given.items()} | here

    def _passes_probe(self, container: Container) -> bool:
        if isinstance(container.probe, list):
            return self.execute(container.name, *container.probe).returncode == 0
        try:
            return httpx.get(self._local(container, container.probe), trust_env=False).is_success
        except httpx.TransportError:
            return False

    def _local(self, container: Container, text: str) -> str:
        def moved(address: re.Match) -> str:
            host, separator, port = address.groups()
            owner = container.name if host in (LOOPBACK, "0.0.0.0") else self._hosts[host]
            return self.address(owner, port).replace(":", separator)

        if re.fullmatch(r"\d{4}", text):
            return str(self._ports[container.name, int(text)])
        text = _ADDRESS.sub(moved, text).replace("0.0.0.0", LOOPBACK)
        mounted = rf"(?<![\w/])({'|'.join(container.mounts)})\b"
        return re.sub(mounted, lambda mount: self._folder_of(container, mount[0]), text)

    def _folder_of(self, container: Container, mount: str) -> str:
        if volume := container.volumes.get(mount):
            return str(self._folder / "volumes" / volume)
        return f"{self._folder / container.name}{mount}"
