"""One set of services for a whole module; each test keeps to collections of its own."""

import pytest

from newsglobe_services.runtime.services import LABELLING
from tests.services.stream.running import running_services


@pytest.fixture(scope="module")
def running(servers, tmp_path_factory):
    with running_services(servers, tmp_path_factory.mktemp("data"), LABELLING) as running:
        yield running
