"""A service's life: starting, waiting out outages, saying how it is, and stopping."""

import atexit
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal, TypeVar

import structlog
from kafka.errors import KafkaError
from prometheus_client import Gauge

from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.operations import Heartbeat
from newsglobe_services.runtime.probes import serve_probes
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.topics import ensure_topics

HEARTBEAT_SECONDS = 15
STUCK_SECONDS = 120
STOP_SECONDS = 9

LAG = Gauge("newsglobe_lag_records", "Records that this process has still to read.")
PAUSED = Gauge("newsglobe_paused", "1 while a flood of dead letters has paused this process.")

log = structlog.get_logger()
T = TypeVar("T")


class Stopping(BaseException):
    """Unwinds work that was waiting when the service was told to stop."""


class Health:
    def __init__(self, settings: Settings, service: str) -> None:
        self.service = service
        self.instance = f"{socket.gethostname()}-{os.getpid()}"
        self.stopping = threading.Event()
        self._settings = settings
        self._ready = False
        self._lag = 0
        self._last_beat = time.monotonic()
        self._holds: dict[int, tuple[Literal["waiting", "paused"], str]] = {}
        self._changed = threading.Event()

    def beat(self, ready: bool = True, lag: int = 0) -> None:
        """Says that the service's loop has turned."""
        self._last_beat, self._lag = time.monotonic(), lag
        LAG.set(lag)
        if ready != self._ready:
            self._ready = ready
            self._changed.set()

    @property
    def held(self) -> bool:
        """Whether the service stands still for a reason that a restart would not cure."""
        return bool(self._holds)

    def hold(self, state: Literal["waiting", "paused"], detail: str) -> None:
        if self._holds.get(threading.get_ident()) != (state, detail):
            log.warning(state, detail=detail)
            self._holds[threading.get_ident()] = (state, detail)
            self._changed.set()

    def release(self) -> None:
        if self._holds.pop(threading.get_ident(), None):
            log.info("carrying on")
            self._last_beat = time.monotonic()
            self._changed.set()

    def outwait(self, work: Callable[[], T], outages: tuple[type[Exception], ...] = (KafkaError,)) -> T:
        """Repeats `work` until no server is away."""
        try:
            while True:
                try:
                    return work()
                except outages as error:
                    server = "Kafka" if isinstance(error, KafkaError) else "Redis"
                    self.hold("waiting", f"{server}: {explain(error)[:400]}")
                    if self.stopping.wait(1):
                        raise Stopping from error
        finally:
            self.release()

    def spawn(self, work: Callable[[], object], name: str) -> threading.Thread:
        """Runs `work` beside the main loop. If it fails, the process ends, to be restarted."""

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

    def heartbeat(self) -> Heartbeat:
        beat = Heartbeat(
            service=self.service,
            instance=self.instance,
            sent=datetime.now(UTC),
            state="running",
            lag=self._lag,
        )
        if holds := sorted(self._holds.values()):
            beat.state, beat.detail = holds[0]
        elif time.monotonic() - self._last_beat > STUCK_SECONDS:
            beat.state = "stuck"
        elif not self._ready:
            beat.state = "starting"
        return beat

    def _send_heartbeats(self) -> None:
        # A heartbeat that is late is of no use, so this producer gives up soon.
        options = {"request_timeout_ms": 5000, "delivery_timeout_ms": 10_000, "enable_idempotence": False}
        producer = self.outwait(lambda: self._settings.producer(max_block_ms=5000, **options))
        topic, key = self._settings.topic(Topic.HEARTBEATS), f"{self.service}/{self.instance}".encode()
        while not self.stopping.is_set():
            self._changed.clear()
            with suppress(KafkaError):
                producer.send(topic, key=key, value=self.heartbeat().encode())
            self._changed.wait(HEARTBEAT_SECONDS)
        with suppress(KafkaError):
            producer.send(topic, key=key, value=None)
            producer.close(timeout=1)

    def _stop(self, *_: object) -> None:
        self.stopping.set()
        self._changed.set()
        # Whatever is unfinished by then is unacknowledged too, and will be done again.
        deadline = threading.Timer(STOP_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()


def start(settings: Settings, service: str) -> Health:
    """Serves the probes, waits for Kafka, makes the topics and starts the heartbeat."""
    health = Health(settings, service)
    PAUSED.set_function(lambda: health.heartbeat().state == "paused")
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, health._stop)
    if settings.health_port is not None:
        checks = {
            "/healthz": lambda: health.heartbeat().state != "stuck",
            "/readyz": lambda: health.heartbeat().state == "running" and not health.stopping.is_set(),
        }
        serve_probes(settings.health_host, settings.health_port, checks)
    health.outwait(lambda: ensure_topics(settings))
    heart = health.spawn(health._send_heartbeats, "heartbeat")
    atexit.register(lambda: heart.join(1.5 if health.stopping.is_set() else 0))
    return health
