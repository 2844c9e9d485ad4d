"""Keeps a service's corrections current."""

from newsglobe.client.corrections.state import CorrectionReader
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages


def keep_following(connection: Connection, health: Health, corrections: CorrectionReader) -> None:
    """Have the reader take in each change as it is written, until the service stops."""

    def follow() -> None:
        with TopicReader(connection, Topic.CORRECTIONS, follow=True, from_end=True) as topic:
            while not health.stopping.is_set():
                corrections.as_of(sum(topic.offsets.values()))
                health.release()
                topic.poll(5)

    retry_outages(health, follow)
