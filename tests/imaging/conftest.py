import pytest

from tests.imaging.invented import news


@pytest.fixture(scope="session")
def items():
    return news()


@pytest.fixture(scope="session")
def corpus(items):
    from newsglobe import Corpus

    return Corpus(items)
