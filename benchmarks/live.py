"""From `items` to `classified` at 200 items a second, also while a million-item window is published."""

import re
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import islice

import newsglobe
from benchmarks.installation import installation
from benchmarks.report import Figure, main
from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.tokens import Countable
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe_services.dictionary.store import CountStore
from tests.pipeline import wait_for

RATE = 200
_LONG_NAME = re.compile(r"\b[A-Z][a-z]{6,}\b")
_SENTENCE_END = re.compile(r"(?<=\w\w\w)(?=[.!?…]|$)")


def measure(data, quick):
    items = list(newsglobe.read(data / "news/rss-2023-spring.jsonl.gz"))
    now = datetime.now(UTC)
    fresh = (
        item.model_copy(update={"published": now})
        for item in newsglobe.read(data / "news/guardian-2025.jsonl.gz")
    )
    with installation() as (_, _, settings):
        measure_latencies(settings, islice(fresh, 10 * RATE))
        latencies = measure_latencies(settings, islice(fresh, (10 if quick else 30) * RATE))
        yield Figure(f"`items` to `classified` at {RATE} items/s, median", statistics.median(latencies), "ms")
        yield Figure("The same, p99", statistics.quantiles(latencies, n=100)[-1], "ms", at_most=500)

        a_day = 12_500 if quick else 125_000
        store = CountStore(settings)
        # While the lease is ours the service counts on, but publishes nothing.
        store.redis.set(f"{store.root}:publisher", "benchmark")
        window = store.epoch().window("live", 0)
        _fill(window, items[:a_day], now.date())
        with ScoreReader(settings) as reader, ThreadPoolExecutor(1) as pool:
            meanwhile = pool.submit(measure_latencies, settings, islice(fresh, 20 * RATE))
            before = reader.versions.latest("live").number
            store.redis.delete(f"{store.root}:publisher")

            def newer():
                reader.refresh()
                return (manifest := reader.versions.latest("live")).number > before and manifest

            manifest = wait_for(newer, 120)
        # A version's number is the clock, in milliseconds, when work on it began.
        seconds = manifest.published.timestamp() - manifest.number / 1000
        what = f"Learning and publishing {manifest.names:,} names from a window of {manifest.items:,} items"
        yield Figure(what, seconds, "s", at_most=5)
        yield Figure("Labelling meanwhile, p99", statistics.quantiles(meanwhile.result(), n=100)[-1], "ms")


def measure_latencies(settings, items):
    items, sent, arrived = list(items), {}, {}

    def listen():
        while len(arrived) < len(items):
            records = labels.poll()
            arrived.update(
                dict.fromkeys((record.key for record in records if record.key in sent), time.monotonic())
            )

    with (
        TopicReader(settings, Topic.CLASSIFIED, follow=True, from_end=True) as labels,
        open_producer(settings) as producer,
    ):
        listener = threading.Thread(target=listen)
        listener.start()
        began = time.monotonic()
        for number, item in enumerate(items):
            time.sleep(max(began + number / RATE - time.monotonic(), 0))
            sent[item.key] = time.monotonic()
            producer.send(settings.topic(Topic.ITEMS), key=item.key, value=item.encode())
        listener.join()
    return [1000 * (arrived[key] - sent[key]) for key in sent]


def _fill(window, items, today):
    """Eight days of these items, retold."""
    tokenize = Tokenizer(load_lexicon()).tokenize
    for age in range(8):
        day = today - timedelta(age)
        tokens = tokenize(
            [_retold(item, age, renames=number % 8 == age) for number, item in enumerate(items)]
        )
        entries = [
            Countable(
                collection="live", id=f"{age}-{n}", origin=("", 0, 0), day=day, story=str(n), tokens=text
            )
            for n, text in enumerate(tokens)
        ]
        for start in range(0, len(entries), 10_000):
            window.add(entries[start : start + 10_000], 8)
        window.sums(day)


def _retold(item, age, renames):
    """Each day's sentences are its own, or all would be standing lines. New names grow the vocabulary."""
    ending = f"{'bcdfghjk'[age]}o"
    summary = _SENTENCE_END.sub(f" {ending}", item.summary or "")
    if renames:
        summary = _LONG_NAME.sub(rf"\g<0>{ending}", summary)
    return item.model_copy(update={"summary": summary})


if __name__ == "__main__":
    main(measure)
