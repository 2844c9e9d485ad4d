import time

from kafka.admin import ConfigResource, ConfigResourceType

from newsglobe.kafka.clients import open_admin, write_records
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.compaction import compact, short_delays
from tests.faults.checker import read_topic
from tests.outside_producer import OutsideProducer
from tests.pipeline import wait_for


def own_settings(settings, topic, **changes):
    resource = ConfigResource(ConfigResourceType.TOPIC, settings.topic(topic))
    with open_admin(settings) as admin:
        if changes:
            values = {name.replace("_", "."): value for name, value in changes.items()}
            admin.alter_configs([ConfigResource(ConfigResourceType.TOPIC, resource.name, values)])
        configs = admin.describe_configs([resource])["topic"][resource.name]
    return {name: c["value"] for name, c in configs.items() if c["config_source"] == "DYNAMIC_TOPIC_CONFIG"}


def test_superseded_records_go_and_the_operators_settings_come_back_after_an_interruption(settings):
    own_settings(settings, Topic.ITEMS, max_compaction_lag_ms="7200000", min_compaction_lag_ms="60000")
    wait_for(lambda: "min.compaction.lag.ms" in own_settings(settings, Topic.ITEMS))
    before = own_settings(settings, Topic.ITEMS)
    write_records(settings, Topic.ITEMS, [(b"a", b"old"), (b"b", b"gone"), (b"a", b"new"), (b"b", None)])

    interrupted = short_delays(settings, [Topic.ITEMS])
    interrupted.__enter__()
    wait_for(lambda: own_settings(settings, Topic.ITEMS) != before)
    assert compact(settings, [Topic.ITEMS], time.monotonic() + 60)

    records = read_topic(settings.kafka, settings.topic(Topic.ITEMS))
    assert [record.value for record in records if record.value] == [b"new"]
    wait_for(lambda: own_settings(settings, Topic.ITEMS) == before)
    interrupted.__exit__(None, None, None)


def test_a_record_from_a_clock_that_is_ahead_does_not_hold_up_compaction(settings):
    ahead = int((time.time() + 1800) * 1000)
    OutsideProducer(settings).send(Topic.ITEMS, (b"a", b"old"), (b"a", b"new"), timestamp=ahead)
    assert compact(settings, [Topic.ITEMS], time.monotonic() + 60)
    records = read_topic(settings.kafka, settings.topic(Topic.ITEMS))
    assert [record.value for record in records if record.value] == [b"new"]
