"""Reading feeds in Python, polling them on loopback into Kafka, and managing them."""

import io
import os
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import feedparser
import psutil

from benchmarks.report import Figure, main
from newsglobe.client.feeds import add_feeds
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.text.story import story_of
from newsglobe_services.runtime.settings import Settings
from tests.library.reading.feeds.documents import rss, story
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.servers import started_servers
from tests.services.ingest.metrics import metric
from tests.services.ingest.site import Site

ENTRIES = 50


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    yield from _parsing(data)
    with TemporaryDirectory() as folder, started_servers(Path(folder)) as servers, Site() as site:
        settings = Settings(kafka=servers.kafka, prefix=f"bench{uuid4().hex[:8]}", data=Path(folder))
        try:
            yield from _polling(settings, site, feeds=100 if quick else 1000)
        finally:
            with open_admin(settings) as admin:
                admin.delete_topics(
                    [name for name in admin.list_topics() if name.startswith(settings.prefix)]
                )


def _parsing(data: Path) -> Iterator[Figure]:
    bodies = [
        path.read_bytes() for path in (data / "feeds").iterdir() if path.suffix in (".xml", ".atom", ".rdf")
    ]
    ours = _seconds(lambda: [parse_feed(body) for body in bodies], time.process_time)
    theirs = _seconds(lambda: [feedparser.parse(io.BytesIO(body)) for body in bodies], time.process_time)
    items = [item for body in bodies for item in parse_feed(body).items()]
    yield Figure("parse_feed, real feeds", len(items) / ours, "entries/CPU-s")
    yield Figure("parse_feed, time against feedparser with its defaults", ours / theirs, "×")
    for entries in (ENTRIES, 100 * ENTRIES):
        body = _feed(0, entries)
        seconds = _seconds(lambda body=body: parse_feed(body).items(), time.process_time)
        yield Figure(f"parse_feed into items, one feed of {entries:,} entries", seconds * 1000, "ms")
    bare = [item.model_copy(update={"story": None}) for item in items if item.lang == "en-US"] * 20
    seconds = _seconds(lambda: list(map(story_of, bare)), time.process_time)
    yield Figure("story_of, English items", seconds / len(bare) * 1e6, "µs", at_most=10)


def _polling(settings: Settings, site: Site, feeds: int) -> Iterator[Figure]:
    # Half the servers cannot answer 304, and send the whole feed again.
    addresses = [
        FeedAddress.parse(site.serve(f"/{n}", _feed(n, ENTRIES), headers={"ETag": '"1"'} if n % 2 else {}))
        for n in range(feeds)
    ]
    environment = {
        "NEWSGLOBE_KAFKA": settings.kafka,
        "NEWSGLOBE_PREFIX": settings.prefix,
        "NEWSGLOBE_DATA": str(settings.data),
        "NEWSGLOBE_FEEDS": os.devnull,
        "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true",
        "NEWSGLOBE_FEED_MIN_INTERVAL": "600",
    }
    with (
        Pipeline(environment, ["ingest"]) as pipeline,
        TopicReader(settings, Topic.ITEMS, follow=True) as items,
    ):
        ingest = pipeline["ingest"]

        def poll_all(outcome: str) -> None:
            # Adding a feed again polls it at once.
            add_feeds(settings, addresses)
            wait_for(
                lambda: metric(ingest, f'newsglobe_feed_polls_total{{outcome="{outcome}"}}') == feeds, 200
            )

        def poll_one_new_item() -> None:
            add_feeds(settings, addresses[:1])
            wait_for(lambda: sum(items.end_offsets().values()) > feeds * ENTRIES)

        name = f"{feeds:,} feeds of {ENTRIES} entries"
        yield Figure(f"Ingest, first round of {name}", _seconds(lambda: poll_all("changed")), "s", at_most=45)
        process = psutil.Process(ingest.pid)
        yield Figure("Ingest, CPU time to the end of that round", sum(process.cpu_times()[:2]), "s")
        yield Figure("Ingest, unchanged round", _seconds(lambda: poll_all("unchanged")), "s", at_most=5)
        assert sum(items.end_offsets().values()) == feeds * ENTRIES
        site.serve("/0", _feed(0, ENTRIES + 1))
        yield Figure("Ingest, from adding a feed to its new item in Kafka", _seconds(poll_one_new_item), "s")
        time.sleep(1)
        yield Figure("Ingest, idle", process.cpu_percent(interval=10), "% of a core")
        yield Figure("Ingest, memory after these rounds", process.memory_info().rss / 1e6, "MB")
        yield Figure("`feeds list`", _seconds(lambda: newsglobe(environment, "feeds", "list")), "s")
        adding = _seconds(lambda: newsglobe(environment, "feeds", "add", site.url("/1")))
        yield Figure("`feeds add`", adding, "s")
        ingest.stop()
        yield Figure(
            f"Ingest, start with {feeds * ENTRIES:,} entries remembered", _seconds(ingest.start), "s"
        )


def _feed(feed: int, entries: int) -> bytes:
    start = datetime(2026, 3, 4, tzinfo=UTC)
    return rss(
        *(
            story(
                title=f"Harbour {feed} reopens berth {n} after the ferry’s repairs",
                link=f"https://post{feed}.example/2026/03/04/berth-{n}?utm_source=rss",
                guid=f"post-{feed}-{n}",
                description=f"<p>Berth {n} of harbour {feed} opened again on Wednesday, the port&#8217;s "
                "officials said, after <b>three weeks</b> of repairs that had kept the island ferry away.</p>"
                f' <a href="https://post{feed}.example/2026/03/04/berth-{n}">Continue reading...</a>',
                date=format_datetime(start + timedelta(seconds=feed, minutes=17 * n)),
            )
            for n in range(entries)
        )
    )


def _seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


if __name__ == "__main__":
    main(measure)
