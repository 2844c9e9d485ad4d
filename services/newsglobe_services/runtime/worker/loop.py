"""The one processing loop.

A batch is handled, its output delivered, and only then is it acknowledged.
"""

import asyncio
import gc
import math
import os
import sys
import time
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast

import faust
import structlog
import uvloop
from aiokafka.errors import KafkaError as DeliveryError
from aiokafka.errors import MessageSizeTooLargeError
from faust.exceptions import ProducerSendError
from prometheus_client import Counter, Histogram

from newsglobe.errors import InputError, SetupError
from newsglobe.kafka.clients import ssl_context
from newsglobe.kafka.record import UNREADABLE_HEADER, KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.dead_letters import FloodGuard, dead_letter, isolate
from newsglobe_services.runtime.process.health import Health, Stopping
from newsglobe_services.runtime.process.lifecycle import spawn
from newsglobe_services.runtime.records import Batching, Handler, Outgoing
from newsglobe_services.runtime.retry import retry_outages, server_errors
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.worker.aiokafka_compat import BUNDLED
from newsglobe_services.runtime.worker.backlog import Backlog
from newsglobe_services.runtime.worker.faust_compat import FaustApp, NoTables
from newsglobe_services.runtime.worker.progress import watch_progress

_MAX_RECORD_BYTES = 1_000_000
_COMMIT_PAUSE_SECONDS = 0.5
_FETCH_PAUSE_SECONDS = 0.03

CONSUMED = Counter("newsglobe_records_consumed", "Records handled and acknowledged.")
PRODUCED = Counter("newsglobe_records_produced", "Records delivered.")
LATENCY = Histogram("newsglobe_latency_seconds", "From the sending of a batch's oldest record to its end.")

log = structlog.get_logger()


def _create_app(settings: Settings, service: str, buffered: int) -> FaustApp:
    options: dict[str, Any] = {
        "broker": [f"kafka://{address}" for address in settings.brokers],
        "broker_credentials": _credentials(settings),
        # The worker commits when it has something to commit.
        "broker_commit_interval": 2_000_000,
        "broker_heartbeat_interval": 3.0,
        "broker_session_timeout": 7.0,
        "broker_request_timeout": 20.0,
        "broker_rebalance_timeout": 15.0,
        # The fetcher rests while a service waits; `watch_progress` is what finds a dead one.
        "broker_max_poll_interval": 2_000_000,
        "broker_commit_livelock_soft_timeout": 2_000_000,
        "broker_max_poll_records": 2000,
        "consumer_auto_offset_reset": "earliest",
        # Partitions that an operator adds are noticed within this time.
        "consumer_metadata_max_age_ms": 15_000,
        "producer_metadata_max_age_ms": 15_000,
        "cython_optimizations": True,
        "key_serializer": "raw",
        "value_serializer": "raw",
        "producer_acks": -1,
        "producer_linger": 0.005,
        "producer_max_batch_size": 256 * 1024,
        "producer_max_request_size": 1024 * 1024,
        "producer_request_timeout": 20.0,
        "stream_processing_timeout": 2_000_000,
        "stream_buffer_maxsize": buffered,
        # A rebalance does not wait for the batch in hand: at worst it is handled twice.
        "stream_wait_empty": False,
        "TableManager": NoTables,
        "table_standby_replicas": 0,
        "topic_allow_declare": False,
        "topic_disable_leader": True,
        "web_enabled": False,
    }
    return FaustApp(settings.group(service), **options)


def _credentials(settings: Settings) -> Any:
    # Beside SASL credentials, an app-level SSL context would be ignored.
    context = ssl_context(settings)
    if settings.kafka_password:
        return faust.SASLCredentials(
            username=settings.kafka_username,
            password=settings.kafka_password.get_secret_value(),
            mechanism=settings.kafka_sasl_mechanism,
            ssl_context=context,
        )
    return faust.SSLCredentials(context) if context else None


