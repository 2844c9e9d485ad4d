import pytest

from tests.services.ingest.site import Site


@pytest.fixture
def site():
    with Site() as running:
        yield running
