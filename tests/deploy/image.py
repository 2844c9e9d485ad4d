"""Follows the Dockerfile without an engine: its build context, its `uv` steps and its settings."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path
from string import Template
from typing import NamedTuple

from docker.utils.build import exclude_paths

from tests.deploy.tools import ROOT, compile_services, output, uv


class Image(NamedTuple):
    environment: dict[str, str]
    entrypoint: list[str]
    user: str
    volume: str
    compiled_loops: str
    """A folder for NUMBA_CACHE_DIR, which spares each container the compiling."""


def build_image(folder: Path) -> Image:
    context = exclude_paths(str(ROOT), (ROOT / ".dockerignore").read_text().splitlines())
    source = folder / "src"
    dockerfile = (ROOT / "Dockerfile").read_text().replace("/opt/newsglobe", str(folder / "venv"))
    last, environment = {}, {}
    for line in dockerfile.replace("\\\n", "").splitlines():
        instruction, _, rest = line.partition(" ")
        last[instruction] = rest
        if instruction == "FROM":
            environment = {"PATH": os.defpath}
        elif instruction == "ENV":
            environment |= (pair.split("=", 1) for pair in Template(rest).substitute(environment).split())
        elif instruction == "COPY" and not rest.startswith("--from"):
            named = rest.split()[:-1]
            for name in context if named == ["."] else named:
                assert name in context, f".dockerignore hides {name}"
                if (ROOT / name).is_file():
                    (source / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(ROOT / name, source / name)
        elif instruction == "RUN" and rest.startswith("uv "):
            # Compiling every module of every library would only take time.
            here = {"PATH": os.environ["PATH"], "UV_PYTHON": sys.executable, "UV_COMPILE_BYTECODE": "0"}
            output(uv(), *shlex.split(rest)[1:], cwd=source, env=os.environ | environment | here)
    shutil.rmtree(source)
    compile_services(folder / "venv/bin/python", NUMBA_CACHE_DIR=(loops := str(folder / "numba")))
    return Image(environment, json.loads(last["ENTRYPOINT"]), last["USER"], last["VOLUME"], loops)
