"""`classify`, a replay, `up`, `status` and `forget`, each beside another checkout's in the same run.

    python -m benchmarks.against_release CHECKOUT [--only classify|replay|up]...

The other checkout needs its own `.venv`. Each figure comes with its ratio to that checkout's.
"""

import argparse
import json
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.classify import LANGUAGE_COPIES, count_words, rows_of, run_command, seconds, write
from benchmarks.installation import environment_for, run
from benchmarks.pipeline import replay
from benchmarks.report import Figure, main
from benchmarks.up import idle_costs
from newsglobe_services.local.service_process import NEWSGLOBE
from tests.services.local.running import Up

QUICK_ITEMS = 500


def compared(name, values, unit, **target):
    """The figure of this checkout, which comes first in `values`, named with its ratio to the other's."""
    ours, theirs = values
    return Figure(f"{name}: {ours / theirs:.2f} times the release's {theirs:,.5g}", ours, unit, **target)


def classify(programs, data, folder, quick):
    for name, copies in {"rss-2023-spring": 1, **LANGUAGE_COPIES}.items():
        file = data / f"news/{name}.jsonl.gz"
        if quick or copies > 1:
            file = write(folder / file.name, islice(rows_of(file, copies), QUICK_ITEMS if quick else None))
        baseline = seconds(partial(count_words, file))
        ratios = [run_command(file, program)[0] / baseline for program in programs]
        most = 4 if name in LANGUAGE_COPIES else 3
        yield compared(f"`classify` of {name}, over CountVectorizer", ratios, "times", at_most=most)
        if quick:
            return


def replays(programs, data, folder, quick):
    archive = data / "news/rss-2023-spring.jsonl.gz"
    if quick:
        archive = write(folder / archive.name, islice(rows_of(archive), 4 * QUICK_ITEMS))
    results = []
    for program in programs:
        with _started(program) as (up, environment, _):
            results.append(replay(up, environment, archive, program))
    for stage, until in (("seconds", "every service has it"), ("stored", "imaging and web have it")):
        rates = [each["items"] / each[stage] for each in results]
        yield compared(f"Replay, until {until}", rates, "items/s", at_least=round(rates[1]))
    ours, theirs = (
        {name: 1e6 * cpu / each["items"] for name, cpu in each["cpu"].items()} for each in results
    )
    for name, cpu in ours.items():
        label = f"CPU per item, {name}"
        yield compared(label, (cpu, theirs[name]), "µs") if theirs.get(name) else Figure(label, cpu, "µs")


def up_and_commands(programs, data, folder, quick):
    """Both idle at once, to save a minute and a half. Commands are timed while the other still idles."""
    rows = list(islice(rows_of(data / "news/french-2025.jsonl.gz"), QUICK_ITEMS if quick else 16_000))
    archive = write(folder / "french.jsonl.gz", iter(rows))
    with ExitStack() as stack:
        started = [stack.enter_context(_started(program)) for program in programs]
        ups, environments, waits = zip(*started, strict=True)
        yield compared("`up` ready", waits, "s", at_most=10)
        costs = idle_costs(ups, 2 if quick else 30)
        memory, cpu = ([sum(cost[at] for cost in each.values()) for each in costs] for at in (0, 1))
        yield compared("Idle memory", memory, "MB", at_most=1300)
        yield compared("Idle CPU", cpu, "% of a core", at_most=4)

        times = defaultdict(list)
        for program, environment in zip(programs, environments, strict=True):
            command = partial(run, environment, program=program)
            stored = json.loads(command("replay", archive, "--json")[0])["labelled"]
            if program is NEWSGLOBE:
                command("events", "--collection", "french")  # It waits for the grouping.
            time.sleep(3)
            times["status"].append(median(command("status")[1] for _ in range(1 if quick else 5)))
            times["forget"].append(command("forget", "--id", rows[len(rows) // 2]["id"])[1])
        yield compared("`status`", times["status"], "s", at_most=0.5)
        yield compared(f"`forget` of one item among {stored:,}", times["forget"], "s", at_most=8)


@contextmanager
def _started(program):
    """Gives a fresh `up`, its environment, and the seconds that it took to be ready."""
    with TemporaryDirectory() as folder:
        began = time.monotonic()
        with Up(environment := environment_for(folder), program=program) as up:
            yield up, environment, time.monotonic() - began
            up.press_ctrl_c()


PARTS = {"classify": classify, "replay": replays, "up": up_and_commands}


def measure(data, quick, checkout, only):
    programs = (NEWSGLOBE, (checkout.resolve() / ".venv/bin/python", *NEWSGLOBE[1:]))
    for python, *_ in programs:
        # The first import after a change compiles the solver, which later starts find cached.
        run(None, "-P", "-c", "import newsglobe_services.imaging.service", program=[python])
    with TemporaryDirectory() as folder:
        for name in only or PARTS:
            yield from PARTS[name](programs, data, Path(folder), quick)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("checkout", type=Path, help="a checkout of the release, with its .venv")
    parser.add_argument("--only", action="append", choices=PARTS, help="one part; repeatable")
    main(measure, parser)
