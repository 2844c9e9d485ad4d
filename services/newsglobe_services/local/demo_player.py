"""The process that plays the invented news for `newsglobe up --demo`."""

import time
from datetime import UTC, datetime

from newsglobe.alerts.rules import ALWAYS, SHIPPED_RULE, make_rule
from newsglobe.client.alerts.preview import alerts_on_stored_news
from newsglobe.client.alerts.rules import add_rule
from newsglobe.client.client import Client
from newsglobe.kafka.clients import open_producer, write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.running import find_running
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import RuleOptions
from newsglobe.text.story import story_of
from newsglobe_services.local.demo import demo_items, demo_trickle

COLLECTION = "demo"
_SECONDS_BETWEEN_ITEMS = 5


def play() -> None:
    """Replay a month at once, then add an item every few seconds."""
    connection = Connection()
    while not find_running(connection.data):
        time.sleep(0.2)
    with Client() as client:
        client.replay(demo_items(datetime.now(UTC)), COLLECTION)
    _add_alerts(connection)
    producer = open_producer(connection)
    for item in demo_trickle():
        item.collection, item.first_seen, item.story = COLLECTION, item.published, story_of(item)
        producer.send(connection.topic(Topic.ITEMS), key=item.key, value=item.encode()).get()
        time.sleep(_SECONDS_BETWEEN_ITEMS)


def _add_alerts(connection: Connection) -> None:
    """Add two rules that watch the demo, and publish the latest that each would have sent in its month."""
    surges = SHIPPED_RULE.model_dump(include={"trigger", "by_country", "sensitivity"})
    for options, latest in (
        (RuleOptions(name="Breaking news in the demo", collection=COLLECTION, **surges), 30),
        (RuleOptions(name="The demo's morning digest", collection=COLLECTION, trigger="digest", top=5), 1),
    ):
        past = alerts_on_stored_news(connection, make_rule(options, ALWAYS), COLLECTION)[-latest:]
        write_records(connection, Topic.ALERTS, [(alert.id.encode(), alert.encode()) for alert in past])
        add_rule(connection, options)


if __name__ == "__main__":
    play()
