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
from benchmarks.installation import cpu_seconds, installation, megabytes, run
from benchmarks.report import Figure, main
from newsglobe.client.events import wait_for_grouping
from newsglobe.kafka.clients import open_admin, write_records
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.service_process import NEWSGLOBE
from newsglobe_services.runtime.groups import committed_offsets
from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics
from tests.pipeline import wait_for

BASELINE_ITEMS = 4000


def measure(data, quick):
    archive = data / "news/rss-2023-spring.jsonl.gz"
    items = list(newsglobe.read(archive))
    with installation() as (up, environment, _):
        tenth = up.data.parent / "tenth.jsonl"
        tenth.write_bytes(b"\n".join(item.encode() for item in items[: len(items) // 10]))
        small = replay(up, environment, tenth)
    yield Figure(
        f"Replay of its first {small['items']:,} items", small["items"] / small["seconds"], "items/s"
    )
    if quick:
        return
    with installation() as (up, environment, settings):
        large = replay(up, environment, archive)
        baseline = _baseline(up, environment, settings, large["collection"], items[-BASELINE_ITEMS:])
    rate = large["items"] / large["seconds"]
    yield Figure("Replay of `rss-2023-spring`, until every service has it", rate, "items/s", at_least=2590)
    yield Figure("The same, until imaging and web have it", large["items"] / large["stored"], "items/s")
    yield Figure("The same, until the command returns", large["items"] / large["returned"], "items/s")
    yield Figure("One message at a time, labelling services only", baseline, "items/s")
    yield Figure("Against that baseline", rate / baseline, "times", at_least=3)
    yield Figure("Ten times the items", large["seconds"] / small["seconds"], "times the time", at_most=12)
    for name, seconds in large["cpu"].items():
        yield Figure(f"CPU per item: {name}", 1e6 * seconds / large["items"], "µs")
    for name, peak in large["memory"].items():
        yield Figure(f"Peak memory: {name} ({small['memory'][name]:.0f} MB for a tenth)", peak, "MB")
    with installation() as (up, environment, settings):
        year = replay(up, environment, write(up.data.parent / "year.jsonl.gz", rows_of(archive, 3)))
    for name, peak in year["memory"].items():
        limit = 1.2 * large["memory"][name] if name in LABELLING else None
        yield Figure(f"Peak memory with three times the history: {name}", peak, "MB", at_most=limit)


def replay(up, environment, archive, program=NEWSGLOBE):
    """Replays an archive, and returns the seconds until each stage had it all, and what each process took."""

    def follow():
        output, returned = run(environment, "replay", archive, "--json", program=program)
        report = json.loads(output)
        name, items = report["collection"], report["labelled"]
        wait_for(lambda: _served(up).get(name) == items, 600)
        run(environment, "image", "ukraine", "--collection", name, program=program)
        stored = time.monotonic() - began
        if "events" in processes:
            settings = Settings(data=up.data, kafka=None, redis=None)
            with TopicReader(settings, Topic.CLASSIFIED) as reader:
                wait_for_grouping(settings, {name}, reader.end_offsets(), 600)
        return {"collection": name, "items": items, "returned": returned, "stored": stored}

    processes = up.children()
    cpu = {name: -cpu_seconds(process) for name, process in processes.items()}
    commands = _cpu_of_commands()
    memory, began = dict.fromkeys(processes, 0.0), time.monotonic()
    with ThreadPoolExecutor(1) as pool:
        following = pool.submit(follow)
        while wait([following], 0.5).not_done:
            memory = {name: max(peak, megabytes(processes[name])) for name, peak in memory.items()}
    seconds = time.monotonic() - began
    cpu = {name: cpu[name] + cpu_seconds(process) for name, process in processes.items()}
    cpu["the `replay` command"] = _cpu_of_commands() - commands
    return following.result() | {"seconds": seconds, "cpu": cpu, "memory": memory}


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
        return len(items) - sum(committed_offsets(admin, f"baseline-{service}").values())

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
