"""Every use of kafka-python's private parts and log lines.

tests/library/kafka/test_compat.py fails if an upgrade moves one of them.
"""

import logging
import re
import threading
import time
from collections.abc import Callable, Collection
from typing import Any, TypeVar, cast

from kafka.consumer import fetcher
from kafka.errors import KafkaConnectionError, KafkaTimeoutError
from kafka.record import MemoryRecords, default_records

from newsglobe.kafka.batches import checksum, make_readable

T = TypeVar("T")

_FAILURE = re.compile(r"Bootstrap (?:connection|attempt) to \S+ failed: (.*) \(backoff")
_TIME_OUT = re.compile(r"TimeoutError|TimedOutError")
# All that shows of a listener of another protocol. A refused login often shows no more: the broker hangs up
# right after its answer, and kafka-python drops the bytes that it reads together with the hang-up.
_HANG_UP = re.compile(r"socket disconnected|reset by peer|EOF occurred|Invalid frame length|IllegalSaslState")


class _Failures(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self.accounts: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        if (failure := _FAILURE.match(record.getMessage())) and not _TIME_OUT.search(failure[1]):
            self.accounts.add(failure[1])
        return logging.getLogger("kafka").isEnabledFor(record.levelno)


_failures = _Failures()
_log = logging.getLogger("kafka.net.manager")
_log.setLevel(logging.WARNING)
_log.addFilter(_failures)
# It would warn at every connection that signs in without TLS, as those to `up` do on loopback.
logging.getLogger("kafka.net.sasl.plain").setLevel(logging.ERROR)

fetcher.MemoryRecords = lambda fetched: MemoryRecords(make_readable(fetched))
# Its own checksum is in Python, and slow. The only quick one that it looks for is under the LGPL.
default_records.calc_crc32c = checksum


def fetch_all_or_none(consumer: Any) -> None:
    """Keep a consumer from starting a long wait on idle partitions while it has records of a busy one.

    The busy one's next records would have to sit out that wait.
    """
    fetchable = consumer._fetcher._fetchable_partitions
    consumer._fetcher._fetchable_partitions = lambda: (
        some if len(some := fetchable()) == len(consumer.assignment()) else []
    )


class Poller:
    """Polls a consumer. While its fetches are under way it only waits for them, at a tenth of the cost."""

    def __init__(self, consumer: Any) -> None:
        self._consumer, self._answered = consumer, threading.Event()
        self._answered.set()

    def poll(self, seconds: float) -> dict[Any, list[Any]] | None:
        """Return each partition's next records, or None if Kafka has not answered, so nothing has changed."""
        deadline = time.monotonic() + seconds
        if not must_rejoin(self._consumer) and not self._answered.wait(seconds):
            return None
        batches: dict[Any, list[Any]] = self._consumer.poll(max(deadline - time.monotonic(), 0) * 1000)
        self._watch_fetches()
        return batches

    def _watch_fetches(self) -> None:
        consumer, fetcher, answered = self._consumer, self._consumer._fetcher, threading.Event()
        for fetch in list(fetcher._fetch_futures):
            fetch.add_both(lambda _: answered.set())
        leaders = set(map(consumer._cluster.leader_for_partition, consumer.assignment()))
        is_fetching_all = leaders and leaders == fetcher._nodes_with_pending_fetch_requests
        if not is_fetching_all or fetcher._completed_fetches or fetcher._next_partition_records:
            answered.set()
        self._answered = answered

    def end_fetches(self) -> None:
        """Hang up on the fetches that are under way, which the next ones would have to wait for."""
        consumer = self._consumer

        async def hang_up() -> None:
            for node in list(consumer._fetcher._nodes_with_pending_fetch_requests):
                consumer._manager.close(node)

        if consumer._fetcher.in_flight_fetches():
            consumer._manager.run(hang_up)


def known_partitions(consumer: Any, topic: str) -> set[int]:
    """Return the partitions that a consumer has heard of. Its own method would ask Kafka if it knew none."""
    return consumer._cluster.partitions_for_topic(topic) or set()


def must_rejoin(consumer: Any) -> bool:
    """Return whether a consumer's group waits for its next poll."""
    return bool(consumer._coordinator.need_rejoin())


def connect(client: Callable[..., T], options: dict[str, Any]) -> T:
    """Make a client. If it cannot reach Kafka, the error says why, which kafka-python only logs."""
    _failures.accounts.clear()
    try:
        connected: Any = client(**options)
    except KafkaTimeoutError as error:
        cause = _cause(_failures.accounts.copy(), options["security_protocol"])
        raise KafkaConnectionError(f"{error.args[0]}: {cause}") from error
    # It does not hand this option on to its metadata, and so waits 100 ms before it asks about each topic.
    if backoff := options.get("retry_backoff_ms"):
        (getattr(connected, "_cluster", None) or connected._metadata).config["retry_backoff_ms"] = backoff
    return cast(T, connected)


def _cause(accounts: Collection[str], protocol: str) -> str:
    if not accounts:
        return "no answer"
    if telling := [account for account in accounts if not _HANG_UP.search(account)]:
        return max(telling, key=len)
    suspects = [f"its listener does not speak {protocol} (NEWSGLOBE_KAFKA_SECURITY_PROTOCOL)"]
    if protocol.startswith("SASL"):
        suspects.append("authentication fails (NEWSGLOBE_KAFKA_USERNAME and NEWSGLOBE_KAFKA_PASSWORD)")
    return f"the broker hung up, as it does when {' or '.join(suspects)}"
