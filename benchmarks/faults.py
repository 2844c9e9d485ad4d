"""The fault suite in full: 50,000 real items, two replicas of each service, and every fault."""

import sys
import tempfile
from itertools import islice
from pathlib import Path

import newsglobe
from benchmarks.report import Figure, main
from tests.faults.scenario import FULL, SHORT, run_scenario


def measure(data, quick):
    items = list(islice(newsglobe.read(data / "news/rss-2023-spring.jsonl.gz"), 20_000 if quick else 50_000))
    home = Path(tempfile.mkdtemp(prefix="newsglobe-faults-"))
    result = run_scenario(home, items, "ukraine", SHORT if quick else FULL, seed=2)
    print(f"Logs are in {home}", *result.crashes, *result.problems[:20], sep="\n", file=sys.stderr)
    yield Figure("Items replayed", len(items))
    yield Figure("Faults", len(result.faults))
    yield Figure("Labels repeated, each under its own id and unchanged", result.repeated_labels)
    yield Figure("Image requests", result.image_requests)
    yield Figure("Processes that ended unasked and were restarted", len(result.crashes))
    yield Figure("Problems found by the checker", len(result.problems), at_most=0)


if __name__ == "__main__":
    main(measure)
