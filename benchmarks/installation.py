"""A fresh `newsglobe up` with no feeds, and what its processes cost."""

import os
import subprocess
import time
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from newsglobe_services.local.service_process import NEWSGLOBE
from newsglobe_services.runtime.settings import Settings
from tests.services.local.running import Up


def environment_for(folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NEWSGLOBE_")}
    return environment | {"NEWSGLOBE_DATA": f"{folder}/data", "NEWSGLOBE_FEEDS": os.devnull}


@contextmanager
def installation():
    """Gives the running `up`, its environment and its settings."""
    with TemporaryDirectory() as folder, Up(environment := environment_for(folder)) as up:
        yield up, environment, Settings(data=up.data, kafka=None, redis=None)
        up.press_ctrl_c()


def run(environment, *arguments, program=NEWSGLOBE):
    """Runs one command to its end, and returns its output and its seconds."""
    began, command = time.perf_counter(), list(map(str, [*program, *arguments]))
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout, time.perf_counter() - began


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def megabytes(process):
    """Resident memory, so libraries that the processes share count in each."""
    return process.memory_info().rss / 1e6
