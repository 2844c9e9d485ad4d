"""Turns records of the request topic into replies."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial

import structlog
from prometheus_client import Counter, Histogram
from pydantic import ValidationError

from newsglobe.client.events import EventFinder
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.image import busiest_collection, image_of
from newsglobe.imaging.selection.comparison import read_sides
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.images import MAX_ID_CHARACTERS, ImageReply, ImageRequest
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.fields import EventItems, WithEvents
from newsglobe_services.imaging.collection_indexes import CollectionIndexes
from newsglobe_services.imaging.projection import IndexProjection
from newsglobe_services.runtime.dead_letters import dead_letter
from newsglobe_services.runtime.projection import Offsets
from newsglobe_services.runtime.records import Outgoing
from newsglobe_services.runtime.retry import server_errors

# Both are within the time after which the runtime takes a worker for stalled.
_LONGEST_WORK_SECONDS = 50
_LONGEST_WAIT_SECONDS = 45
_SHORTEST_WAIT_SECONDS = 1
_MAX_REPLY_BYTES = 950_000
_LIMIT_FAULTS = {"less_than_equal", "string_too_long", "too_long"}

REPLIES = Counter("newsglobe_image_replies", "Replies sent, by outcome.", ["outcome"])
SECONDS = Histogram("newsglobe_image_seconds", "Time to compute an image.")

log = structlog.get_logger()


class ImageRequestHandler:
    """Answers each request from every item that was labelled before its turn came."""

    def __init__(
        self,
        projection: IndexProjection,
        end_offsets: Callable[[], Offsets],
        lexicon: Lexicon,
        events: EventFinder,
    ) -> None:
        self._projection, self._end_offsets, self._lexicon = projection, end_offsets, lexicon
        self._events = events

    def handle(self, records: list[KafkaRecord]) -> Iterator[Outgoing]:
        """Yield a reply to each request that has an id, and a dead letter for each that has none."""
        stop_at = time.time() + _LONGEST_WORK_SECONDS
        for record in records:
            if record.value is not None:
                yield from self._serve(record, stop_at)

    def _serve(self, record: KafkaRecord, stop_at: float) -> Iterator[Outgoing]:
        fields = _fields_of(record)
        try:
            is_object = bool(fields.keys() - {"id"})
            request = (
                ImageRequest.model_validate(fields) if is_object else ImageRequest.decode(record.value or b"")
            )
        except ValidationError as error:
            yield _reject(record, _usable_id(fields.get("id")), error)
            return
        try:
            reply = self._answer(request, record.sent, stop_at)
        except NoImageError as failure:
            reply = ImageReply(id=request.id, query=request.query, error=failure.error)
        except server_errors():
            raise
        except Exception as error:
            log.exception("an image failed", request=request.id)
            reply = ImageReply.refusal(request.id, "internal", explain(error)[:500], request.query)
            yield dead_letter("imaging", record, error)
        yield _send(reply)

    def _answer(self, request: ImageRequest, sent: float, stop_at: float) -> ImageReply:
        deadline = request.deadline.timestamp() if request.deadline else float("inf")

        def require_time() -> None:
            if time.time() >= deadline:
                raise NoImageError("expired", f"the request's deadline, {request.deadline}, has passed")

        def between_periods() -> None:
            require_time()
            if time.time() >= stop_at:
                raise NoImageError("limit", "these periods take too long: ask for fewer, or for fewer words")

        require_time()
        event_items = cache(partial(self._events.item_ids, request.collection))
        read_sides(request, WithEvents(None, event_items))  # A query that cannot be read need not wait.
        now = time.time()
        patience = max(min(sent, now) + _LONGEST_WAIT_SECONDS, now + _SHORTEST_WAIT_SECONDS)
        with (
            self._projection.caught_up(self._end_offsets(), min(deadline, patience)) as collections,
            SECONDS.time(),
        ):
            require_time()
            collection = _collection_for(collections, request, self._lexicon, event_items)
            reply = image_of(
                collections.indexes[collection], request, self._lexicon, between_periods, event_items
            )
        reply.collection = collection
        return reply


def _reject(record: KafkaRecord, request_id: str | None, error: ValidationError) -> Outgoing:
    """A client that gets a reply learns what was wrong, and the operator has nothing to do."""
    if not request_id:
        return dead_letter("imaging", record, error)
    is_limit = all(fault["type"] in _LIMIT_FAULTS for fault in error.errors())
    return _send(ImageReply.refusal(request_id, "limit" if is_limit else "bad_request", explain(error)))


def _collection_for(
    collections: CollectionIndexes, request: ImageRequest, lexicon: Lexicon, event_items: EventItems
) -> str:
    if request.collection and request.collection not in collections.indexes:
        names = ", ".join(sorted(collections.indexes)[:50]) or "none yet"
        raise NoImageError(
            "unknown_collection", f"there is no collection {request.collection}; there are: {names}"
        )
    if not collections.indexes:
        raise NoImageError("no_match", "no item has been labelled yet")
    return request.collection or busiest_collection(collections.indexes, request, lexicon, event_items)


def _fields_of(record: KafkaRecord) -> dict[str, object]:
    """What can be read of a request. The record's key stands in for a missing id."""
    fields = {}
    with suppress(ValueError, RecursionError):
        # Half of a surrogate pair, or a stray byte, is replaced and does not hide the id.
        body = json.loads((record.value or b"").decode("utf-8-sig", errors="replace"))
        if isinstance(body, dict):
            fields = json.loads(json.dumps(body, ensure_ascii=False).encode(errors="replace"))
    if fields.get("id") in (None, "") and record.key:
        fields["id"] = record.key.decode(errors="replace")
    return fields


def _usable_id(value: object) -> str | None:
    is_id = isinstance(value, str | int | float) and 0 < len(str(value)) <= 10 * MAX_ID_CHARACTERS
    return str(value) if is_id else None


def _send(reply: ImageReply) -> Outgoing:
    value = reply.encode()
    if len(value) > _MAX_REPLY_BYTES:
        message = f"the reply would take {len(value):,} bytes: ask for fewer words, examples or periods"
        return _send(ImageReply.refusal(reply.id, "limit", message, reply.query))
    REPLIES.labels(reply.error.code if reply.error else "words").inc()
    return Outgoing(Topic.IMAGE_REPLIES, reply.id.encode(), value)
