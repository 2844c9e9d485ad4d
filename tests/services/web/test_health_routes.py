"""The health routes while Kafka is away."""

import asyncio
from types import SimpleNamespace

import pytest

from newsglobe.errors import UnavailableError
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.status.report import read_status
from newsglobe_services.web.api.manage.health import list_dictionaries, list_services
from newsglobe_services.web.limits import SharedReading


def test_without_kafka_services_and_dictionaries_are_unknown_rather_than_none(servers, tmp_path):
    status = read_status(Settings(kafka=f"127.0.0.1:{free_port()}", redis=servers.redis, data=tmp_path))
    backend = SimpleNamespace(status=SharedReading(lambda: status))
    for route in (list_services, list_dictionaries):
        with pytest.raises(UnavailableError, match="Kafka does not answer"):
            asyncio.run(route(backend, paging=None))
