"""Waits out a server's absence."""

import sys
from collections.abc import Callable
from typing import TypeVar

from kafka.errors import KafkaError

from newsglobe.messages.base import explain
from newsglobe_services.runtime.process.health import Health, Stopping

T = TypeVar("T")


def server_errors() -> tuple[type[Exception], ...]:
    """Return the errors of Kafka and Redis. Redis's client is big, and most services never load it."""
    redis = sys.modules.get("redis.exceptions")
    return (KafkaError, redis.RedisError) if redis else (KafkaError,)


def retry_outages(
    health: Health,
    work: Callable[[], T],
    outages: tuple[type[Exception], ...] = (KafkaError,),
    subject: str | None = None,
) -> T:
    """Repeat `work` until it raises none of `outages`, and report the wait meanwhile.

    The report starts with `subject`, or else with the server's name.
    Raises `Stopping` if the service is told to stop first.
    """
    try:
        while True:
            try:
                return work()
            except outages as error:
                server = subject or ("Redis" if type(error).__module__.startswith("redis.") else "Kafka")
                health.hold("waiting", f"{server}: {explain(error)[:400]}")
            if health.stopping.wait(1):
                raise Stopping
    finally:
        health.release()
