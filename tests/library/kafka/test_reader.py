import time

from kafka import KafkaAdminClient

from newsglobe.kafka.clients import write_records
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for


def test_a_busy_partition_is_not_held_up_by_idle_ones(settings):
    records = [(b"one key, so one partition", bytes(100_000))] * 30
    write_records(settings, Topic.REQUEUED, records)
    # A wait on the idle partitions alone would outlast the deadline.
    with TopicReader(
        settings, Topic.REQUEUED, follow=True, max_poll_records=3, fetch_max_wait_ms=25_000
    ) as reader:
        read, deadline = [], time.monotonic() + 20
        while len(read) < len(records) and time.monotonic() < deadline:
            read += reader.poll()
    assert len(read) == len(records)


def test_a_seek_does_not_wait_for_the_fetch_that_is_under_way(settings):
    write_records(settings, Topic.REPLAYS, [(b"key", b"1")])
    with TopicReader(settings, Topic.REPLAYS, follow=True) as reader:
        assert len(list(reader.catch_up())) == 1
        assert reader.poll(0.2) == reader.poll(0.1) == []
        reader.seek(0, 0)
        assert len(reader.poll(15)) == 1  # The fetch would wait for 25 s.


def test_a_reader_notices_a_topic_that_was_put_back(settings):
    with TopicReader(settings, Topic.REQUEUED, follow=True) as reader:
        assert (reader.is_replaced({0: 0}), reader.is_replaced({0: 5})) == (False, True)


def read_all(settings):
    with TopicReader(settings, Topic.ITEMS) as reader:
        return list(reader.catch_up())


def test_every_codec_is_read(settings):
    codecs = ["none", "gzip", "snappy", "lz4", "zstd"]
    for codec in codecs:
        OutsideProducer(settings, compression_type=codec).send(Topic.ITEMS, (codec.encode(), b"news " * 999))
    assert {record.key.decode(): record.value for record in read_all(settings)} == dict.fromkeys(
        codecs, b"news " * 999
    )


def test_only_committed_transactions_are_read_and_none_holds_up_a_catch_up(settings):
    producer = OutsideProducer(settings, transactional_id=settings.prefix)
    for key, commit in [(b"committed", True), (b"aborted", False)]:
        with producer.transaction(commit=commit):
            producer.send(Topic.ITEMS, (key, b"1"), partition=0)
    with producer.transaction():
        producer.send(Topic.ITEMS, (b"open", b"1"), partition=0)
        assert [record.key for record in read_all(settings)] == [b"committed"]
    wait_for(lambda: [record.key for record in read_all(settings)] == [b"committed", b"open"])


def test_a_broker_that_gives_topics_no_ids_can_be_read(settings, monkeypatch):
    describe = KafkaAdminClient.describe_topics

    def without_ids(admin, topics):
        return [{k: v for k, v in topic.items() if k != "topic_id"} for topic in describe(admin, topics)]

    monkeypatch.setattr(KafkaAdminClient, "describe_topics", without_ids)
    write_records(settings, Topic.ITEMS, [(b"key", b"1")])
    with TopicReader(settings, Topic.ITEMS) as reader:
        assert [record.key for record in reader.catch_up()] == [b"key"]
        assert not reader.is_replaced(reader.offsets)
