"""The shipped alert rule against its targets, and what many rules cost: `python -m benchmarks.alerts`."""

import time
from collections import Counter
from datetime import datetime, timedelta
from itertools import islice
from random import Random

from benchmarks.report import Figure, main
from newsglobe import read
from newsglobe.alerts.history import AlertHistory
from newsglobe.alerts.monitor import Monitor
from newsglobe.alerts.preview import past_alerts
from newsglobe.alerts.rules import ALWAYS, SHIPPED_RULE, make_rule, rule_options
from newsglobe.messages.items import Labelled
from newsglobe.newsmap.classify import classify_json

# When a plain Poisson test on country counts flagged each, in 2023.
DEADLINES = {
    "GR": "03-01T02",
    "GE": "03-08T08",
    "DE": "03-10T00",
    "CH": "03-16T03",
    "SD": "04-15T09",
    "RS": "05-03T08",
    "PK": "05-09T11",
}
# An alert counts only if it is about this happening.
ABOUT = {
    "GR": "train",
    "GE": "protest",
    "DE": "shoot",
    "CH": "suisse",
    "SD": "fight",
    "RS": "school",
    "PK": "khan",
}
TIMED_ITEMS = 20_000


def shipped_rule(lines):
    items = list(map(Labelled.decode, lines))
    alerts = list(past_alerts(items, SHIPPED_RULE))
    days = len({item.published.date() for item in items})
    yield Figure("Alerts of the shipped rule", len(alerts) / days, "a day", at_most=1)
    for country, text in DEADLINES.items():
        deadline = datetime.fromisoformat(f"2023-{text}:00Z")
        times = [
            alert.time
            for alert in alerts
            if alert.country == country
            and abs(alert.time - deadline) < timedelta(days=1)
            and any(ABOUT[country] in headline.title.lower() for headline in alert.headlines)
        ]
        lead = (deadline - min(times)) / timedelta(minutes=1) if times else float("-inf")
        yield Figure(f"{country}, ahead of {deadline:%d %B %H:%M}", lead, "min", at_least=0)


def watch_list(items, size):
    """Queries of the kinds that people watch, made of words that the headlines really have."""
    random = Random(size)
    counts = Counter(word for item in items for word in (item.title or "").lower().split() if word.isalpha())
    words = sorted(word for word, count in counts.items() if 2 <= count <= 20 and len(word) > 4)
    countries = sorted({item.country for item in items if item.country})
    forms = ["{0}", "{0} {1}", '"{0} {1}"', "{0}* -{1}", "{0}|{1} country:{2}"]
    return [
        random.choice(forms).format(*random.sample(words, 2), random.choice(countries)) for _ in range(size)
    ]


def cost(lines, queries):
    """The CPU time to decode, match and word what the service would, and the number of alerts."""
    monitor = Monitor([make_rule(rule_options(query=query), ALWAYS) for query in queries], AlertHistory())
    start, sent = time.process_time(), 0
    for line in lines:
        item = Labelled.decode(line)
        monitor.add_item(item, item.published, item.published)
        sent += len([alert.encode() for alert in monitor.due(item.published)])
    return time.process_time() - start, sent


def measure(data, quick):
    news = read(data / "news/rss-2023-spring.jsonl.gz")
    lines = list(classify_json(islice(news, TIMED_ITEMS if quick else None), learn_from="yesterday"))
    timed = lines[:TIMED_ITEMS]
    items = list(map(Labelled.decode, timed))
    lists = {size: watch_list(items, size) for size in (10, 1000)}
    runs = [{size: cost(timed, queries) for size, queries in lists.items()} for _ in range(3)]
    (few, _), (many, sent) = (min(run[size] for run in runs) for size in lists)
    yield Figure("CPU for an item, with 10 item rules", few / len(timed) * 1e6, "µs")
    yield Figure(f"1,000 rules, which send {sent:,} alerts, against 10", many / few, "times", at_most=2)
    if not quick:
        yield from shipped_rule(lines)


if __name__ == "__main__":
    main(measure)
