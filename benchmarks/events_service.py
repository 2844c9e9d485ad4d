"""The events service."""

import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import psutil

import newsglobe
from benchmarks.report import Figure, main
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Labelled
from tests.pipeline import wait_for
from tests.servers import started_servers
from tests.services.web.running import Site

ARCHIVES = [f"archive{number}" for number in range(8)]
IDLE_SECONDS = 20


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    items = newsglobe.read(data / "news" / "rss-2023-spring.jsonl.gz")
    news = newsglobe.classify(islice(items, 24_000 if quick else None), method="seeds")
    news.sort(key=lambda item: item.published)
    with (
        tempfile.TemporaryDirectory() as folder,
        started_servers(Path(folder)) as servers,
        Site(servers, Path(folder, "one"), ["events"], partitions=8) as site,
    ):
        site.pipeline["web"].stop()
        yield from _idle(site)
        yield from _replicas(site, news[-24_000:])
        yield from _joining(site, news[-24_000:])


def _cpu(site: Site) -> list[float]:
    replicas = (process for process in site.pipeline.processes if process.name == "events")
    return [sum(psutil.Process(process.pid).cpu_times()[:2]) for process in replicas]


def _idle(site: Site) -> Iterator[Figure]:
    time.sleep(3)
    [before] = _cpu(site)
    time.sleep(IDLE_SECONDS)
    yield Figure("Events: idle CPU", 100 * (_cpu(site)[0] - before) / IDLE_SECONDS, "%")
    yield Figure(
        "Events: idle memory", psutil.Process(site.pipeline["events"].pid).memory_info().rss / 1e6, "MB"
    )


def _replicas(site: Site, news: list[Labelled]) -> Iterator[Figure]:
    size = len(news) // len(ARCHIVES)

    def cost(prefix: str) -> list[float]:
        before = _cpu(site)
        site.send(
            *(i.model_copy(update={"collection": prefix + ARCHIVES[n // size]}) for n, i in enumerate(news))
        )
        with newsglobe.Client(site.settings) as client:
            for name in ARCHIVES:
                client.events(collection=prefix + name, limit=1)
        return [(after - start) / len(news) * 1e6 for start, after in zip(before, _cpu(site), strict=True)]

    [alone] = cost("one-")
    yield Figure("Events: CPU an item, from Kafka to Kafka", alone, "µs")
    second = site.pipeline.add("events")
    wait_for(second.ready, 300)
    cost("meanwhile-")  # The group deals the partitions out again, and the newcomer takes over its archives.
    yield Figure(
        "Events: CPU of the busier of two replicas, on eight archives", max(cost("two-")) / alone, "of one"
    )
    second.stop()


def _joining(site: Site, news: list[Labelled]) -> Iterator[Figure]:
    """From a label to the event that lists it, on a usual day and on a very busy one."""
    now, sent = datetime.now(UTC), 0
    today = [i.model_copy(update={"collection": "live", "published": now, "first_seen": now}) for i in news]
    for size in (1500, 15_000):
        site.send(*today[sent:size])
        with newsglobe.Client(site.settings) as client:
            events = client.events(collection="live", limit=20)
        delays, sent = [], size
        with TopicReader(site.settings, Topic.EVENTS, follow=True, from_end=True) as reader:
            for event in events:
                item = next(item for item in today if item.id == event.headline_item)
                item = item.model_copy(update={"id": f"{item.id}-{size}", "story": f"{item.id}-{size}"})
                site.send(item)
                started = time.perf_counter()
                while not any(f'"{item.id}"'.encode() in (record.value or b"") for record in reader.poll()):
                    assert time.perf_counter() - started < 60
                delays.append(time.perf_counter() - started)
        yield Figure(f"Events: an item joins, slowest of 20 ({size:,} that day)", max(delays), "s", at_most=2)


if __name__ == "__main__":
    main(measure)
