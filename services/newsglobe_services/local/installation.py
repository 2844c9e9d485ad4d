"""The whole of Newsglobe on one machine."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from kafka.errors import KafkaError
from redis import RedisError

from newsglobe.errors import NewsglobeError
from newsglobe.kafka.running import Running
from newsglobe.messages.base import explain
from newsglobe.reading.feeds.feed_list import read_feed_list
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.local import data_folder
from newsglobe_services.local.dead_consumers import dismiss_dead_consumers
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.ports import LOOPBACK, free_port, refusal
from newsglobe_services.local.servers.redis_server import RedisServer
from newsglobe_services.local.service_process import RUN_MODULE, ServiceProcess
from newsglobe_services.local.supervisor import Supervisor
from newsglobe_services.runtime.redis_keys import connect_redis
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.runtime.topics import ensure_topics
from newsglobe_services.web.settings import WebSettings

# Six processes share the cores, so a pool of threads in each only costs memory and idle time.
_SMALL_FOOTPRINT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}


class Installation(NamedTuple):
    running: Running
    supervisor: Supervisor
    data: Path


@contextmanager
def started(
    feeds: Path | None, port: int | None, kafka_port: int | None, demo: bool, say: Callable[[str], None]
) -> Iterator[Installation]:
    """Yields once every service is ready, and ends them all on the way out."""
    os.umask(0o077)
    data = WebSettings().data.absolute()
    with data_folder.claim(data):
        # Read again, now that no earlier run's note can stand in for the settings.
        settings = WebSettings()
        port = _require_free(port or settings.web_port, "--port")
        feeds = feeds or (Path(os.devnull) if demo else IngestSettings().feeds)
        if feeds:
            _check_feed_list(feeds, say)
        _check_named_servers(settings, kafka_port)
        kept = data_folder.addresses(data, kafka_port and _require_free(kafka_port, "--kafka-port"))

        servers: list[Child] = []
        if not settings.redis:
            servers.append(store := RedisServer(data, kept.redis_port, kept.redis_password))
            settings.redis = store.url
        if not settings.kafka:
            servers.append(broker := KafkaServer(data, kept.kafka_port))
            settings.kafka = broker.address
        environment = {
            **_SMALL_FOOTPRINT,
            **os.environ,
            "NEWSGLOBE_DATA": str(data),
            "NEWSGLOBE_KAFKA": settings.kafka,
            "NEWSGLOBE_REDIS": settings.redis,
            "NEWSGLOBE_WEB_PORT": str(port),
            "NEWSGLOBE_FEEDS": str(feeds or ""),
        }
        logs = data / "logs"
        services: list[Child] = [ServiceProcess(name, logs / f"{name}.log", environment) for name in SERVICES]
        if demo:
            player = [*RUN_MODULE, f"{__package__}.demo_player"]
            services.append(Child("demo", player, logs / "demo.log", environment))
        running = Running(
            pid=os.getpid(),
            kafka=settings.kafka,
            redis=settings.redis,
            prefix=settings.prefix,
            web=f"http://{LOOPBACK}:{port}",
        )
        with Supervisor(say) as supervisor:
            supervisor.start(servers)
            if any(isinstance(server, KafkaServer) for server in servers):
                dismiss_dead_consumers(settings)
            supervisor.start(services)
            data_folder.announce(data, running)
            yield Installation(running, supervisor, data)


def _require_free(port: int, option: str) -> int:
    if reason := refusal(port):
        raise NewsglobeError(f"port {port} cannot be used ({reason}): choose another with {option}")
    return free_port(port)


def _check_feed_list(feeds: Path, say: Callable[[str], None]) -> None:
    if feeds.is_fifo():
        raise NewsglobeError(f"{feeds} is a pipe, but ingest reads the feed list at each start: give a file")
    for fault in read_feed_list(feeds).faults:
        say(f"Skipping {fault}")


def _check_named_servers(settings: WebSettings, kafka_port: int | None) -> None:
    """Services would wait for ever for a server whose address or password is mistyped."""
    if settings.kafka:
        if kafka_port:
            raise NewsglobeError("--kafka-port is for a Kafka that `up` starts, but NEWSGLOBE_KAFKA is set")
        try:
            ensure_topics(settings)
        except KafkaError as error:
            raise NewsglobeError(
                f"the Kafka in NEWSGLOBE_KAFKA ({settings.kafka}) cannot be used: {explain(error)}"
            ) from error
    elif settings.kafka_security_protocol != "PLAINTEXT":
        raise NewsglobeError(
            "NEWSGLOBE_KAFKA_SECURITY_PROTOCOL is for the Kafka in NEWSGLOBE_KAFKA: set both"
        )
    if settings.redis:
        try:
            with connect_redis(settings) as client:
                client.ping()
        except RedisError as error:
            raise NewsglobeError(f"the Redis in NEWSGLOBE_REDIS cannot be used: {explain(error)}") from error
