"""How soon `newsglobe up` is ready, and what each of its processes costs when idle."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.installation import cpu_seconds, environment_for, megabytes
from benchmarks.report import Figure, main
from newsglobe_services.local.servers import programs
from tests.services.local.running import Up


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    for download in programs.java, programs.kafka_jars, programs.redis_server:
        download()
    with TemporaryDirectory() as folder:
        environment = environment_for(folder)
        began = time.monotonic()
        with Up(environment) as up:
            yield Figure("`up` ready, new folder", time.monotonic() - began, "s", at_most=20)
            spent = sum(map(cpu_seconds, [up.process, *up.children().values()]))
            yield Figure("CPU until ready, new folder", spent, "s")
            yield from _idle(up, 5 if quick else 30)
        began = time.monotonic()
        with Up(environment) as up:
            yield Figure("`up` ready after kill -9", time.monotonic() - began, "s", at_most=20)
            began = time.monotonic()
            up.press_ctrl_c()
            yield Figure("`up` ended by Ctrl-C", time.monotonic() - began, "s")


def _idle(up: Up, seconds: int) -> Iterator[Figure]:
    time.sleep(seconds * 2)  # In its first minute, Kafka is still compiling, and costs twice as much.
    processes = {"up": up.process, **up.children()}
    before = {name: cpu_seconds(process) for name, process in processes.items()}
    time.sleep(seconds)
    cpu = {name: 100 * (cpu_seconds(each) - before[name]) / seconds for name, each in processes.items()}
    for name, process in processes.items():
        yield Figure(f"Idle {name}: memory", megabytes(process), "MB")
        yield Figure(f"Idle {name}: CPU", cpu[name], "% of a core")
    memory = sum(map(megabytes, [up.process, *up.process.children(recursive=True)]))
    yield Figure("Idle memory, all told", memory, "MB", at_most=1500)
    yield Figure(f"Idle CPU from {seconds * 2} s on, all told", sum(cpu.values()), "% of a core", at_most=5)


if __name__ == "__main__":
    main(measure)
