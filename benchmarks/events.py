"""How well and how cheaply items are grouped into events."""

import csv
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from zlib import crc32

import newsglobe
from benchmarks.report import Figure, main
from newsglobe.events.store import EventStore
from newsglobe.messages.events import Event
from newsglobe.messages.items import Labelled

TARGETS = {"events-2014": 0.80, "events-2025": 0.70}


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    for name, target in TARGETS.items():
        items, gold = gold_set(data, name)
        yield Figure(f"B-cubed F1, `{name}`", b_cubed(items, gold), at_least=target)
        for part, chosen in _parts(items, gold).items():
            yield Figure(f"B-cubed F1, `{name}`, {part}", b_cubed(chosen, gold))
        yield Figure(f"CPU a headline, `{name}`", _microseconds(items), "µs", at_most=200)
    if not quick:
        items = newsglobe.classify(newsglobe.read(data / "news" / "rss-2023-spring.jsonl.gz"))
        yield Figure("CPU a headline with its lead, `rss-2023-spring`", _microseconds(items), "µs")


def gold_set(data: Path, name: str) -> tuple[list[Labelled], dict[str, str]]:
    with (data / "news" / f"{name}.events.csv").open(newline="") as file:
        gold = {row["id"]: row["event"] for row in csv.DictReader(file)}
    return newsglobe.classify(newsglobe.read(data / "news" / f"{name}.jsonl.gz")), gold


def group(items: list[Labelled], collection: str = "news") -> list[Event]:
    with closing(EventStore(collection, is_live=False)) as store:
        for item in items:
            store.add(item)
        return [change.event for change in store.changes()]


def b_cubed(items: list[Labelled], gold: dict[str, str]) -> float:
    found = {item.id: event.id for event in group(items) for item in event.items}
    pairs = Counter((gold[item.id], found.get(item.id, item.id)) for item in items)

    def mean_overlap(side: int) -> float:
        sizes = Counter(pair[side] for pair in pairs.elements())
        return sum(count**2 / sizes[pair[side]] for pair, count in pairs.items()) / len(items)

    return 2 / (1 / mean_overlap(0) + 1 / mean_overlap(1))


def _parts(items: list[Labelled], gold: dict[str, str]) -> dict[str, list[Labelled]]:
    """The same news as streams of other densities."""

    def share(key: Callable[[Labelled], str], parts: int, part: int) -> list[Labelled]:
        return [item for item in items if crc32(key(item).encode()) // 7 % parts == part]

    start = min(item.published for item in items)
    days = ((item, (item.published - start).days // 3) for item in items)
    return {
        "half of the events": share(lambda item: gold[item.id], 2, 0),
        "the other half": share(lambda item: gold[item.id], 2, 1),
        "a quarter of the items": share(lambda item: item.id, 4, 0),
        "three days as one": [i.model_copy(update={"published": start + timedelta(day)}) for i, day in days],
    }


def _microseconds(items: list[Labelled]) -> float:
    """From labelled items to finished events."""
    started = time.process_time()
    group(items)
    return (time.process_time() - started) / len(items) * 1e6


if __name__ == "__main__":
    main(measure)
