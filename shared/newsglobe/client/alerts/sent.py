"""Reads the alerts that were sent, and takes forgotten items out of them."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from newsglobe.client.alerts.rules import find_rule, read_rules
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Alert
from newsglobe.messages.items import item_key


def read_alerts(connection: Connection, within: timedelta | None = None) -> list[Alert]:
    """Return the stored alerts, or those written `within` this time of now, oldest first."""
    latest = LatestMessages(Alert)
    with TopicReader(connection, Topic.ALERTS) as reader:
        if within:
            reader.seek_time(datetime.now(UTC) - within)
        latest.apply(reader.catch_up())
    return sorted(latest.rows.values(), key=lambda alert: alert.time)


def alert_log(connection: Connection, rule: str | None = None, limit: int | None = None) -> list[Alert]:
    """Return the alerts that were sent, newest first: all, or those of the rule with this id or name."""
    alerts = [alert for alert in read_alerts(connection) if rule in (None, alert.rule, alert.rule_name)]
    if rule and not alerts:
        find_rule(read_rules(connection), rule)
    return alerts[::-1][:limit]


def without_items(alert: Alert, keys: Collection[bytes]) -> Alert:
    """Return the alert less what it quotes of the items with these keys; the same object if nothing."""
    kept = [quoted for quoted in alert.headlines if item_key(alert.collection, quoted.id) not in keys]
    if len(kept) == len(alert.headlines):
        return alert
    # A title is at most the first headline, after a country's name.
    title = alert.title.replace(alert.headlines[0].title, kept[0].title if kept else "A deleted item")
    return alert.model_copy(update={"headlines": kept, "title": title})


def erase_from_alerts(connection: Connection, keys: Collection[bytes]) -> None:
    """Write again, without their text, the stored alerts that quote the items with these keys."""
    changed = [new for old in read_alerts(connection) if (new := without_items(old, keys)) is not old]
    write_records(connection, Topic.ALERTS, [(alert.id.encode(), alert.encode()) for alert in changed])
