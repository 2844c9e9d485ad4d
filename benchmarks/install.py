"""What an install from a git URL weighs, and whether it runs `up --demo` outside the checkout.

It installs the last commit, with the newest libraries that it allows, and without compiled bytecode.
"""

import sys
import time
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.installation import environment_for
from benchmarks.report import Figure, main
from newsglobe_services.local.servers import programs
from tests.deploy.tools import ROOT, output, uv
from tests.pipeline import wait_for
from tests.services.local.running import Up

LISTED_MEGABYTES = 30


def measure(data, quick):
    with TemporaryDirectory() as folder:
        commit = output("git", "rev-parse", "HEAD", cwd=ROOT).strip()
        output(uv(), "venv", "--python", sys.executable, "venv", cwd=folder)
        output(uv(), "pip", "install", "--python", "venv", f"git+{ROOT.as_uri()}@{commit}", cwd=folder)
        [packages] = Path(folder).glob("venv/lib/python*/site-packages")
        sizes = {
            package.name: sum(file.size or 0 for file in package.files) / 1e6
            for package in distributions(path=[str(packages)])
        }
        yield Figure(f"The install, {len(sizes)} packages", sum(sizes.values()), "MB")
        for name in sorted(sizes, key=sizes.get, reverse=True):
            if sizes[name] > LISTED_MEGABYTES or name == "newsglobe":
                yield Figure(f"Of which {name}", sizes[name], "MB")
        if quick:
            return
        for download in programs.java, programs.kafka_jars, programs.redis_server:
            download()
        began, program = time.monotonic(), [Path(folder, "venv/bin/newsglobe")]
        with Up(environment_for(folder), "--demo", program=program) as up, up.browser() as browser:
            yield Figure("Its first `up --demo`, which compiles, ready", time.monotonic() - began, "s")
            wait_for(lambda: browser.get("/api/items?collection=demo&days=31").json().get("total"), 300)
            yield Figure("Its first demo item on the dashboard", time.monotonic() - began, "s")
            assert up.press_ctrl_c() == 0


if __name__ == "__main__":
    main(measure)
