"""A replay through all services and both servers, beside one-message-at-a-time Faust agents."""

import json
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from itertools import islice
from urllib.request import Request, urlopen

import newsglobe
from benchmarks.classify import rows_of, write
from benchmarks.installation import cpu_seconds, installation, megabytes
from benchmarks.report import Figure, main
from newsglobe.kafka.clients import open_admin, write_records
from newsglobe.kafka.topics import Topic
from newsglobe_services.local.servers.child import Child
from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.topics import ensure_topics
from tests.pipeline import newsglobe as command
from tests.pipeline import wait_for

BASELINE_ITEMS = 4000


def measure(data, quick):
    archive = data / "news/rss-2023-spring.jsonl.gz"
    items = list(newsglobe.read(archive))
    with installation() as (up, environment, settings):
        tenth = up.data.parent / "tenth.jsonl"
        tenth.write_bytes(b"\n".join(item.encode() for item in items[: len(items) // 10]))
        small = _replay(up, environment, settings, tenth)
    yield Figure(
        f"Replay of its first {small['items']:,} items", small["items"] / small["seconds"], "items/s"
    )
    if quick:
        return
    with installation() as (up, environment, settings):
        large = _replay(up, environment, settings, archive)
        baseline = _baseline(up, environment, settings, large["collection"], items[-BASELINE_ITEMS:])
    rate = large["items"] / large["seconds"]
    yield Figure(
        "Replay of `rss-2023-spring`, until imaging and web have it too", rate, "items/s", at_least=2500
    )
    yield Figure("The same, until the command returns", large["items"] / large["returned"], "items/s")
    yield Figure("One message at a time, labelling services only", baseline, "items/s")
    yield Figure("Against that baseline", rate / baseline, "times", at_least=3)
    yield Figure("Ten times the items", large["seconds"] / small["seconds"], "times the time", at_most=12)
    for name, seconds in large["cpu"].items():
        yield Figure(f"CPU per item: {name}", 1e6 * seconds / large["items"], "µs")
    for name, peak in large["memory"].items():
        yield Figure(f"Peak memory: {name} ({small['memory'][name]:.0f} MB for a tenth)", peak, "MB")
    with installation() as (up, environment, settings):
        year = _replay(
            up, environment, settings, write(up.data.parent / "year.jsonl.gz", rows_of(archive, 3))
        )
    for name, peak in year["memory"].items():
        limit = 1.2 * large["memory"][name] if name in LABELLING else None
        yield Figure(f"Peak memory with three times the history: {name}", peak, "MB", at_most=limit)


def _replay(up, environment, settings, archive):
    def run():
        report = json.loads(command(environment, "replay", archive, "--json", timeout=1800).stdout)
        returned = time.monotonic() - began
        with newsglobe.Client(settings) as client:
            wait_for(lambda: client.image("ukraine", collection=report["collection"]).words, 600)
        wait_for(lambda: _served(up).get(report["collection"]) == report["labelled"], 600)
        return {"collection": report["collection"], "items": report["labelled"], "returned": returned}

    processes = up.children()
    cpu = {name: -cpu_seconds(process) for name, process in processes.items()}
    commands = _cpu_of_commands()
    memory, began = dict.fromkeys(processes, 0.0), time.monotonic()
    with ThreadPoolExecutor(1) as pool:
        replay = pool.submit(run)
        while wait([replay], 0.5).not_done:
            memory = {name: max(peak, megabytes(processes[name])) for name, peak in memory.items()}
    seconds = time.monotonic() - began
    cpu = {name: cpu[name] + cpu_seconds(process) for name, process in processes.items()}
    cpu["the `replay` command"] = _cpu_of_commands() - commands
    return replay.result() | {"seconds": seconds, "cpu": cpu, "memory": memory}


def _cpu_of_commands():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _served(up):
    request = Request(f"{up.web}/api/collections", headers={"Authorization": f"Bearer {up.token}"})
    with urlopen(request) as response:
        return {row["name"]: row["items"] for row in json.load(response)["rows"]}


def _baseline(up, environment, settings, collection, items):
    """Items a second, until all are labelled and counted. It publishes no scores, which favours it."""
    own = settings.model_copy(update={"prefix": "baseline"})
    ensure_topics(own)

    def lag(admin, service):
        group = f"baseline-{service}"
        return len(items) - sum(entry.offset for entry in admin.list_group_offsets(group)[group].values())

    def send_and_wait(admin, some):
        write_records(own, Topic.ITEMS, [(item.key, item.encode()) for item in some])
        left = len(items) - items.index(some[-1]) - 1
        wait_for(lambda: all(lag(admin, service) <= left for service in LABELLING), 900)

    with ExitStack() as stack:
        admin = stack.enter_context(open_admin(own))
        for service in LABELLING:
            agent = [sys.executable, "-m", "benchmarks.baseline_agents", service]
            log = up.data.parent / f"baseline-{service}.log"
            stack.enter_context(Child(service, agent, log, environment | {"BASELINE_COLLECTION": collection}))
        warm_up = list(islice(items, 40))
        send_and_wait(admin, warm_up)
        began = time.monotonic()
        send_and_wait(admin, items[len(warm_up) :])
        # On average its last commit comes half an interval of 2.8 s after the work.
        return (len(items) - len(warm_up)) / (time.monotonic() - began - 1.4)


if __name__ == "__main__":
    main(measure)
