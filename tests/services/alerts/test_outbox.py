import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

from newsglobe.alerts.preview import past_alerts
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Delivery, Destination
from newsglobe_services.alerts import outbox
from newsglobe_services.runtime.process.health import Health
from tests.library.alerts.news import DAY, NOW, item, rule
from tests.pipeline import wait_for


def test_the_queue_of_a_slow_destination_does_not_grow_for_ever(settings, monkeypatch):
    monkeypatch.setattr(outbox, "_LONGEST_QUEUED", timedelta(seconds=0.5))
    monkeypatch.setattr(outbox, "send_alert", lambda *_: time.sleep(0.6))
    slow = Destination(id="slow", kind="webhook", url="", encrypted_url="", added=NOW - DAY)
    floods = rule(query="flood").model_copy(update={"destinations": [slow]})
    alerts = [
        alert.model_copy(update={"time": datetime.now(UTC) - outbox.GIVE_UP_AFTER})
        for alert in past_alerts(map(item, range(5)), floods)
    ]
    with closing(outbox.Outbox(settings, Health("alerts"))) as box:
        box.take_over([floods], alerts, [])
        wait_for(lambda: len(read_latest(settings, Topic.DELIVERIES, Delivery)) == 5)
    states = [delivery.state for delivery in read_latest(settings, Topic.DELIVERIES, Delivery).values()]
    assert sorted(states) == ["delivered", *["failed"] * 4]
