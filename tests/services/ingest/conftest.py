import pytest

from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from tests.services.ingest.site import Site


@pytest.fixture
def site():
    with Site() as running:
        yield running


@pytest.fixture
def published(settings):
    """Gives every record on `items` so far, as items."""
    items = []
    with TopicReader(settings, Topic.ITEMS) as reader:

        def read():
            for record in reader.catch_up():
                items.append(Item.decode(record.value))
                assert record.key == items[-1].key
            return items

        yield read
