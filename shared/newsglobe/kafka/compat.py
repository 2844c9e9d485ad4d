"""Every use of kafka-python's private parts and log lines.

tests/library/kafka/test_compat.py fails if an upgrade moves one of them.
"""

import logging
import re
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
