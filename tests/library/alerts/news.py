"""Invented items for alert rules."""

from datetime import UTC, datetime, timedelta

from newsglobe.alerts.rules import make_rule, rule_options
from newsglobe.messages.items import Labelled

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
PAPERS = [f"Paper {letter}" for letter in "ABCDEFGH"]


def item(item_id, title="Flood closes the harbour", published=NOW, source="Paper A", country="CL", **fields):
    fields = {
        "story": f"story {item_id}",
        "url": f"https://example.org/{item_id}",
        "confidence": 0.9,
    } | fields
    return Labelled(
        id=str(item_id), title=title, published=published, source=source, country=country, **fields
    )


def rule(created=NOW - 30 * DAY, **options):
    return make_rule(rule_options(**options), created)


def quiet_week(end=NOW):
    """Six items an hour, about three countries, from every paper."""
    return [
        item(
            f"usual{n}",
            f"Council meeting {n}",
            end - n * 10 * MINUTE,
            PAPERS[n % 8],
            ["US", "FR", "DE"][n % 3],
        )
        for n in range(7 * 24 * 6, 0, -1)
    ]


def burst(size, start=NOW, country="CL", name="quake", sources=PAPERS, **fields):
    title = "Strong earthquake shakes Valparaiso harbour, report"
    return [
        item(f"{name}{n}", f"{title} {n}", start + n * MINUTE, sources[n % len(sources)], country, **fields)
        for n in range(size)
    ]
