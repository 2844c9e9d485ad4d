"""How soon `newsglobe up` is ready, and what each of its processes costs when idle and under a replay."""

import json
import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.report import Figure, main
from newsglobe_services.local import programs
from tests.local.running import Up
from tests.pipeline import newsglobe


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    for download in programs.java, programs.kafka_jars, programs.redis_server:
        download()
    with TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NEWSGLOBE_")}
        environment |= {"NEWSGLOBE_DATA": f"{folder}/data", "NEWSGLOBE_FEEDS": os.devnull}
        began = time.monotonic()
        with Up(environment) as up:
            yield Figure("`up` ready, new folder", time.monotonic() - began, "s", at_most=20)
            spent = sum(map(_cpu_seconds, [up.process, *up.children().values()]))
            yield Figure("CPU until ready, new folder", spent, "s")
            yield from _idle(up, 5 if quick else 30)
            if not quick:
                yield from _loaded(up, environment, data / "news/rss-2023-spring.jsonl.gz")
        began = time.monotonic()
        with Up(environment) as up:
            yield Figure("`up` ready after kill -9", time.monotonic() - began, "s", at_most=20)
            began = time.monotonic()
            up.press_ctrl_c()
            yield Figure("`up` ended by Ctrl-C", time.monotonic() - began, "s")


def _idle(up: Up, seconds: int) -> Iterator[Figure]:
    time.sleep(seconds * 2)  # In its first minute, Kafka is still compiling, and costs twice as much.
    processes = {"up": up.process, **up.children()}
    before = {name: _cpu_seconds(process) for name, process in processes.items()}
    time.sleep(seconds)
    cpu = {name: 100 * (_cpu_seconds(each) - before[name]) / seconds for name, each in processes.items()}
    for name, process in processes.items():
        yield Figure(f"Idle {name}: memory", _megabytes(process), "MB")
        yield Figure(f"Idle {name}: CPU", cpu[name], "% of a core")
    memory = sum(map(_megabytes, [up.process, *up.process.children(recursive=True)]))
    yield Figure("Idle memory, all told", memory, "MB", at_most=1500)
    yield Figure(f"Idle CPU from {seconds * 2} s on, all told", sum(cpu.values()), "% of a core", at_most=5)


def _loaded(up: Up, environment: dict[str, str], archive: Path) -> Iterator[Figure]:
    processes = up.children()
    before = {name: _cpu_seconds(process) for name, process in processes.items()}
    peaks = dict.fromkeys(processes, 0.0)
    began = time.monotonic()
    with ThreadPoolExecutor(1) as pool:
        replay = pool.submit(newsglobe, environment, "replay", archive, "--json", timeout=1800)
        while wait([replay], 0.25).not_done:
            peaks = {name: max(peak, _megabytes(processes[name])) for name, peak in peaks.items()}
    rate = json.loads(replay.result().stdout)["labelled"] / (time.monotonic() - began)
    yield Figure(f"Replay of `{archive.name}` into `up`", rate, "items/s", at_least=2500)
    for name, process in processes.items():
        yield Figure(f"That replay, {name}: peak memory", peaks[name], "MB")
        yield Figure(f"That replay, {name}: CPU", _cpu_seconds(process) - before[name], "s")


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def _megabytes(process: psutil.Process) -> float:
    """Resident memory, so libraries that the processes share count in each."""
    return process.memory_info().rss / 1e6


if __name__ == "__main__":
    main(measure)
