"""A real Kafka and Redis for the tests."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.local.servers.programs import KAFKA_VERSION, REDIS_VERSION
from newsglobe_services.local.servers.redis_server import RedisServer

# Tests of compaction and retention should not wait long for the broker's chores.
_EAGER = {
    "log.cleaner.backoff.ms": 500,
    "log.retention.check.interval.ms": 1000,
    "log.initial.task.delay.ms": 1000,
    "log.segment.delete.delay.ms": 500,
    # No test cuts the power, so none need wait for the disk.
    "log.flush.interval.messages": 2**62,
}


class Servers(NamedTuple):
    kafka: str
    redis: str


@contextmanager
def started_servers(home: Path) -> Iterator[Servers]:
    """Those that NEWSGLOBE_TEST_KAFKA and NEWSGLOBE_TEST_REDIS name, else containers, else local ones."""
    named = os.environ.get("NEWSGLOBE_TEST_KAFKA"), os.environ.get("NEWSGLOBE_TEST_REDIS")
    if all(named):
        yield Servers(*named)
    elif _docker_answers():
        yield from _containers()
    else:
        with KafkaServer(home, overrides=_EAGER) as kafka, RedisServer(home) as redis:
            yield Servers(kafka.address, redis.url)


def _docker_answers() -> bool:
    import docker

    try:
        with closing(docker.from_env(timeout=5)) as engine:
            return engine.ping()
    except (docker.errors.DockerException, OSError):
        return False


def _containers() -> Iterator[Servers]:
    """The images and the broker's settings are those of docker-compose.yml, without its passwords."""
    from testcontainers.community.redis import RedisContainer
    from testcontainers.core.container import DockerContainer
    from testcontainers.core.wait_strategies import LogMessageWaitStrategy

    port = free_port()
    kafka = (
        DockerContainer(f"apache/kafka:{KAFKA_VERSION}")
        .with_env_file(Path(__file__).parent.parent / "k8s/trial/kafka.env")
        .with_env("KAFKA_LISTENERS", "INTERNAL://:19092,HOST://:9092,CONTROLLER://127.0.0.1:9093")
        .with_env("KAFKA_ADVERTISED_LISTENERS", f"INTERNAL://127.0.0.1:19092,HOST://127.0.0.1:{port}")
        .with_env(
            "KAFKA_LISTENER_SECURITY_PROTOCOL_MAP", "INTERNAL:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT"
        )
        .with_bind_ports(9092, port)
        .waiting_for(LogMessageWaitStrategy("Kafka Server started"))
    )
    for key, value in _EAGER.items():
        kafka.with_env(f"KAFKA_{key.upper().replace('.', '_')}", str(value))
    with kafka, RedisContainer(f"redis:{REDIS_VERSION}") as redis:
        address = f"{redis.get_container_host_ip()}:{redis.get_exposed_port(redis.port)}"
        yield Servers(f"127.0.0.1:{port}", f"redis://{address}/0")
