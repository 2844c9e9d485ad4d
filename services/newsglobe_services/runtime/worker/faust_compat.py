"""Every use of Faust's private parts. tests/services/runtime/test_compat.py fails if one of them moves."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import faust
from faust.tables import TableManager
from faust.transport.drivers import aiokafka as driver
from mode import Service

from newsglobe_services.runtime.worker.aiokafka_compat import (
    bundles_of,
    has_records,
    read_committed_only,
    wait_long,
)


class _ConsumerThread(driver.AIOKafkaConsumerThread):
    logger = logging.getLogger("faust")

    def _create_worker_consumer(self, transport: Any) -> Any:
        """Faust skips aborted transactions only in its exactly-once mode."""
        return wait_long(read_committed_only(super()._create_worker_consumer(transport)))

    async def _fetch_records(self, consumer: Any, *args: Any, **options: Any) -> Any:
        """Faust would come back for records every second."""
        if self.consumer.flow_active and not await has_records(consumer):
            return {}
        return await super()._fetch_records(consumer, *args, **options)

    @Service.task
    async def _thread_keepalive(self) -> None:
        """The group's heartbeats wake this thread often enough."""

    async def _keepalive2(self) -> None:
        """So does a timer of Faust's own for the main thread."""


class _Consumer(driver.Consumer):
    logger = logging.getLogger("faust")
    inbox: asyncio.Queue[Any] | None = None
    before_fetch: Callable[[], Awaitable[None]] | None = None
    bundle = 1

    def _new_consumer_thread(self) -> _ConsumerThread:
        return _ConsumerThread(self, loop=self.loop, beacon=self.beacon)

    def _new_offset(self, tp: Any) -> int | None:
        """The worker acknowledges in order, so everything up to its last record can be committed.

        Faust would pass only one gap in the offsets at each commit, and every transaction leaves a gap.
        """
        last = max(self._acked[tp], default=None)
        self._acked[tp].clear()
        self._acked_index[tp].clear()
        return None if last is None else last + 1

    async def _add_gap(self, tp: Any, offset_from: int, offset_to: int) -> None:
        """Gaps need no record, for the same reason."""

    async def _getmany(self, active_partitions: Any, timeout: float) -> Any:
        if self.before_fetch:
            await self.before_fetch()
        fetched = await super()._getmany(active_partitions, timeout)
        return {partition: list(bundles_of(records, self.bundle)) for partition, records in fetched.items()}

    def on_buffer_full(self, tp: Any) -> None:
        """Faust would rest the partition, and then wait a second on the idle ones. `wait_first` rests all."""

    async def wait_first(self, *waits: Any, **options: Any) -> Any:
        """Faust hands over each message with four tasks, in case that blocks. This waits for room instead."""
        if self.inbox and len(waits) == 2:  # The delivery, and the suspension of the flow.
            while self.inbox.full() and self.flow_active:
                await asyncio.sleep(0.01)
            if self.flow_active and self.app.flow_control.is_active():
                waits[1].close()
                return await waits[0]
        return await super().wait_first(*waits, **options)


class _Transport(driver.Transport):
    Consumer = _Consumer


class NoTables(TableManager):
    """Manages the tables of an application that has none."""

    logger = logging.getLogger("faust")

    async def sleep(self, *_: Any, **__: Any) -> None:
        """Return at once. Faust would wait a second at start for tables to be declared."""


class FaustApp(faust.App):
    """A Faust application that reads only committed records, and keeps nothing on the disk."""

    logger = logging.getLogger("faust")

    def on_init_dependencies(self) -> list[Any]:
        """Leave out Faust's monitor, which times every message. The worker has metrics of its own."""
        services = [service for service in super().on_init_dependencies() if service is not self.monitor]
        self.sensors.remove(self.monitor)
        return services

    def on_rebalance_start(self) -> None:
        """Stand in for the monitor's note, whose absence Faust would log twice at each rebalance."""
        super().on_rebalance_start()
        self._rebalancing_sensor_state = {"started": True}

    def hand_over_directly(
        self, stream: Any, bundle: int, before_fetch: Callable[[], Awaitable[None]]
    ) -> None:
        """Let the consumer put bundles of records straight into this stream, which must be its only one.

        It awaits `before_fetch` each time that it goes for more.
        """
        consumer: Any = self.consumer
        consumer.inbox, consumer.bundle, consumer.before_fetch = stream.channel.queue, bundle, before_fetch

    async def wait_until_crashed(self) -> None:
        """Return once a part of Faust has failed. It would otherwise stay alive and idle."""
        await self._crashed.wait()

    async def count_partitions(self, topic: str) -> int:
        """Return how many partitions the producer knows the topic to have."""
        producer: Any = self.producer
        return len(await producer._ensure_producer().partitions_for(topic))

    def _new_transport(self) -> _Transport:
        return _Transport(self.conf.broker_consumer, self)

    def _create_directories(self) -> None:
        """There are no tables to keep, and the folder may be read-only."""
