"""A single Kafka node on loopback, sized for a laptop."""

import socket
import subprocess
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from uuid import uuid4

from newsglobe.errors import NewsglobeError
from newsglobe_services.local.servers import programs
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.ports import LOOPBACK, free_port

_JAVA_OPTIONS = [
    "-Xms64m",
    "-Xmx512m",
    "-XX:+UseSerialGC",
    # The quick compiler alone starts sooner, and costs less than it loses at one machine's rates.
    "-XX:TieredStopAtLevel=1",
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "-Djava.net.preferIPv4Stack=true",
]


class KafkaServer(Child):
    """Keeps its data in `home`/kafka and its log in `home`/logs. `overrides` are broker properties."""

    def __init__(
        self, home: Path, port: int | None = None, overrides: Mapping[str, object] | None = None
    ) -> None:
        self.folder = home.absolute() / "kafka"
        self.port = port or free_port()
        self.address = f"{LOOPBACK}:{self.port}"
        controller = f"{LOOPBACK}:{free_port()}"
        self._properties = {
            "listeners": f"PLAINTEXT://{self.address},CONTROLLER://{controller}",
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
        super().__init__("kafka", command, home / "logs/kafka.log", folder=self.folder)

    def launch(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        shipped = files(__package__)
        (self.folder / "log4j2.properties").write_text(shipped.joinpath("log4j2.properties").read_text())
        own = "".join(f"{key}={value}\n" for key, value in self._properties.items())
        (self.folder / "server.properties").write_text(shipped.joinpath("kafka.properties").read_text() + own)
        if not (self.folder / "data/meta.properties").exists():
            self._format()
        super().launch()

    def ready(self) -> bool:
        """Kafka opens its port only once it has recovered its logs and may lead partitions."""
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def _format(self) -> None:
        # At the level of 4.0, the folder opens with any Kafka 4 on PATH.
        tool = ["kafka.tools.StorageTool", "format", "--release-version=4.0", "--config=server.properties"]
        command = [*self._java, *tool, f"--cluster-id={uuid4().hex[:22]}"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise NewsglobeError(f"Kafka could not prepare {self.folder}: {done.stderr or done.stdout}")
