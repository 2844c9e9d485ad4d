from tests.services.ingest.conftest import site  # noqa: F401
