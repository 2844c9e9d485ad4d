import pytest

from tests.library.imaging.invented import news


@pytest.fixture(scope="session")
def items():
    return news()


@pytest.fixture(scope="session")
def corpus(items):
    from newsglobe import Corpus

    return Corpus(items)
