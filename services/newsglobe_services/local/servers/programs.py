"""Finds Java, Kafka and Redis: on PATH if they are new enough, else in the cache."""

import platform
import re
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

from newsglobe_services.local.servers.downloads import Downloads

KAFKA_VERSION = "4.4.0"
REDIS_VERSION = "8.8.0"
JAVA_VERSION = "25.0.2"

# Other platforms are pinned by version alone.
_LINUX_64_CHECKSUMS = {
    "openjdk": "703aa71462f1b7b8804e1ba6f2663073c47808c693e8a912eb0ce3191ebe90fb",
    "redis-server": "5b3e688329464e616cb933e24486ddb267390a742d37a4a72be98ddf586f51a7",
}


def java() -> Path:
    """Return the path of a Java that can run Kafka, after downloading one if need be."""
    found = _on_path("java", "-version", r'version "(\d+)', oldest=17)
    return found or _from_conda("openjdk", JAVA_VERSION) / "lib/jvm/bin/java"


def redis_server() -> Path:
    """Return the path of a Redis server, after downloading one if need be."""
    found = _on_path("redis-server", "--version", r"v=(\d+)", oldest=7)
    return found or _from_conda("redis-server", REDIS_VERSION) / "bin/redis-server"


def kafka_jars() -> Path:
    """Return the folder of jars that make up the broker, after downloading them if need be."""
    if script := shutil.which("kafka-server-start.sh") or shutil.which("kafka-server-start"):
        home = Path(script).resolve().parent.parent
        for libs in home / "libs", home / "libexec/libs":  # Apache's layout, and Homebrew's.
            if any(libs.glob("kafka_2.13-4.*.jar")):
                return libs
    pinned = files(__package__).joinpath("kafka-jars.sha256").read_text()
    checksums = {path: checksum for checksum, path in map(str.split, pinned.splitlines())}
    return Downloads().jars(f"kafka-{KAFKA_VERSION}", checksums)


def _on_path(name: str, option: str, major_version: str, oldest: int) -> Path | None:
    program = shutil.which(name)
    if program is None:
        return None
    answer = subprocess.run([program, option], capture_output=True, text=True, check=False)
    version = re.search(major_version, answer.stdout + answer.stderr)
    return Path(program) if version and int(version[1]) >= oldest else None


def _from_conda(package: str, version: str) -> Path:
    spec = f"{package} =={version}"
    if (platform.system(), platform.machine()) == ("Linux", "x86_64"):
        spec += f"[sha256={_LINUX_64_CHECKSUMS[package]}]"
    return Downloads().conda(f"{package}-{version}", [spec])
