"""The alerts service, fed straight through `classified`, and the commands that manage it."""

import json
import re
import signal
from datetime import UTC, datetime

from newsglobe.alerts.preview import past_alerts
from newsglobe.alerts.rules import rule_options
from newsglobe.client.alerts.rules import add_rule, list_rules
from newsglobe.client.alerts.sent import alert_log
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.operations.backup import back_up, restore
from newsglobe_services.runtime.status.report import read_status
from tests.library.alerts.news import DAY, MINUTE, burst, item, quiet_week, rule
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.receivers import WebReceiver, mail_receiver


def send(settings, items):
    write_records(settings, Topic.CLASSIFIED, [(each.key, each.encode()) for each in items])


def now():
    return datetime.now(UTC)


def test_alerts_reach_their_destinations_through_failures_and_a_kill(settings, environment):
    environment["NEWSGLOBE_ALLOW_PRIVATE_DESTINATIONS"] = "true"
    with (
        WebReceiver() as web,
        mail_receiver() as (mail_url, mails),
        Pipeline(environment, ["alerts"]) as pipeline,
    ):
        web.statuses["/flaky"] = 503
        urls = [mail_url, *(f"http://{web.host}/{path}" for path in ("hangs", "flaky", "sound"))]
        added = newsglobe(
            environment, "alerts", "add", "flood", f"--to={urls[0]}", "--to=-", typed="\n".join(urls[1:])
        ).stdout
        assert added.count("whsec_") == 3
        old = [item(f"old{n}", published=now() - 3 * DAY) for n in range(50)]
        send(
            settings,
            [*old, item("replayed", published=now(), collection="archive"), item(1, published=now())],
        )

        wait_for(lambda: mails and web.at("/sound") and len(web.at("/flaky", 503)) > 1)
        problem = f"alerts do not reach http://{web.host}/*** (HTTP 503 Service Unavailable)"
        wait_for(lambda: any(text.startswith(problem) for text in read_status(settings).problems))
        wait_for(lambda: sum(bool(each.last_delivered) for each in list_rules(settings)[1].destinations) == 2)

        pipeline["alerts"].send(signal.SIGKILL)
        pipeline["alerts"].wait(15)
        web.statuses.clear()
        web.closing.set()
        send(settings, [item(2, "Flood recedes", now())])
        pipeline["alerts"].launch()
        wait_for(lambda: len(web.at("/flaky")) == len(web.at("/sound")) == len(mails) == 2)
        second, first = map(json.loads, newsglobe(environment, "alerts", "log", "--json").stdout.splitlines())
        assert {request.headers["webhook-id"] for request in web.at("/flaky", 503)} == {first["id"]}
        assert {request.json["id"] for request in web.at("/flaky")} == {first["id"], second["id"]}
        wait_for(lambda: not any(each.error for each in list_rules(settings)[1].destinations))

        write_records(settings, Topic.CLASSIFIED, [(b"live/2", None)])
        wait_for(lambda: alert_log(settings)[0].title == "A deleted item")
        with TopicReader(settings, Topic.ALERT_RULES) as reader:
            stored = b"".join(record.value for record in reader.catch_up()).decode()
        assert not re.search("flaky|desk@", stored + pipeline["alerts"].log.read_text())


def test_a_backup_keeps_the_rules_and_what_they_sent(settings, tmp_path):
    added = add_rule(settings, rule_options(query="flood"), ["https://example.org/hook"])
    [alert] = past_alerts([item(1)], rule(query="flood"))
    write_records(settings, Topic.ALERTS, [(alert.id.encode(), alert.encode())])
    back_up(settings, tmp_path / "backup.gz")
    restored = settings.model_copy(update={"prefix": f"{settings.prefix}b"})
    restore(restored, tmp_path / "backup.gz")
    assert list_rules(restored) == list_rules(settings)
    assert alert_log(restored, added.id) == [alert]


def test_two_replicas_share_the_rules_of_every_trigger(settings, environment):
    send(settings, quiet_week(now() - 10 * MINUTE))
    rules = [add_rule(settings, rule_options(query=f'"report {n}"')) for n in range(8)]
    rules.append(add_rule(settings, rule_options(query="country:CL", sources=5)))
    with Pipeline(environment, ["alerts", "alerts", "events"]) as pipeline:

        def shares():
            logs = [process.log.read_text() for process in pipeline.processes[:2]]
            return [int(["0", *re.findall(r'"rules": ?(\d+)', log)][-1]) for log in logs]

        wait_for(lambda: all(shares()) and sum(shares()) == len(rules) + 1)
        send(settings, burst(8, now() - 9 * MINUTE))
        wait_for(lambda: len(alert_log(settings)) >= len(rules) + 1)

    with TopicReader(settings, Topic.ALERTS) as reader:
        written = [json.loads(record.value)["rule"] for record in reader.catch_up()]
    assert sorted(written) == sorted(["breaking-news", *(rule.id for rule in rules)])
    [tested] = newsglobe(environment, "alerts", "test", "--json").stdout.splitlines()
    assert json.loads(tested)["country"] == "CL"
    newsglobe(environment, "alerts", "remove", "Big breaking news", rules[0].id)
    assert [rule.id for rule in list_rules(settings)] == [rule.id for rule in rules[1:]]
