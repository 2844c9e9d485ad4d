"""The process that plays the invented news for `newsglobe up --demo`."""

import time
from datetime import UTC, datetime

from newsglobe.client.client import Client
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.running import find_running
from newsglobe.kafka.topics import Topic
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
    producer = open_producer(connection)
    for item in demo_trickle():
        item.collection, item.first_seen, item.story = COLLECTION, item.published, story_of(item)
        producer.send(connection.topic(Topic.ITEMS), key=item.key, value=item.encode()).get()
        time.sleep(_SECONDS_BETWEEN_ITEMS)


if __name__ == "__main__":
    play()
