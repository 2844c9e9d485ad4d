"""These fail when an upgrade of kafka-python moves something that `compat` relies on."""

import inspect
import socket

import pytest
from kafka.cluster import ClusterMetadata
from kafka.consumer import fetcher
from kafka.errors import KafkaConnectionError
from kafka.record import default_records

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.connection import Connection


def test_what_is_replaced_is_still_called():
    source = inspect.getsource(fetcher.Fetcher)
    assert " MemoryRecords(" in source
    assert "self._fetchable_partitions()" in source
    for part in ("_fetch_futures", "_nodes_with_pending_fetch_requests", "_completed_fetches"):
        assert f"self.{part}" in source
    assert inspect.getsource(default_records).count(" calc_crc32c(") == 2
    assert "self.config['retry_backoff_ms'] - retry_age" in inspect.getsource(ClusterMetadata.ttl)


def test_the_log_still_says_why_a_connection_failed():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        connection = Connection(kafka=f"127.0.0.1:{not_listening.getsockname()[1]}")
        with pytest.raises(KafkaConnectionError, match=r"(?i)refused"):
            open_admin(connection, bootstrap_timeout_ms=1000)
