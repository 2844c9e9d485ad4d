"""The whole of Newsglobe on one machine.

The servers' clients are imported only where they are needed: they take 20 MB, and would hold up the start.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from newsglobe.errors import InputError, SetupError
from newsglobe.feed_key import FeedKey
from newsglobe.kafka.running import RunningPipeline
from newsglobe.messages.base import explain
from newsglobe.reading.feeds.feed_list import read_feed_list
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.local import data_folder
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.ports import LOOPBACK, free_port, refusal
from newsglobe_services.local.servers.redis_server import RedisServer
from newsglobe_services.local.service_process import RUN_MODULE, ServiceProcess
from newsglobe_services.local.supervisor import Supervisor
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.web.settings import WebSettings

# The services share the cores, so a pool of threads in each only costs memory and idle time.
_SMALL_FOOTPRINT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}


class UpOptions(NamedTuple):
    """Holds the options of `newsglobe up`."""

    feeds: Path | None = None
    port: int | None = None
    kafka_port: int | None = None
    demo: bool = False
    is_open: bool = False


class Installation(NamedTuple):
    """Holds a started Newsglobe. Call `supervisor.check()` about once a second to keep it running."""

    running: RunningPipeline
    supervisor: Supervisor
    data: Path


@contextmanager
def started(options: UpOptions, say: Callable[[str], None]) -> Iterator[Installation]:
    """Yield once every service is ready, and end them all on the way out."""
    os.umask(0o077)
    data = WebSettings().data.absolute()
    with data_folder.claim(data):
        _unset_own_variables(data_folder.last_access(data))
        # Read again, now that nothing of an earlier run can stand in for the settings.
        settings = WebSettings()
        port = _require_free(options.port or settings.web_port, "--port")
        feeds = options.feeds or (Path(os.devnull) if options.demo else IngestSettings().feeds)
        if feeds:
            _check_feed_list(feeds, say)
        _check_named_servers(settings, options.kafka_port)
        kafka_port = options.kafka_port and _require_free(options.kafka_port, "--kafka-port")
        access = data_folder.renew_access(data, kafka_port)
        FeedKey.load_or_create(settings)

        servers: list[Child] = []
        if not settings.redis:
            servers.append(store := RedisServer(data, access.redis_port, access.redis_password))
            settings.redis = store.url
        if not settings.kafka:
            password = None if options.is_open else access.kafka_password
            servers.append(broker := KafkaServer(data, access.kafka_port, password=password))
            settings.kafka = broker.address
            settings.use_kafka_security(broker.client_security)
        generated_token = None if options.is_open else access.web_token
        running = RunningPipeline(
            pid=os.getpid(),
            kafka=settings.kafka,
            kafka_security=settings.kafka_security(),
            redis=settings.redis,
            prefix=settings.prefix,
            web=f"http://{LOOPBACK}:{port}",
            web_token=settings.web_token.get_secret_value() if settings.web_token else generated_token,
        )
        environment = {
            **_SMALL_FOOTPRINT,
            "NEWSGLOBE_METRICS_TOKEN": "" if options.is_open else running.web_token or "",
            **os.environ,
            **running.variables(),
            "NEWSGLOBE_DATA": str(data),
            "NEWSGLOBE_WEB_PORT": str(port),
            "NEWSGLOBE_FEEDS": str(feeds or ""),
        }
        with Supervisor(say) as supervisor:
            services = _services(data / "logs", environment)
            if any(isinstance(server, KafkaServer) and server.has_data for server in servers):
                from newsglobe_services.local.dead_consumers import dismiss_dead_consumers

                supervisor.start(servers)
                dismiss_dead_consumers(settings)
                supervisor.start(services)
            else:
                supervisor.start(servers, services)
            if options.demo:
                player = [*RUN_MODULE, f"{__package__}.demo_player"]
                supervisor.start([Child("demo", player, data / "logs/demo.log", environment)])
            data_folder.announce(data, running)
            yield Installation(running, supervisor, data)


def _services(logs: Path, environment: dict[str, str]) -> list[Child]:
    return [
        ServiceProcess(name, logs / f"{name}.log", environment, spec.niceness)
        for name, spec in SERVICES.items()
    ]


def _unset_own_variables(access: data_folder.ServerAccess) -> None:
    """After `eval "$(newsglobe env)"`, the shell names this folder's own servers, which `up` must start."""
    variables = os.environ
    is_own_kafka = variables.get("NEWSGLOBE_KAFKA") == f"{LOOPBACK}:{access.kafka_port}"
    if is_own_kafka or variables.get("NEWSGLOBE_KAFKA_PASSWORD") == access.kafka_password:
        for name in [name for name in variables if name.startswith("NEWSGLOBE_KAFKA")]:
            del variables[name]
    if access.redis_password in variables.get("NEWSGLOBE_REDIS", ""):
        del variables["NEWSGLOBE_REDIS"]
    if variables.get("NEWSGLOBE_WEB_TOKEN") == access.web_token:
        del variables["NEWSGLOBE_WEB_TOKEN"]


def _require_free(port: int, option: str) -> int:
    if reason := refusal(port):
        raise SetupError(f"port {port} cannot be used ({reason}): choose another with {option}")
    return free_port(port)


def _check_feed_list(feeds: Path, say: Callable[[str], None]) -> None:
    if feeds.is_fifo():
        raise InputError(f"{feeds} is a pipe, but ingest reads the feed list at each start: give a file")
    for fault in read_feed_list(feeds).faults:
        say(f"Skipping {fault}")


def _check_named_servers(settings: WebSettings, kafka_port: int | None) -> None:
    """Services would wait for ever for a server whose address or password is mistyped."""
    if settings.kafka:
        from kafka.errors import KafkaError

        from newsglobe_services.runtime.topics import ensure_topics

        if kafka_port:
            raise SetupError("--kafka-port is for a Kafka that `up` starts, but NEWSGLOBE_KAFKA is set")
        try:
            ensure_topics(settings)
        except KafkaError as error:
            raise SetupError(
                f"the Kafka in NEWSGLOBE_KAFKA ({settings.kafka}) cannot be used: {explain(error)}"
            ) from error
    elif settings.kafka_security_protocol != "PLAINTEXT":
        raise SetupError("NEWSGLOBE_KAFKA_SECURITY_PROTOCOL is for the Kafka in NEWSGLOBE_KAFKA: set both")
    if settings.redis:
        from redis import RedisError

        from newsglobe_services.runtime.redis_keys import connect_redis

        try:
            with connect_redis(settings) as client:
                client.ping()
        except RedisError as error:
            raise SetupError(f"the Redis in NEWSGLOBE_REDIS cannot be used: {explain(error)}") from error
