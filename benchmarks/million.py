"""Attention, events and search over HTTP, in a store of a million items."""

import gc
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path

import httpx

import newsglobe
from benchmarks.events import group
from benchmarks.report import Figure, main
from newsglobe.messages.events import Event
from newsglobe.messages.items import Labelled
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.text.story import story_of
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.web.app import create_app
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.server import listen, make_server
from newsglobe_services.web.settings import WebSettings
from newsglobe_services.web.store.database import Database
from newsglobe_services.web.store.writer import Change, Writer

COLLECTION = "news"
CALLS = 40
_TURN = timedelta(90)

Request = dict[str, object]


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    read = newsglobe.read(data / "news" / "rss-2023-spring.jsonl.gz")
    news = newsglobe.classify(islice(read, 20_000 if quick else None))
    size = 40_000 if quick else 1_000_000
    events = list(repeated_events(group(news, COLLECTION), -(-size // len(news))))
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(Path(folder))) as database,
        closing(database.open_for_writing("")) as connection,
    ):
        store(Writer(connection), islice(repeated(news), size))
        with serving(database, events) as http:
            yield from time_requests(http, requests(news, events, seed=2))


def repeated(items: list[Labelled]) -> Iterator[Labelled]:
    """The same news again and again, each time as other stories, 90 days earlier."""
    for turn in count(1):
        for item in items:
            published = item.published - _TURN * turn
            own = {"id": f"{item.id}-{turn}", "story": f"{story_of(item)}-{turn}", "published": published}
            yield item.model_copy(update=own | {"collection": COLLECTION})


def repeated_events(events: list[Event], turns: int) -> Iterator[Event]:
    """The events of what `repeated` gives."""
    for turn in range(1, turns + 1):
        shift = _TURN * turn
        for event in events:
            items = [
                i.model_copy(update={"id": f"{i.id}-{turn}", "time": i.time - shift}) for i in event.items
            ]
            times = {"first": event.first - shift, "last": event.last - shift}
            yield event.model_copy(update={"id": f"{event.id}{turn}", "items": items, **times})


def store(writer: Writer, items: Iterator[Labelled]) -> None:
    now, offsets = datetime.now(UTC), count()
    while batch := [Change(i.key, i, i.encode(), -1, next(offsets), now) for i in islice(items, 2000)]:
        writer.apply(batch, {})


@contextmanager
def serving(database: Database, events: Iterable[Event]) -> Iterator[httpx.Client]:
    """The service's own server and routes. These routes ask nothing of Kafka, so there is none."""
    settings = WebSettings(web_port=free_port(), web_token="", data=database.path.parent)
    backend = Backend(settings, Health("web"), database, load_lexicon())
    backend.events.index.update((COLLECTION, event.id, event) for event in events)
    gc.freeze()  # The service has none of this process's items and events to look through.
    server = make_server(create_app(backend))
    thread = threading.Thread(target=server.run, args=[[listen(settings)]])
    thread.start()
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{settings.web_port}/api", timeout=60, trust_env=False
        ) as http:
            yield http
    finally:
        server.should_exit = True
        thread.join()


def requests(news: list[Labelled], events: list[Event], seed: int) -> dict[str, list[Request]]:
    """Words, countries, sources and events are drawn as often as they occur, so mostly the costly ones."""
    draw = random.Random(seed)
    placed = [item for item in news if item.country and item.source and item.title]
    titles = [
        words for item in placed if len(words := [w for w in item.title.lower().split() if w.isalpha()]) > 2
    ]
    commonest = [word for word, _ in Counter(word for title in titles for word in title).most_common(25)]
    vocabulary = sorted({word for title in titles for word in title}.difference(commonest))
    towns = [item.place.id for item in placed if item.place]

    def word() -> str:
        return draw.choice([word for word in draw.choice(titles) if word not in commonest] or vocabulary)

    def phrase() -> str:
        start = draw.randrange(len(title := draw.choice(titles)) - 1)
        return f'"{title[start]} {title[start + 1]}"'

    def country() -> str:
        return draw.choice(placed).country

    def period() -> Request:
        """Half of the requests are over all time."""
        return draw.choice([{}, {"days": draw.choice([1, 7, 30, 90])}])

    def event() -> str:
        return draw.choices(events, sizes)[0].id

    sizes = [each.item_count for each in events]
    queries: dict[str, Callable[[], str]] = {
        "a rare word": lambda: draw.choice(vocabulary),
        "a word": word,
        "one of the 25 commonest words": lambda: draw.choice(commonest),
        "a phrase": phrase,
        "several words": lambda: draw.choice(["{} {}", "{}|{}", "{} -{}", "{:x<4.5}* {}"]).format(
            word(), word()
        ),
        "fields": lambda: draw.choice(
            [
                f"country:{country()}",
                f"mentions:{country()} {word()}",
                f'source:"{draw.choice(placed).source}" {word()}',
                f"near:{draw.choice(towns)},100km",
                f"event:{event()}",
            ]
        ),
    }
    splits = [["source"], ["country"], ["lang"], ["source", "country"]]
    kinds: dict[str, Callable[[], Request]] = {
        f"{route}, {name}": lambda query=query: {"q": query()}
        for route in ("items", "attention", "events")
        for name, query in queries.items()
    }
    kinds |= {
        "items, a word within a unit": lambda: {"q": word(), "unit": draw.choice(["headline", "sentence"])},
        "items, two words within a sentence": lambda: {"q": f"{word()} {word()}", "unit": "sentence"},
        "attention, a word within a unit": lambda: {
            "q": word(),
            "unit": draw.choice(["headline", "sentence"]),
        },
        "attention, two words with peaks": lambda: {"q": word(), "compare": word(), "peaks": "share"},
        "attention, split": lambda: {
            "q": draw.choice(["", word()]),
            "split": draw.choice(splits),
            "by": "month",
            "top": 8,
        },
        "events, all or a country's": lambda: draw.choice([{}, {"country": country()}]),
        "leading-events": lambda: {"country": list({country() for _ in range(12)})},
    }
    drawn = {name: [kind() | period() for _ in range(CALLS)] for name, kind in kinds.items()}
    return drawn | {"event": [{"id": event()} for _ in range(CALLS)]}


def time_requests(http: httpx.Client, drawn: dict[str, list[Request]]) -> Iterator[Figure]:
    by_route: dict[str, list[float]] = {}
    for name, given in drawn.items():
        route, times = name.partition(",")[0], []
        for parameters in given:
            started = time.perf_counter()
            http.get(route, params=parameters).raise_for_status()
            times.append((time.perf_counter() - started) * 1000)
        by_route.setdefault(route, []).extend(times)
        yield Figure(f"/api/{name}: p95 (median {statistics.median(times):.0f} ms)", _p95(times), "ms", 150)
    for route in ("items", "attention", "events"):
        median = statistics.median(by_route[route])
        yield Figure(
            f"/api/{route}, all: p95 (median {median:.0f} ms)", _p95(by_route[route]), "ms", at_most=150
        )


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


if __name__ == "__main__":
    main(measure)
