"""One set of services for a whole module; each test keeps to collections of its own."""

import os
from uuid import uuid4

import pytest

from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.settings import Settings
from tests.pipeline import Pipeline
from tests.services.stream.running import Running


@pytest.fixture(scope="module")
def running(servers, tmp_path_factory):
    values = {
        "kafka": servers.kafka,
        "redis": servers.redis,
        "prefix": f"test{uuid4().hex[:12]}",
        "data": str(tmp_path_factory.mktemp("data")),
    }
    environment = os.environ | {f"NEWSGLOBE_{name.upper()}": value for name, value in values.items()}
    with Pipeline(environment, LABELLING) as pipeline:
        yield Running(Settings(**values), environment, pipeline)
