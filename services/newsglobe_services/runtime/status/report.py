"""Reads how the whole pipeline is."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from kafka import KafkaAdminClient
from kafka.errors import KafkaError

from newsglobe.client.scores import ScoreVersions
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader, sharing_clients
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.operations import DeadLetter
from newsglobe.messages.scores import MANIFEST_PARTITION
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.runtime.status.checks import CHECKS, check_redis
from newsglobe_services.runtime.status.models import DictionaryStatus, ServiceStatus, Status
from newsglobe_services.runtime.status.replicas import read_heartbeats, summarise_service


def read_status(connection: Connection) -> Status:
    """Return the pipeline's state and problems. A server that does not answer is a problem, not an error."""
    with ThreadPoolExecutor(1, "redis-check") as beside:
        redis_problems = beside.submit(lambda: list(check_redis(connection)))
        status = _read_kafka(connection)
    status.problems[:0] = redis_problems.result()
    return status


def _read_kafka(connection: Connection) -> Status:
    status = Status()
    try:
        with sharing_clients(connection, as_of_now=True) as admin:
            status.services = _read_services(admin, connection)
            status.dictionaries = _read_dictionaries(connection)
            status.dead_letters = len(read_latest(connection, Topic.DEAD_LETTERS, DeadLetter))
            status.problems = [problem for check in CHECKS for problem in check(connection, status)]
    except KafkaError as error:
        status.problems = [f"Kafka at {connection.kafka} does not answer ({explain(error)})"]
    return status


def _read_services(admin: KafkaAdminClient, connection: Connection) -> list[ServiceStatus]:
    beats, now = read_heartbeats(connection), datetime.now(UTC)
    services = [summarise_service(name, beats, now) for name in SERVICES]
    for service in services:
        if SERVICES[service.name].labels:
            positions = group_positions(admin, connection, service.name)
            service.lag = sum(position.lag for position in positions.values())
    return services


def _read_dictionaries(connection: Connection) -> list[DictionaryStatus]:
    versions = ScoreVersions()
    with TopicReader(connection, Topic.SCORES, partitions=[MANIFEST_PARTITION]) as reader:
        versions.apply(reader.catch_up())
    manifests = [versions.latest(collection) for collection in versions.collections()]
    return [
        DictionaryStatus(
            version=manifest.name,
            age_seconds=(datetime.now(UTC) - manifest.published).total_seconds(),
            **manifest.model_dump(include={"collection", "day", "published", "names", "items"}),
        )
        for manifest in manifests
        if manifest
    ]
