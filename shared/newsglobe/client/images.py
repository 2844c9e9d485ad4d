"""Sends image requests, and matches the replies to them by id."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from kafka.errors import KafkaError

from newsglobe.errors import UnavailableError
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.images import ImageReply, ImageRequest

DEFAULT_WAIT = timedelta(seconds=60)
# A worker that reaches the deadline says why, and that reply is worth a moment more.
_GRACE_SECONDS = 1


class ImageExchange:
    """Holds one connection for image requests and replies, which any number of threads may share."""

    def __init__(self, connection: Connection) -> None:
        self._topic = connection.topic(Topic.IMAGE_REQUESTS)
        self._replies = TopicReader(connection, Topic.IMAGE_REPLIES, follow=True, from_end=True)
        # An idempotent producer can fail for good once an outage outlasts a request. A repeat does no harm.
        self._producer = open_producer(
            connection, linger_ms=0, delivery_timeout_ms=60_000, max_block_ms=5000, enable_idempotence=False
        )
        self._waiting: dict[bytes, Future[ImageReply]] = {}
        self._closed = threading.Event()
        threading.Thread(target=self._listen, name="image-replies", daemon=True).start()

    def ask(self, request: ImageRequest) -> ImageReply:
        """Return the request's reply, or raise `UnavailableError` if none comes by its deadline."""
        now, key = datetime.now(UTC), request.id.encode()
        deadline = request.deadline or now + DEFAULT_WAIT
        seconds = max((deadline - now).total_seconds(), 0)
        reply = self._waiting.setdefault(key, Future())
        try:
            value = request.model_copy(update={"deadline": deadline}).encode()
            self._producer.send(self._topic, key=key, value=value).add_errback(self._give_up, key)
            return reply.result(seconds + _GRACE_SECONDS)
        except TimeoutError:
            raise UnavailableError(
                f"no imaging service answered within {seconds:.0f} s; see `newsglobe status`"
            ) from None
        finally:
            self._waiting.pop(key, None)

    def close(self) -> None:
        """Disconnect from Kafka."""
        self._closed.set()
        self._producer.close(timeout=1)

    def _give_up(self, key: bytes, error: Exception) -> None:
        if waiting := self._waiting.pop(key, None):
            waiting.set_exception(UnavailableError(f"Kafka did not take the request ({explain(error)})"))

    def _listen(self) -> None:
        with self._replies:
            while not self._closed.is_set():
                with suppress(KafkaError):
                    for record in self._replies.poll(3):
                        waiting = self._waiting.pop(record.key or b"", None)
                        if waiting and (reply := decode_or_skip(ImageReply, record)):
                            waiting.set_result(reply)
