"""Waits out a server's absence."""

import sys
from collections.abc import Callable
from typing import TypeVar

from kafka.errors import KafkaError
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_fixed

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

    def report(attempt: RetryCallState) -> None:
        if attempt.outcome and isinstance(error := attempt.outcome.exception(), Exception):
            server = subject or ("Redis" if type(error).__module__.startswith("redis.") else "Kafka")
            health.hold("waiting", f"{server}: {explain(error)[:400]}")

    def sleep(seconds: float) -> None:
        if health.stopping.wait(seconds):
            raise Stopping

    retry = retry_if_exception_type(outages)
    try:
        return Retrying(retry=retry, wait=wait_fixed(1), before_sleep=report, sleep=sleep)(work)
    finally:
        health.release()
