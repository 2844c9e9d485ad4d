"""The outside programs that check the wheel and the deployment files."""

import os
import shutil
import subprocess
from pathlib import Path

from newsglobe.errors import NewsglobeError
from newsglobe_services.local.servers.downloads import Downloads
from newsglobe_services.runtime.services import SERVICES
from tests.lacking import lacking

ROOT = Path(__file__).resolve().parents[2]
_PACKAGES = {
    "docker-compose": ("docker-compose", "5.5.1"),
    "etcd": ("etcd", "3.4.16"),
    "kube-apiserver": ("kubernetes-server", "1.34.3"),
    "kubectl": ("kubernetes-client", "1.34.3"),
    "python3.13": ("python", "3.13.11"),
}


def tool(name: str) -> str:
    """The pinned build of a program from conda-forge, fetched once."""
    package, version = _PACKAGES[name]
    try:
        return str(Downloads().conda(f"{package}-{version}", [f"{package} =={version}"]) / "bin" / name)
    except NewsglobeError as error:
        lacking(str(error))


def uv() -> str:
    return os.environ.get("UV") or shutil.which("uv") or lacking("needs uv on PATH")


def output(*command: object, **options) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def compile_services(python: Path, **variables: str) -> None:
    """Compile once, or all eight services would compile the same libraries and loops as they start."""
    modules = ", ".join(f"newsglobe_services.{name}.service" for name in SERVICES)
    output(python, "-P", "-c", f"import {modules}", env=os.environ | variables)
