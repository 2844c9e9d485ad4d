"""The events service, fed straight through `classified`."""

import shutil
import signal
from itertools import count

from newsglobe.client.events import EventFinder, stored_events
from newsglobe.events.store import EventStore
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.latest import LatestRecords
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import item_key
from newsglobe_services.operations.backup import back_up, restore
from tests.library.events.news import a_day, report, reports
from tests.pipeline import Pipeline, wait_for


def send(settings, items):
    write_records(settings, Topic.CLASSIFIED, [(item.key, item.encode()) for item in items])


def members(settings, collection):
    with stored_events(settings, collection) as selection:
        return {event.id: [item.id for item in event.items] for event in selection.events()}


def test_live_events_keep_their_ids_through_edits_deletions_a_kill_and_a_lost_file(settings, environment):
    with Pipeline(environment, ["events"]) as pipeline:
        send(settings, a_day())
        before = members(settings, "live")
        ferry, strike, _ = before
        assert [len(ids) for ids in before.values()] == [5, 3, 2]

        pipeline["events"].send(signal.SIGKILL)
        pipeline["events"].wait(15)
        shutil.rmtree(settings.data / "events")
        # The first item of an event, which it was named after, now tells of another happening.
        send(settings, [report("ferry0", "Nairobi doctors on strike reject a pay offer", revision=2)])
        write_records(settings, Topic.CLASSIFIED, [(item_key("live", "quake0"), None)])
        pipeline["events"].launch()
        pipeline.wait_until_ready()

        assert members(settings, "live") == {ferry: before[ferry][1:], strike: ["ferry0", *before[strike]]}


def test_an_event_too_large_for_one_record_has_all_its_items_and_leaves_no_part(settings, environment):
    first, second, *_ = reports("ferry")
    copies = [first.model_copy(update={"id": f"{number:02000}"}) for number in range(900)]
    with Pipeline(environment, ["events"]):
        send(settings, [*copies, second])
        [(event_id, ids)] = members(settings, "live").items()
        assert ids == [item.id for item in (*copies, second)]
        assert EventFinder(settings).item_ids("live", event_id) == ids
        write_records(settings, Topic.CLASSIFIED, [(item.key, None) for item in copies[1:]])
        assert members(settings, "live") == {event_id: [copies[0].id, second.id]}
    with LatestRecords.of(settings, Topic.EVENTS) as stored:
        assert [record.key for record in stored] == [item_key("live", event_id)]


def test_two_replicas_share_the_archives_and_give_the_events_of_a_file(settings, environment):
    names = [f"archive{number}" for number in range(8)]
    with Pipeline(environment, ["events", "events"]):
        for name in names:
            send(settings, [*reports("ferry", day=1, collection=name), *reversed(a_day(collection=name))])
        store = EventStore("file", is_live=False)
        for item in [*a_day(), *reports("ferry", day=1)]:
            store.add(item)
        expected = {change.id: [item.id for item in change.event.items] for change in store.changes()}
        assert [members(settings, name) for name in names] == [expected] * len(names)

        turns = count()

        def writers_of_more():
            # The first replica may have had all the work until the second joined.
            send(settings, reports("quake", collection=f"more{next(turns)}"))
            with TopicReader(settings, Topic.EVENTS) as reader:
                return {dict(record.headers)["newsglobe-writer"] for record in reader.catch_up()}

        wait_for(lambda: len(writers_of_more()) == 2)


def test_a_backup_keeps_live_ids(settings, environment, tmp_path):
    other = settings.model_copy(update={"prefix": f"{settings.prefix}b"})
    send(settings, a_day())
    store = EventStore("live", is_live=True)
    for item in reports("ferry"):
        store.add(item)
    [(_, event)] = store.changes()
    event.id = "0123456789ab"
    write_records(settings, Topic.EVENTS, [(event.key, event.encode())])
    back_up(settings, tmp_path / "backup.gz")
    restore(other, tmp_path / "backup.gz")
    with Pipeline(environment | {"NEWSGLOBE_PREFIX": other.prefix}, ["events"]):
        assert next(iter(members(other, "live"))) == event.id
