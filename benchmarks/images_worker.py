"""The imaging worker with a million items: memory, restart, and answers over Kafka while items arrive."""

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
from benchmarks.report import Figure, main
from newsglobe import Client, Item, Labelled
from newsglobe.kafka.clients import open_admin, open_producer
from newsglobe.kafka.topics import Topic
from newsglobe.messages.images import ImageReply
from newsglobe_services.local.service_process import ServiceProcess
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics
from tests.pipeline import wait_for
from tests.servers import started_servers

ARRIVALS_A_SECOND = 200


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    sizes = (2_000, 20_000) if quick else (100_000, 1_000_000)
    originals = list(islice(newsglobe.read(data / "news" / "rss-2023-spring.jsonl.gz"), sizes[-1]))
    stream, sent = _endless(originals), 0
    with (
        _installation() as (settings, worker),
        Client(settings) as client,
        closing(open_producer(settings)) as producer,
    ):

        def send(items: int) -> None:
            for item in islice(stream, items):
                producer.send(settings.topic(Topic.CLASSIFIED), key=item.key, value=item.encode())

        yield Figure("Memory of an empty worker", _memory(worker), "MB")
        for size in sizes:
            cpu = _cpu(worker)
            send(size - sent)
            producer.flush()
            _ask(client, "ukraine")
            yield Figure(
                f"Worker's CPU up to {size:,} items", (_cpu(worker) - cpu) / (size - sent) * 1e6, "µs each"
            )
            sent = size
            with _every(0.05, lambda: send(ARRIVALS_A_SECOND // 20)):
                times = [_timed(client, query) for query in _queries(originals) * 2]
                yield Figure(f"Image over Kafka, {size:,} items, median", 1e3 * np.median(times), "ms")
                yield Figure("The same, p95", 1e3 * float(np.percentile(times, 95)), "ms", at_most=250)
                yield Figure("The same by `chi`", 1e3 * _timed(client, "ukraine", scheme="chi"), "ms")
                yield Figure("The same by month", 1e3 * _timed(client, "ukraine", by="month"), "ms")

        started = time.perf_counter()
        fresh = Labelled(id="fresh", title="Quokkaland votes")
        producer.send(settings.topic(Topic.CLASSIFIED), key=fresh.key, value=fresh.encode())
        wait_for(lambda: client.image("quokkaland").items)
        yield Figure("Until a new item counts", time.perf_counter() - started, "s", at_most=5)
        yield Figure("Peak memory of the worker", _memory(worker), "MB", at_most=2000)

        before = _ask(client, "ukraine")
        worker.stop()
        started = time.perf_counter()
        worker.launch()
        assert _ask(client, "ukraine").words == before.words
        yield Figure("From restart to the first image", time.perf_counter() - started, "s", at_most=10)
        yield Figure("Peak memory after the restart", _memory(worker), "MB", at_most=2000)


def _endless(originals: list[Item]) -> Iterator[Labelled]:
    """The archive again and again as new stories, with made-up words to keep the vocabulary growing."""
    for turn in count():
        for number, item in enumerate(originals):
            changes = {"id": f"{turn}-{item.id}", "story": f"{turn}-{number}"}
            if turn:
                changes["title"] = f"{item.title} word{turn}x{number // 2}"
                changes["published"] = item.published - timedelta(days=120 * turn)
            yield Labelled(**vars(item) | changes)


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


def _memory(worker: ServiceProcess) -> float:
    """The peak resident size, in MB, as Linux reports it."""
    status = Path(f"/proc/{worker.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    main(measure)
