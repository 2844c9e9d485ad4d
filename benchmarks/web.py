"""The web service over HTTP, with a small store and with a million items. `million` has the queries."""

import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from pathlib import Path

import psutil

import newsglobe
from benchmarks.million import COLLECTION, repeated, store
from benchmarks.report import Figure, main
from newsglobe.client.feeds import add_feeds
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Labelled
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe_services.web.store.database import Database
from newsglobe_services.web.store.writer import Writer
from tests.servers import started_servers
from tests.services.web.running import Site

REPLAYED = 10_000
CALLS = 100
_OF_NO_COLLECTION = (
    "collections",
    "countries",
    "health",
    "services",
    "dictionaries",
    "feeds",
    "dead-letters",
)
_OTHERS = ["ingest", "tokenizer", "dictionary", "classifier"]


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    news = list(islice(newsglobe.read(data / "news" / "rss-2023-spring.jsonl.gz"), 30_000 if quick else None))
    labelled = newsglobe.classify(news, method="seeds")
    more = repeated(labelled)
    through_kafka, total = (10_000, 20_000) if quick else (100_000, 1_000_000)
    with tempfile.TemporaryDirectory() as folder, started_servers(Path(folder)) as servers:
        site = Site(servers, Path(folder, "data"), _OTHERS, allow_private_feeds=True)
        with site:
            with newsglobe.Client(site.settings) as client:
                client.replay(news[:REPLAYED], COLLECTION)
            site.wait_for_items(REPLAYED, COLLECTION)
            started = time.perf_counter()
            site.get("health")
            yield Figure("Web: /api/health, the first call of a visit", time.perf_counter() - started, "s")
            yield from _api(site, labelled[:REPLAYED], REPLAYED)

            web = psutil.Process(site.pipeline["web"].pid)
            before = sum(web.cpu_times()[:2])
            site.send(*islice(more, through_kafka))
            site.wait_for_items(REPLAYED + through_kafka, COLLECTION)
            cpu = (sum(web.cpu_times()[:2]) - before) / through_kafka
            yield Figure("Web: CPU to read an item from Kafka, store and index it", cpu * 1e6, "µs")

            if not quick:
                fill_directly(site, islice(more, total - REPLAYED - through_kafka))
                site.wait_for_items(total, COLLECTION)
                yield from _api(site, labelled, total)
            stored = f"{total:,} stored"
            yield Figure(f"Web: from fetch to event, slowest of 20 ({stored})", _slowest_event(site), "s", 2)
            started = time.perf_counter()
            rows = site.http.get(
                f"/api/items?collection={COLLECTION}&country=US&days=90&format=csv"
            ).text.count("\r\n")
            yield Figure(f"Web: CSV download ({stored})", rows / (time.perf_counter() - started), "items/s")
            size = sum(file.stat().st_size for file in (site.settings.data / "web").glob("*.sqlite*"))
            yield Figure(f"Web: file size ({stored})", size / total, "bytes an item")
            yield Figure(
                f"Web: pause in storing after a forget ({stored})", _pause_to_forget(site, total), "s"
            )


def fill_directly(site: Site, items: Iterator[Labelled]) -> None:
    """The service's own writer, without the minutes that Kafka would add."""
    web = site.pipeline["web"]
    web.stop()
    with (
        TopicReader(site.settings, Topic.CLASSIFIED, follow=True) as topic,
        closing(Database(site.settings.data / "web")) as database,
        closing(database.open_for_writing(topic.topic_id)) as connection,
    ):
        store(Writer(connection), items)
    web.launch()
    site.pipeline.wait_until_ready()


def _api(site: Site, news: list[Labelled], stored: int) -> Iterator[Figure]:
    """Countries and sources are drawn as often as they occur, so mostly the costly ones."""
    draw = random.Random(0)
    placed = [item for item in news if item.country and item.title and item.source]

    def period() -> dict[str, object]:
        return draw.choice([{"days": 1}, {"days": 7}, {"days": 30}, {"days": 90}, {}])

    def country() -> dict[str, object]:
        return {"country": draw.choice(placed).country, **period()}

    calls: dict[str, Callable[[], dict[str, object]]] = {
        "collections": dict,
        "countries": dict,
        "coverage": period,
        "timeline": country,
        "sources": country,
        "names": lambda: {"country": draw.choice(placed).country},
        "items, newest": period,
        "items, of a country": country,
        "atom": lambda: {"country": draw.choice(placed).country},
        **dict.fromkeys(["health", "services", "dictionaries", "feeds", "dead-letters"], dict),
        "label": lambda: {"title": draw.choice(placed).title},
    }
    for name, parameters in calls.items():
        route, times = f"/api/{name.partition(',')[0]}", []
        for _ in range(CALLS):
            given = parameters() if name in _OF_NO_COLLECTION else {"collection": COLLECTION, **parameters()}
            started = time.perf_counter()
            answer = (
                site.http.post(route, json=given) if name == "label" else site.http.get(route, params=given)
            )
            times.append(time.perf_counter() - started)
            answer.raise_for_status()
        p95 = statistics.quantiles(times, n=20)[-1] * 1000
        yield Figure(f"Web: /api/{name}, p95 ({stored:,} stored)", p95, "ms", at_most=100)


def _pause_to_forget(site: Site, total: int) -> float:
    item = Labelled.model_validate(
        site.get("item", collection=COLLECTION, id=site.get("items", collection=COLLECTION)["rows"][0]["id"])
    )
    site.send((item.key, None))
    site.wait_for_items(total - 1, COLLECTION)
    started = time.perf_counter()
    time.sleep(1.5)  # The rewrite starts after a second without tombstones.
    site.send(item)
    site.wait_for_items(total, COLLECTION)
    return time.perf_counter() - started


def _slowest_event(site: Site) -> float:
    """From a feed's answer, through every service, to the event that the World page draws."""
    fetched: dict[str, float] = {}

    class Feed(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            title = f"Floods in Lagos, report {self.path[1:]}"
            self.send_response(200)
            self.end_headers()
            fetched.setdefault(title, time.perf_counter())
            self.wfile.write(
                f'<rss version="2.0"><channel><item><title>{title}</title></item></channel></rss>'.encode()
            )

        def log_message(self, *_: object) -> None:
            pass

    delays = []
    with ThreadingHTTPServer(("127.0.0.1", 0), Feed) as server, site.events(collection="live") as events:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for number in range(20):
            add_feeds(site.settings, [FeedAddress.parse(f"http://127.0.0.1:{server.server_port}/{number}")])
            _, item = next(events)
            delays.append(time.perf_counter() - fetched[item["title"]])
        server.shutdown()
    return max(delays)


if __name__ == "__main__":
    main(measure)