class Worker:
    """Feeds a handler with batches from the service's inputs, and acknowledges them in order."""

    def __init__(
        self,
        settings: Settings,
        health: Health,
        handle: Handler,
        batching: Batching,
        backlog: Backlog | None = None,
    ) -> None:
        self._settings, self._health, self._handle, self._batching = settings, health, handle, batching
        self._names = {topic: settings.topic(topic) for topic in Topic}
        self._flood = FloodGuard(settings, health)
        self._thread = ThreadPoolExecutor(1, "handler")
        self._arrived: asyncio.Queue[faust.EventT[Any]] = asyncio.Queue(batching.records // batching.bundle)
        self._in_hand, self._committing, self._uncommitted = asyncio.Lock(), asyncio.Lock(), asyncio.Event()
        self._backlog, self._is_working_off = backlog, False
        self._set_aside: dict[int, int] = {}
        self._unacknowledged: dict[int, deque[faust.EventT[Any]]] = defaultdict(deque)
        self._app = _create_app(settings, health.service, self._arrived.maxsize)
        source = self._app.topic(
            *(self._names[topic] for topic in SERVICES[health.service].inputs), allow_empty=True
        )
        self._app.agent(source, name="collect")(self._collect)

    async def serve(self) -> None:
        """Work until the service is told to stop. A failure ends the process."""
        # Faust tries a server only once at start; a failure here ends the process.
        await self._app.start()
        spawn(lambda: watch_progress(self._settings, self._health, self._expected_to_move), "progress")
        tasks = [
            asyncio.create_task(self._process()),
            asyncio.create_task(self._keep_committing()),
            asyncio.create_task(self._app.wait_until_stopped()),
            asyncio.create_task(self._app.wait_until_crashed()),
            asyncio.create_task(asyncio.to_thread(self._health.stopping.wait)),
        ]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not self._health.stopping.is_set():
            log.error("the worker failed", exc_info=done.pop().exception() or self._app.crash_reason)
            os._exit(1)
        # In Faust, a commit that meets one under way only waits for that.
        async with self._in_hand, self._committing:
            await self._app.consumer.commit()
            await self._app.stop()

    def _assignment(self) -> set[tuple[str, int]] | None:
        """None until the group has settled."""
        consumer: Any = self._app.consumer
        settled = self._app.consumer_generation_id and not self._app.rebalancing
        return set(consumer.assignment()) if settled else None

    def _expected_to_move(self) -> set[tuple[str, int]] | None:
        """A partition stands still for a reason while one of its records is set aside."""
        mine = self._assignment()
        return mine and {place for place in mine if place[1] not in self._set_aside}

    async def _collect(self, stream: Any) -> None:
        # `noack_take` would wake on a timer; with a queue, an idle worker sleeps.
        stream = stream.noack()
        self._app.hand_over_directly(stream, self._batching.bundle, before_fetch=self._spare_handler)
        async for event in stream.events():
            await self._arrived.put(event)

    async def _spare_handler(self) -> None:
        """Many small fetches would keep taking the interpreter from the handler, and slow it severalfold."""
        if self._in_hand.locked():
            await asyncio.sleep(_FETCH_PAUSE_SECONDS)

    async def _process(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            # While records are set aside there is work to look for, even if nothing arrives.
            events = [] if self._set_aside else [await self._arrived.get()]
            if self._batching.wait_seconds and not self._arrived.full() and not self._is_working_off:
                await asyncio.sleep(self._batching.wait_seconds)
            while len(events) < self._arrived.maxsize and not self._arrived.empty():
                events.append(self._arrived.get_nowait())
            try:
                async with self._in_hand:
                    letters = await loop.run_in_executor(self._thread, self._handle_batch, events, loop)
                    self._acknowledge(events)
                if letters:
                    self._flood.count(letters)
                    await loop.run_in_executor(self._thread, self._flood.wait_if_flooded)
            except Stopping:
                return

    async def _keep_committing(self) -> None:
        """The first commit after a pause goes out at once, since `forget` waits for it."""
        while await self._uncommitted.wait():
            self._uncommitted.clear()
            async with self._committing:
                await self._app.consumer.commit()
            await asyncio.sleep(_COMMIT_PAUSE_SECONDS)

    def _acknowledge(self, events: list[faust.EventT[Any]]) -> None:
        """In the order of each partition, up to the first record that is set aside."""
        for event in events:
            self._unacknowledged[event.message.partition].append(event)
        for partition, waiting in self._unacknowledged.items():
            while waiting and waiting[0].message.offset < self._set_aside.get(partition, math.inf):
                waiting.popleft().ack()
                self._uncommitted.set()

    def _resume(self, backlog: Backlog) -> list[Outgoing]:
        mine = self._assignment()
        partitions = None if mine is None else {partition for _, partition in mine}
        for lost in self._unacknowledged.keys() - partitions if partitions is not None else ():
            del self._unacknowledged[lost]
        outputs = retry_outages(self._health, lambda: backlog.resume(partitions), server_errors())
        self._set_aside, self._is_working_off = backlog.first_offsets(), bool(outputs)
        return outputs

    def _handle_batch(self, events: list[faust.EventT[Any]], loop: asyncio.AbstractEventLoop) -> int:
        """Returns once Kafka has the batch's output, with the number of dead letters in it."""
        # They are taken out of their bundles, which may wait long to be acknowledged.
        records = [record for event in events for record in cast(Any, event.message.headers).pop(BUNDLED)]
        outputs, failures = retry_outages(
            self._health, lambda: isolate(self._handle_checked, records), server_errors()
        )
        outputs += [dead_letter(self._health.service, record, error) for record, error in failures]
        letters = self._send(outputs, loop)
        CONSUMED.inc(len(records))
        if records:
            LATENCY.observe(time.time() - min(record.sent for record in records))
        # Only now, or what was not set aside would wait for what was.
        return letters + self._send(self._resume(self._backlog), loop) if self._backlog else letters

    def _send(self, outputs: list[Outgoing], loop: asyncio.AbstractEventLoop) -> int:
        """Returns once Kafka has the records, with the number of dead letters among them."""
        if outputs:
            retry_outages(
                self._health,
                lambda: asyncio.run_coroutine_threadsafe(self._deliver(outputs), loop).result(),
                (DeliveryError, ProducerSendError),
            )
        PRODUCED.inc(len(outputs))
        return sum(output.topic is Topic.DEAD_LETTERS for output in outputs)

    def _handle_checked(self, records: list[KafkaRecord]) -> list[Outgoing]:
        for record in records:
            if record.value == b"" and (reason := dict(record.headers).get(UNREADABLE_HEADER)):
                raise InputError(reason.decode(errors="replace"))
        outputs = list(self._handle(records))
        for output in outputs:
            if (size := len(output.key or b"") + len(output.value or b"")) > _MAX_RECORD_BYTES:
                raise InputError(f"its result takes {size:,} bytes, more than a broker accepts")
        return outputs

    async def _deliver(self, outputs: list[Outgoing]) -> None:
        deliveries = []
        try:
            for topic, key, value, partition in outputs:
                name = self._names[topic]
                if partition is not None:
                    # The input may have been given more partitions than the output has.
                    partition %= await self._app.count_partitions(name)
                deliveries.append(await self._app.producer.send(name, key, value, partition, None, None))
            for delivery in deliveries:
                await delivery
        except MessageSizeTooLargeError as error:
            raise SetupError(
                "Kafka refuses records of 1 MB: raise max.message.bytes on our topics"
            ) from error


def run_worker(
    settings: Settings, health: Health, handle: Handler, batching: Batching, backlog: Backlog | None = None
) -> None:
    """Feed `handle` until the service is told to stop. It is always called on the same thread."""

    async def serve() -> None:
        await Worker(settings, health, handle, batching, backlog).serve()

    if SERVICES[health.service].is_urgent:
        # A record passes through several threads, and at each would wait 5 ms for one that is busy.
        sys.setswitchinterval(0.0005)
        # The collector stops all threads, so it gets few objects at a time, and none of those loaded so far.
        gc.freeze()
        gc.set_threshold(30_000, 2, 100)
    # Not `asyncio.run`, which waits on tasks that Faust never ends.
    loop = uvloop.new_event_loop()
    asyncio.set_event_loop(loop)
    try:
        loop.run_until_complete(serve())
    except Exception:
        log.exception("the worker failed")
        os._exit(1)
    loop.set_exception_handler(lambda *_: None)
