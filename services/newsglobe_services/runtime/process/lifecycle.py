"""Starts a service's process, runs its background threads, and stops it on a signal."""

import atexit
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress

import structlog
from kafka.errors import KafkaError

from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.topics import Topic
from newsglobe.messages.operations import HEARTBEAT_SECONDS
from newsglobe_services.runtime.process.health import LAG, PAUSED, Health, Stopping
from newsglobe_services.runtime.process.probes import serve_probes
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics

STOP_SECONDS = 9

log = structlog.get_logger()


def start_service(settings: Settings, service: str, can_answer: Callable[[], bool] | None = None) -> Health:
    """Serve the probes, wait for Kafka, make the topics and start the heartbeat.

    A process is not ready while it waits for a server, unless `can_answer` says that it is still of use.
    Raises `SetupError` if a server refuses what the service needs.
    """
    health = Health(service)
    if SERVICES[service].inputs:
        health.beat(ready=False)  # Until its worker has joined the group.
    LAG.set_function(lambda: health.heartbeat().lag)
    PAUSED.set_function(lambda: health.heartbeat().state == "paused")
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: _stop(health))
    if settings.health_port is not None:
        is_useful = can_answer or (lambda: health.heartbeat().state == "running")
        checks = {
            "/healthz": lambda: health.heartbeat().state != "stuck",
            "/startupz": lambda: health.heartbeat().state in ("running", "paused"),
            "/readyz": lambda: health.ready and is_useful() and not health.stopping.is_set(),
        }
        serve_probes(settings.health_host, settings.health_port, checks, settings.metrics_token)
    retry_outages(health, lambda: ensure_topics(settings))
    heart = spawn(lambda: _send_heartbeats(settings, health), "heartbeat")
    atexit.register(lambda: heart.join(1.5 if health.stopping.is_set() else 0))
    return health


def spawn(work: Callable[[], object], name: str) -> threading.Thread:
    """Run `work` beside the main loop. If it fails, the process ends, to be restarted."""

    def guarded() -> None:
        try:
            work()
        except Stopping:
            pass
        except Exception:
            log.exception("a background task failed", task=name)
            os._exit(1)

    thread = threading.Thread(target=guarded, name=name, daemon=True)
    thread.start()
    return thread


def _send_heartbeats(settings: Settings, health: Health) -> None:
    # A heartbeat that is late is of no use, so this producer gives up soon.
    options = {"request_timeout_ms": 5000, "delivery_timeout_ms": 10_000, "enable_idempotence": False}
    producer = retry_outages(health, lambda: open_producer(settings, max_block_ms=5000, **options))
    # A restarted container has its predecessor's name and process id, and must not hide that one's crash.
    key = f"{health.service}/{health.instance}/{health.started.timestamp()}".encode()
    topic = settings.topic(Topic.HEARTBEATS)
    while not health.stopping.is_set():
        health.changed.clear()
        with suppress(KafkaError):
            producer.send(topic, key=key, value=health.heartbeat().encode())
        health.changed.wait(HEARTBEAT_SECONDS)
    with suppress(KafkaError):
        producer.send(topic, key=key, value=None)
        producer.close(timeout=1)


def _stop(health: Health) -> None:
    health.stopping.set()
    health.changed.set()
    # Whatever is unfinished by then is unacknowledged too, and will be done again.
    deadline = threading.Timer(STOP_SECONDS, os._exit, [0])
    deadline.daemon = True
    deadline.start()
