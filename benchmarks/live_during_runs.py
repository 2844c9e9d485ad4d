"""From `items` to `classified` at 200 live items a second, during a replay or rebuild, healthy or killed."""

import statistics
import subprocess
from datetime import UTC, datetime
from itertools import islice

import newsglobe
from benchmarks.installation import installation
from benchmarks.live import RATE, measure_latencies
from benchmarks.report import Figure, main
from newsglobe.client.replay.runs import read_replays
from newsglobe_services.local.service_process import NEWSGLOBE
from tests.pipeline import wait_for

ARCHIVE = "rss-2023-spring"
# The dictionary service takes over within 20 s, so the rest of this time meets its work.
KILLED_SECONDS = 40


def measure(data, quick):
    now = datetime.now(UTC)
    fresh = (
        item.model_copy(update={"published": now})
        for item in newsglobe.read(data / "news/guardian-2025.jsonl.gz")
    )
    with installation() as (_, environment, settings):

        def is_under_way():
            return (run := read_replays(settings).get(ARCHIVE)) and not run.finished

        def p99(what, seconds):
            assert is_under_way(), f"there is no {what} to measure"
            latencies = measure_latencies(settings, islice(fresh, seconds * RATE))
            worst = statistics.quantiles(latencies, n=100)[-1]
            return Figure(f"Live items during a {what}, p99", worst, "ms", at_most=1000)

        measure_latencies(settings, islice(fresh, 5 * RATE))
        commands = {"replay": [data / f"news/{ARCHIVE}.jsonl.gz"], "rebuild": ["--collection", ARCHIVE]}
        for name, arguments in islice(commands.items(), 1 if quick else None):
            with subprocess.Popen([*NEWSGLOBE, name, *arguments], env=environment) as command:
                wait_for(is_under_way, 300)
                yield p99(name, 25 if name == "replay" else 10)
                command.kill()
            yield p99(f"killed {name}", KILLED_SECONDS)
            wait_for(lambda: not is_under_way(), 600)


if __name__ == "__main__":
    main(measure)
