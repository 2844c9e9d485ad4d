from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for


def test_an_open_reader_takes_up_added_partitions_and_the_later_record_wins(settings):
    def send(title, partition):
        OutsideProducer(settings).send(Topic.ITEMS, (b"k", Item(title=title).encode()), partition=partition)

    send("old", 1)
    records = []
    with TopicReader(settings, Topic.ITEMS) as reader:
        with open_admin(settings) as admin:
            admin.create_partitions({settings.topic(Topic.ITEMS): 6})
            wait_for(lambda: len(admin.describe_topics([settings.topic(Topic.ITEMS)])[0]["partitions"]) == 6)
        send("new", 5)
        wait_for(lambda: records.extend(reader.catch_up()) or len(records) == 2)
    latest = LatestMessages(Item)
    latest.apply(reversed(records))
    assert latest.rows[b"k"].title == "new"
