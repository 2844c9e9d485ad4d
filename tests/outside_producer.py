"""Writes to our topics as a user's own program does, with confluent-kafka.

It compresses and partitions differently from the clients that Newsglobe uses.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from confluent_kafka import Producer

from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic


def confluent_settings(connection: Connection) -> dict[str, str]:
    """Return what any confluent-kafka client needs to reach this Kafka and sign in."""
    settings = {
        "bootstrap.servers": connection.kafka,
        "security.protocol": connection.kafka_security_protocol,
        "ssl.ca.location": connection.kafka_ca_file,
        "ssl.certificate.location": connection.kafka_cert_file,
        "ssl.key.location": connection.kafka_key_file,
    }
    if connection.kafka_password:
        settings |= {
            "sasl.mechanism": connection.kafka_sasl_mechanism,
            "sasl.username": connection.kafka_username,
            "sasl.password": connection.kafka_password.get_secret_value(),
        }
    return {name: str(value) for name, value in settings.items() if value}


class OutsideProducer:
    """Options are librdkafka's, with underscores for dots: `compression_type="zstd"`."""

    def __init__(self, connection: Connection, **options):
        self._connection = connection
        options = {name.replace("_", "."): value for name, value in options.items()}
        self._producer = Producer(confluent_settings(connection) | options)
        if "transactional.id" in options:
            self._producer.init_transactions(60)

    def send(self, topic: Topic, *records: tuple[bytes | None, bytes | None], **fields) -> None:
        """Send (key, value) pairs, and wait for Kafka. `fields` are `partition`, `headers` or `timestamp`."""
        errors = []
        for key, value in records:
            self._producer.produce(
                self._connection.topic(topic), value, key, on_delivery=lambda e, _: errors.append(e), **fields
            )
        assert self._producer.flush(60) == 0
        assert not any(errors), errors

    @contextmanager
    def transaction(self, *, commit: bool = True) -> Iterator[None]:
        """Keep a transaction open during the block. The producer needs a `transactional_id`."""
        self._producer.begin_transaction()
        yield
        (self._producer.commit_transaction if commit else self._producer.abort_transaction)(60)
