"""Makes the Kafka clients for a `Connection`."""

import ssl
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer

from newsglobe.kafka.compat import connect
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic

# For clients that do not stay open. Each waits this long before it first asks about a topic.
BRIEF_BACKOFF_MS = 5
LONGEST_POLL_INTERVAL_MS = 20 * 86_400_000
_FOREVER_MS = 2**31 - 1


class NewRecord(NamedTuple):
    """A record to send, to a topic's whole name. Without a value it is a tombstone."""

    topic: str
    key: bytes | None
    value: bytes | None = None
    partition: int | None = None
    headers: list[tuple[str, bytes]] | None = None
    timestamp_ms: int | None = None


def open_producer(connection: Connection, **options: Any) -> KafkaProducer:
    """Return an idempotent producer that keeps trying for as long as a broker is away."""
    defaults = {
        "linger_ms": 5,
        "batch_size": 256 * 1024,
        "delivery_timeout_ms": _FOREVER_MS,
        "allow_auto_create_topics": False,
        "metrics_enabled": False,
    }
    return connect(KafkaProducer, _client_options(connection) | defaults | options)


def open_consumer(connection: Connection, **options: Any) -> KafkaConsumer:
    """Return a consumer that starts at the earliest record, skips aborted ones, and commits nothing."""
    defaults = {
        "auto_offset_reset": "earliest",
        "enable_auto_commit": False,
        "isolation_level": "read_committed",
        "allow_auto_create_topics": False,
        "max_poll_records": 2000,
        "metrics_enabled": False,
    }
    return connect(KafkaConsumer, _client_options(connection) | defaults | options)


def open_admin(connection: Connection, **options: Any) -> KafkaAdminClient:
    """Return a client for topics, groups and offsets."""
    return connect(KafkaAdminClient, _client_options(connection) | options)


def write_records(
    connection: Connection, topic: Topic, records: Iterable[tuple[bytes, bytes | None]]
) -> None:
    """Send keys with their values to one topic, and return once Kafka has them all."""
    send_records(connection, [NewRecord(connection.topic(topic), key, value) for key, value in records])


def send_records(connection: Connection, records: Sequence[NewRecord]) -> list[int]:
    """Send a command's records, and return their offsets. Raises `KafkaError` if that takes over a minute."""
    if not records:
        return []
    with open_producer(connection, delivery_timeout_ms=60_000, retry_backoff_ms=BRIEF_BACKOFF_MS) as producer:
        deliveries = [producer.send(**record._asdict()) for record in records]
        return [delivery.get().offset for delivery in deliveries]


def ssl_context(connection: Connection) -> ssl.SSLContext | None:
    """Return the TLS settings for Kafka, or None if its protocol has no TLS."""
    if not connection.kafka_security_protocol.endswith("SSL"):
        return None
    context = ssl.create_default_context(cafile=connection.kafka_ca_file)
    if connection.kafka_cert_file:
        context.load_cert_chain(connection.kafka_cert_file, connection.kafka_key_file)
    return context


def _client_options(connection: Connection) -> dict[str, Any]:
    options: dict[str, Any] = {
        "bootstrap_servers": connection.brokers,
        "security_protocol": connection.kafka_security_protocol,
        "ssl_context": ssl_context(connection),
        "bootstrap_timeout_ms": 10_000,
        "reconnect_backoff_max_ms": 1000,
    }
    if connection.kafka_password:
        options |= {
            "sasl_mechanism": connection.kafka_sasl_mechanism,
            "sasl_plain_username": connection.kafka_username,
            "sasl_plain_password": connection.kafka_password.get_secret_value(),
        }
    return options
