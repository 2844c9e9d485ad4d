"""Says why a client could not reach Kafka, which kafka-python only logs before it raises a bare time-out."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from kafka.errors import KafkaConnectionError, KafkaTimeoutError

T = TypeVar("T")


class _LastRefusal(logging.Filter):
    cause = ""

    def filter(self, record: logging.LogRecord) -> bool:
        if str(record.msg).startswith("Bootstrap connection to") and isinstance(record.args, tuple):
            # Some attempts end in a mere disconnection or time-out; the longest account names the cause.
            self.cause = max(self.cause, str(record.args[1]), key=len)
        return logging.getLogger("kafka").isEnabledFor(record.levelno)


_refusal = _LastRefusal()
_log = logging.getLogger("kafka.net.manager")
_log.setLevel(logging.WARNING)
_log.addFilter(_refusal)


def connect(client: Callable[..., T], options: dict[str, Any]) -> T:
    _refusal.cause = ""
    try:
        return client(**options)
    except KafkaTimeoutError as error:
        raise KafkaConnectionError(f"{error.args[0]}: {_refusal.cause or 'no answer'}") from error
