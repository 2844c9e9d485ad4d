"""The imaging worker with one and five million items: memory, restart, and answers while items arrive.

Most of the index is written beforehand, as `large_index` describes. The last items of each size come by
Kafka. It needs Linux, and 5 GB of disk.
"""

import argparse
import os
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import numpy as np
import psutil

import newsglobe
from benchmarks.images import spread_by_frequency
from benchmarks.installation import cpu_seconds
from benchmarks.large_index import grow
from benchmarks.report import Figure, main
from newsglobe import Client, Item, Labelled
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.kafka.clients import open_admin, open_producer
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.images import ImageReply
from newsglobe_services.imaging.replica_folder import ReplicaFolder
from newsglobe_services.local.service_process import ServiceProcess
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics
from tests.pipeline import wait_for
from tests.servers import started_servers

ARRIVALS_A_SECOND = 200
# For each size: the most memory in MB, and the p95 of an image in ms.
TARGETS = {1_000_000: (500, 250), 5_000_000: (1500, 500)}


def measure(data: Path, quick: bool, largest: int) -> Iterator[Figure]:
    sizes, by_kafka = ((30_000,), 2000) if quick else ([size for size in TARGETS if size <= largest], 40_000)
    originals = list(
        islice(newsglobe.read(data / "news" / "rss-2023-spring.jsonl.gz"), 10_000 if quick else None)
    )
    stream, queries, archive = _endless(originals), _queries(originals), Index()
    archive.add(originals)
    with (
        _installation() as (settings, worker),
        Client(settings) as client,
        closing(open_producer(settings)) as producer,
    ):

        def send(items: int) -> None:
            for item in islice(stream, items):
                producer.send(settings.topic(Topic.CLASSIFIED), key=item.key, value=item.encode())

        wait_for(worker.ready, 120)
        yield Figure("Resident memory of an empty worker", _memory(worker, "VmRSS"), "MB")
        for size in sizes:
            most_memory, longest = TARGETS.get(size, (None, None))
            worker.stop()
            words = _write_index(settings, archive, size - by_kafka)
            worker.launch()
            _ask(client, "ukraine")
            with _peak(lambda: _memory(worker, "RssAnon")) as anonymous:
                cpu = _cpu(worker)
                send(by_kafka)
                producer.flush()
                _ask(client, "quake")
                cost = (_cpu(worker) - cpu) / by_kafka * 1e6
                yield Figure(f"**{size:,} items, {words:,} strings**: worker's CPU", cost, "µs an item")
                with _every(0.05, lambda: send(ARRIVALS_A_SECOND // 20)):
                    times = [_timed(client, query) for query in queries]
                    yield Figure("Image over Kafka, median", 1e3 * np.median(times), "ms")
                    yield Figure("The same, p95", 1e3 * float(np.percentile(times, 95)), "ms", longest)
                    yield Figure("The same by `chi`", 1e3 * _timed(client, "ukraine", scheme="chi"), "ms")
                    if size <= 1_000_000:
                        yield Figure("The same by month", _timed(client, "ukraine", by="month"), "s", 0.5)
            yield Figure("Peak of anonymous memory", max(anonymous), "MB", most_memory)
            yield Figure("Peak of resident memory, with mapped files", _memory(worker, "VmHWM"), "MB")

            started = time.perf_counter()
            fresh = Labelled(id=f"fresh{size}", title=f"Quokkaland{size} votes")
            producer.send(settings.topic(Topic.CLASSIFIED), key=fresh.key, value=fresh.encode())
            wait_for(lambda size=size: client.image(f"quokkaland{size}").items)
            yield Figure("Until a new item counts", time.perf_counter() - started, "s", at_most=5)
            before = _ask(client, "ukraine")
            time.sleep(4)
            yield Figure("Resident memory at rest", _memory(worker, "VmRSS"), "MB", most_memory)
            files = (settings.data / "imaging").rglob("*")
            yield Figure("Disk", sum(file.stat().st_blocks for file in files) * 512 / 1e6, "MB")
            worker.stop()
            started = time.perf_counter()
            worker.launch()
            assert _ask(client, "ukraine").words == before.words
            yield Figure("From restart to the first image", time.perf_counter() - started, "s", at_most=10)


def _write_index(settings: Settings, archive: Index, size: int) -> int:
    """Grow the stopped worker's index to this size, and return the size of its vocabulary."""
    with (
        closing(ReplicaFolder(settings.data / "imaging" / settings.prefix)) as folder,
        TopicReader(settings, Topic.CLASSIFIED) as reader,
    ):
        collections = folder.open(reader.topic_id, None, reader.end_offsets())
        index = collections.indexes.setdefault("live", Index(ArrayStore(folder.path / "grown")))
        grow(index, archive, size)
        collections.unsaved.add("live")
        folder.save(collections)
        return len(index.vocabulary)


def _endless(originals: list[Item]) -> Iterator[Labelled]:
    """The archive as it is, and again under new ids."""
    for turn in count():
        for item in originals:
            yield Labelled(**vars(item) | {"id": f"{turn}-{item.id}"})


def _queries(items: list[Item]) -> list[str]:
    """Fifty words, from rare to the commonest in headlines, which is in most items."""
    counts = Counter(word for item in items for word in set((item.title or "").lower().split()))
    words = list(counts)
    return [words[n] for n in spread_by_frequency(np.array([counts[word] for word in words]), words, 50)]


@contextmanager
def _installation() -> Iterator[tuple[Settings, ServiceProcess]]:
    with TemporaryDirectory() as folder, started_servers(Path(folder)) as servers:
        values = {"kafka": servers.kafka, "prefix": f"bench{uuid4().hex[:8]}", "data": folder}
        settings = Settings(**values)
        ensure_topics(settings)
        try:
            variables = {f"NEWSGLOBE_{name.upper()}": value for name, value in values.items()}
            with ServiceProcess("imaging", Path(folder, "imaging.log"), os.environ | variables) as worker:
                yield settings, worker
        finally:
            with closing(open_admin(settings)) as admin:
                admin.delete_topics([settings.topic(topic) for topic in Topic])


@contextmanager
def _every(seconds: float, work) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(seconds):
            work()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def _peak(read) -> Iterator[list[float]]:
    """Give a list of readings, which grows every 10 ms."""
    readings = [read()]
    with _every(0.01, lambda: readings.append(read())):
        yield readings


def _ask(client: Client, query: str, **options: object) -> ImageReply:
    while True:
        reply = client.image(query, min_items=1, deadline=datetime.now(UTC) + timedelta(minutes=5), **options)
        if not (reply.error and reply.error.code == "catching_up"):
            assert reply.words, reply.error
            return reply


def _timed(client: Client, query: str, **options: object) -> float:
    started = time.perf_counter()
    _ask(client, query, **options)
    return time.perf_counter() - started


def _cpu(worker: ServiceProcess) -> float:
    return cpu_seconds(psutil.Process(worker.pid))


def _memory(worker: ServiceProcess, name: str) -> float:
    """One of the sizes that Linux reports, in MB. Anonymous memory is what the system cannot reclaim."""
    status = Path(f"/proc/{worker.pid}/status").read_text()
    return int(status.partition(f"{name}:")[2].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--largest", type=int, default=max(TARGETS), help="leave out sizes of more items")
    main(measure, parser)
