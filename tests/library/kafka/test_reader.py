import time

from newsglobe.kafka.clients import write_records
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic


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


def test_a_follower_notices_a_topic_that_was_put_back(settings):
    with TopicReader(settings, Topic.REQUEUED, follow=True) as reader:
        assert (reader.is_replaced({0: 0}), reader.is_replaced({0: 5})) == (False, True)
