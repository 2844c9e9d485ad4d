"""A single Kafka node on loopback, sized for a laptop."""

import os
import socket
import subprocess
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from uuid import uuid4

from newsglobe.errors import SetupError
from newsglobe_services.local.servers import programs
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.ports import LOOPBACK, free_port

_USER = "newsglobe"
_JAVA_OPTIONS = [
    "-Xms64m",
    "-Xmx512m",
    "-XX:+UseSerialGC",
    # The quick compiler alone starts sooner, and costs less than it loses at one machine's rates.
    "-XX:TieredStopAtLevel=1",
    # An idle broker's few requests would be interpreted for many minutes.
    "-XX:CompileThresholdScaling=0.2",
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "-Djava.net.preferIPv4Stack=true",
]


class KafkaServer(Child):
    """Runs a broker with its data in `home`/kafka and its log in `home`/logs.

    `overrides` are broker properties. With a `password`, both of its listeners require it.
    """

    def __init__(
        self,
        home: Path,
        port: int | None = None,
        overrides: Mapping[str, object] | None = None,
        password: str | None = None,
    ) -> None:
        self.folder = home.absolute() / "kafka"
        self.port = port or free_port()
        self.address = f"{LOOPBACK}:{self.port}"
        controller = f"{LOOPBACK}:{free_port()}"
        protocol = "SASL_PLAINTEXT" if password else "PLAINTEXT"
        login = {
            "kafka_security_protocol": protocol,
            "kafka_username": _USER,
            "kafka_password": password or "",
        }
        self.client_security = login if password else {}
        self._properties = {
            "listeners": f"{protocol}://{self.address},CONTROLLER://{controller}",
            "listener.security.protocol.map": f"{protocol}:{protocol},CONTROLLER:{protocol}",
            "inter.broker.listener.name": protocol,
            **(_login_properties(password) if password else {}),
            "controller.quorum.voters": f"1@{controller}",
            # Relative, because this list's syntax cannot hold every folder name.
            "log.dirs": "data",
            **(overrides or {}),
        }
        self._java = [
            str(programs.java()),
            *_JAVA_OPTIONS,
            "-Dlog4j2.configurationFile=log4j2.properties",
            "-cp",
            str(programs.kafka_jars() / "*"),
        ]
        command = [*self._java, "kafka.Kafka", "server.properties"]
        # Each of Java's many threads would otherwise keep its own spare memory.
        environment = {"MALLOC_ARENA_MAX": "1", **os.environ}
        super().__init__("kafka", command, home / "logs/kafka.log", environment, self.folder)

    @property
    def has_data(self) -> bool:
        """Whether a broker has been launched in this folder before."""
        return (self.folder / "data/meta.properties").exists()

    def launch(self) -> None:
        """Write the broker's settings, format its folder if it is new, and start it."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        shipped = files(__package__)
        (self.folder / "log4j2.properties").write_text(shipped.joinpath("log4j2.properties").read_text())
        own = "".join(f"{key}={value}\n" for key, value in self._properties.items())
        (self.folder / "server.properties").write_text(shipped.joinpath("kafka.properties").read_text() + own)
        if not self.has_data:
            self._format()
        super().launch()

    def ready(self) -> bool:
        """Return whether the port is open, which it is only once Kafka has recovered its logs."""
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def _format(self) -> None:
        # At the level of 4.0, the folder opens with any Kafka 4 on PATH.
        tool = ["kafka.tools.StorageTool", "format", "--release-version=4.0", "--config=server.properties"]
        command = [*self._java, *tool, f"--cluster-id={uuid4().hex[:22]}"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SetupError(f"Kafka could not prepare {self.folder}: {done.stderr or done.stdout}")


def _login_properties(password: str) -> dict[str, str]:
    """These go into a private file, since every user can read a command line."""
    login = (
        "org.apache.kafka.common.security.plain.PlainLoginModule required "
        f'username="{_USER}" password="{password}" user_{_USER}="{password}";'
    )
    return {
        "sasl.enabled.mechanisms": "PLAIN",
        "sasl.mechanism.inter.broker.protocol": "PLAIN",
        "sasl.mechanism.controller.protocol": "PLAIN",
        "listener.name.sasl_plaintext.plain.sasl.jaas.config": login,
        "listener.name.controller.plain.sasl.jaas.config": login,
    }
