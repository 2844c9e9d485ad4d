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
            yield Figure("`up` ready, new folder", time.monotonic() - began, "s", at_most=10)
            spent = sum(map(cpu_seconds, [up.process, *up.children().values()]))
            yield Figure("CPU until ready, new folder", spent, "s")
            yield from _idle(up, 5 if quick else 30)
        began = time.monotonic()
        with Up(environment) as up:
            yield Figure("`up` ready after kill -9", time.monotonic() - began, "s", at_most=20)
            began = time.monotonic()
            up.press_ctrl_c()
            yield Figure("`up` ended by Ctrl-C", time.monotonic() - began, "s")


def idle_costs(ups: list[Up], seconds: int) -> list[dict[str, tuple[float, float]]]:
    """For each `up`, the megabytes and the percent of a core of each process, after twice `seconds`."""
    time.sleep(seconds * 2)  # In its first minute, Kafka is still compiling, and costs twice as much.
    named = [{"up": up.process, **up.children()} for up in ups]
    before = {process: cpu_seconds(process) for each in named for process in each.values()}
    time.sleep(seconds)
    cpu = {process: 100 * (cpu_seconds(process) - spent) / seconds for process, spent in before.items()}
    return [{name: (megabytes(process), cpu[process]) for name, process in each.items()} for each in named]


def _idle(up: Up, seconds: int) -> Iterator[Figure]:
    [costs] = idle_costs([up], seconds)
    for name, (memory, cpu) in costs.items():
        yield Figure(f"Idle {name}: memory", memory, "MB")
        yield Figure(f"Idle {name}: CPU", cpu, "% of a core")
    memory, cpu = map(sum, zip(*costs.values(), strict=True))
    yield Figure("Idle memory, all told", memory, "MB", at_most=1300)
    yield Figure(f"Idle CPU from {seconds * 2} s on, all told", cpu, "% of a core", at_most=4)


if __name__ == "__main__":
    main(measure)
