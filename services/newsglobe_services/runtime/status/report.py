"""Reads how the whole pipeline is."""

from datetime import UTC, datetime

from kafka.errors import KafkaError

from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.connection import Connection
from newsglobe.messages.base import explain
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.runtime.status.checks import CHECKS, check_redis
from newsglobe_services.runtime.status.models import DictionaryStatus, ServiceStatus, Status
from newsglobe_services.runtime.status.replicas import read_heartbeats, summarise_service


def read_status(connection: Connection) -> Status:
    """Return the pipeline's state and problems. A server that does not answer is a problem, not an error."""
    status = Status()
    try:
        status.services, status.dictionaries = _read_services(connection), _read_dictionaries(connection)
        status.dead_letters = len(read_dead_letters(connection))
        status.problems = [problem for check in CHECKS for problem in check(connection, status)]
    except KafkaError as error:
        status.problems = [f"Kafka at {connection.kafka} does not answer ({explain(error)})"]
    status.problems[:0] = check_redis(connection)
    return status


def _read_services(connection: Connection) -> list[ServiceStatus]:
    beats, now = read_heartbeats(connection), datetime.now(UTC)
    services = [summarise_service(name, beats, now) for name in SERVICES]
    with open_admin(connection) as admin:
        for service in services:
            if SERVICES[service.name].labels:
                positions = group_positions(admin, connection, service.name)
                service.lag = sum(position.lag for position in positions.values())
    return services


def _read_dictionaries(connection: Connection) -> list[DictionaryStatus]:
    with ScoreReader(connection) as reader:
        manifests = [reader.versions.latest(collection) for collection in reader.versions.collections()]
    return [
        DictionaryStatus(
            version=manifest.name,
            age_seconds=(datetime.now(UTC) - manifest.published).total_seconds(),
            **manifest.model_dump(include={"collection", "day", "published", "names", "items"}),
        )
        for manifest in manifests
        if manifest
    ]
