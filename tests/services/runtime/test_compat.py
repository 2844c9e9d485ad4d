"""These fail when an upgrade of Faust or aiokafka moves something that the worker relies on."""

import inspect

import faust
import pytest
from aiokafka import AIOKafkaClient, AIOKafkaConsumer
from aiokafka.consumer import fetcher
from faust.tables import TableManager
from faust.transport.consumer import Consumer
from faust.transport.drivers import aiokafka as driver
from mode import Service
from mode.threads import ServiceThread

from newsglobe_services.runtime.worker.aiokafka_compat import _PartitionRecords


@pytest.mark.parametrize(
    ("owner", "code"),
    [
        (AIOKafkaConsumer.start, "isolation_level=self._isolation_level"),
        (AIOKafkaConsumer.start, "fetch_max_wait_ms=self._fetch_max_wait_ms"),
        (AIOKafkaConsumer.start, "fetcher_timeout=self._consumer_timeout"),
        (AIOKafkaClient.send, "self._conns[(node_id, group)]"),
        (fetcher.Fetcher._proc_fetch_request, "self._client.send(node_id, request)"),
        (fetcher.Fetcher.fetched_records, "self._create_fetch_waiter()"),
        (driver.AIOKafkaConsumerThread.getmany, "self._fetch_records,"),
        (ServiceThread, "def _thread_keepalive("),
        (ServiceThread, "self._keepalive2()"),
        (fetcher.Fetcher, " MemoryRecords("),
        (fetcher.Fetcher, " PartitionRecords("),
        (fetcher.Fetcher._get_actions_per_node, "record.calculate_backoff()"),
        (_PartitionRecords.__base__.__init__, "self._unpack_records()"),
        (_PartitionRecords.__base__.__init__, "self._tp = "),
        (driver.AIOKafkaConsumerThread, "self._create_worker_consumer("),
        (driver.Consumer, "def _new_consumer_thread("),
        (driver.Producer, "def _ensure_producer("),
        (Consumer._filter_committable_offsets, "self._new_offset(tp)"),
        (Consumer.ack, "self._acked[tp]"),
        (Consumer.ack, "self._acked_index[tp]"),
        (Consumer._drain_messages, "self._add_gap("),
        (Consumer._drain_messages, "callback(message), self.suspend_flow.wait()"),
        (Consumer._wait_next_records, "self._getmany("),
        (Consumer, "def on_buffer_full("),
        (faust.App, "self._new_transport()"),
        (faust.App, "self._create_directories()"),
        (TableManager.on_start, "self.sleep("),
        (Service, "self._crashed.set()"),
    ],
)
def test_a_private_part_is_where_it_was(owner, code):
    assert code in inspect.getsource(owner)
