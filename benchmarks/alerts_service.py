"""The alerts service: idle, beside a replay, and with two replicas."""

import re
import tempfile
import time
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import httpx
import psutil

import newsglobe
from benchmarks.alerts import watch_list
from benchmarks.report import Figure, main
from newsglobe.alerts.history import AlertHistory
from newsglobe.alerts.monitor import Monitor
from newsglobe.alerts.rules import make_rule, rule_options
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from tests.pipeline import wait_for
from tests.servers import started_servers
from tests.services.web.running import Site

IDLE_SECONDS = 20
RULES = 1000


def replicas(site):
    return [psutil.Process(process.pid) for process in site.pipeline.processes if process.name == "alerts"]


def cpu(site):
    return [sum(process.cpu_times()[:2]) for process in replicas(site)]


def settle(site):
    """Wait until no replica is working."""

    def is_idle():
        before = sum(cpu(site))
        time.sleep(2)
        return sum(cpu(site)) - before < 0.05

    wait_for(is_idle, 300)


def cost(site, news, alerts=0):
    """The CPU of each replica for an item, in µs, until so many alerts are out."""
    before = cpu(site)
    site.send(*news)
    wait_for(lambda: sum(map(published, site.pipeline.processes[1:])) >= alerts, 200)
    settle(site)
    return [(after - start) / len(news) * 1e6 for start, after in zip(before, cpu(site), strict=True)]


def due(rules, news):
    """How many alerts the library finds with no service."""
    monitor, now = Monitor(rules, AlertHistory()), datetime.now(UTC)
    for item in news:
        monitor.add_item(item, now, now)
    return len(monitor.due(now))


def rules_applied(site):
    logs = (process.log.read_text() for process in site.pipeline.processes[1:])
    return sum(int(["0", *re.findall(r'"rules": (\d+)', log)][-1]) for log in logs)


def changed(news, **changes):
    return [item.model_copy(update=changes) for item in news]


def written(site):
    with TopicReader(site.settings, Topic.ALERTS) as reader:
        return [record.key for record in reader.catch_up()]


def measure(data, quick):
    items = islice(newsglobe.read(data / "news/rss-2023-spring.jsonl.gz"), 5000 if quick else 20_000)
    news = newsglobe.classify(items, method="seeds")
    with tempfile.TemporaryDirectory() as folder, started_servers(Path(folder)) as servers:
        costs = {}
        for count in (1, 2):
            with Site(servers, Path(folder, str(count)), ["alerts"] * count, partitions=8) as site:
                site.pipeline["web"].stop()
                time.sleep(8)  # The group deals the partitions out.
                if count == 1:
                    [before] = cpu(site)
                    time.sleep(IDLE_SECONDS)
                    yield Figure("Alerts: idle CPU", 100 * (cpu(site)[0] - before) / IDLE_SECONDS, "%")
                    yield Figure("Alerts: idle memory", replicas(site)[0].memory_info().rss / 1e6, "MB")
                    yield Figure(
                        "Alerts: CPU for a replayed item",
                        cost(site, changed(news, collection="old"))[0],
                        "µs",
                    )
                now = datetime.now(UTC)
                rules = [make_rule(rule_options(query=query), now) for query in watch_list(news, RULES)]
                site.send(*((rule.id.encode(), rule.encode()) for rule in rules), topic=Topic.ALERT_RULES)
                wait_for(lambda: rules_applied(site) == len({rule.id for rule in rules}) + 1, 200)  # noqa: B023
                settle(site)
                live = changed(news, collection="live", published=datetime.now(UTC))
                costs[count] = cost(site, live, expected := due(rules, live))
                keys = written(site)
                yield Figure(
                    f"Alerts: sent by {count} for {RULES:,} rules", len(set(keys)), "", expected, expected
                )
                yield Figure("Alerts: of those, sent twice", len(keys) - len(set(keys)), at_most=0)
                if count == 2:
                    shares = [published(process) for process in site.pipeline.processes[1:]]
                    yield Figure(
                        "Alerts: the busier replica's share of them", max(shares) / sum(shares), at_most=0.7
                    )
        yield Figure("Alerts: CPU for a live item, from Kafka to Kafka", costs[1][0], "µs")
        yield Figure("Alerts: CPU of the busier of two replicas", max(costs[2]) / costs[1][0], "of one")


def published(process):
    metrics = httpx.get(f"http://127.0.0.1:{process.health_port}/metrics", trust_env=False).text
    return float(re.search(r"^newsglobe_alerts_published_total (\S+)", metrics, re.MULTILINE)[1])


if __name__ == "__main__":
    main(measure)
