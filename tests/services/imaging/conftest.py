from tests.library.imaging.conftest import items  # noqa: F401
