"""Storing: counts under repeats, edits and forgetting, and the life of the file."""

import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.errors import UnavailableError
from newsglobe.messages.items import Labelled
from newsglobe.query.fields import field_filter
from newsglobe_services.runtime.sqlite.database import needs_scrub, read_offsets
from newsglobe_services.web.store import coverage
from newsglobe_services.web.store.arrivals import Bookmark, arrivals, newest_bookmark
from newsglobe_services.web.store.periods import resolve
from tests.services.web.storing import DAY, Store, labelled

IDS = st.sampled_from("abcde")
RECORDS = IDS | st.builds(
    labelled,
    IDS,
    title=st.sampled_from(["Floods", "Vote", "Floods delay vote"]),
    country=st.sampled_from(["FR", "sport", None]),
    day=st.integers(0, 2),
    source=st.sampled_from(["Wire", "Post", None]),
    revision=st.integers(1, 3),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(RECORDS, max_size=8), max_size=5))
def test_any_history_leaves_the_counts_and_index_of_the_surviving_items(batches):
    expected = {}
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        for batch in batches:
            store.put(*batch)
            for record in batch:
                if isinstance(record, str):
                    expected.pop(record, None)
                elif record.revision >= expected.get(record.id, record).revision:
                    expected[record.id] = record
        items = expected.values()
        assert {row.id: row.revision for row in store.rows(fold=False)} == {i.id: i.revision for i in items}
        assert set(store.ids("vote", fold=False)) == {i.id for i in items if "ote" in i.title}
        assert set(store.ids(source="Wire", fold=False)) == {i.id for i in items if i.source == "Wire"}
        with store.database.snapshot() as db:
            scope = resolve(db)
            assert coverage.count_items(db, scope) == len(items)
            countries = {row.country: row.items for row in coverage.by_country(db, scope, None, str)}
            assert countries == Counter(item.country for item in items if item.country)
            sources = {row.source: row.items for row in coverage.by_source(db, scope.number)}
            assert sources == Counter(item.source for item in items if item.source)
            points = {
                (p.start, p.source): p.items for p in coverage.timeline(db, scope, "FR", "day", ["Wire"])
            }
            assert points == Counter(
                (item.published.date(), item.source if item.source == "Wire" else None)
                for item in items
                if item.country == "FR"
            )


def test_a_failed_write_stores_neither_items_nor_offsets(store):
    store.put(labelled("first"))
    before = read_offsets(store.connection)
    batch = [labelled(f"big{number}", body="word " * 5000) for number in range(20)]
    store.connection.execute("PRAGMA max_page_count = 30")
    with pytest.raises(sqlite3.OperationalError, match="full"):
        store.put(*batch)
    assert (store.ids(), read_offsets(store.connection)) == (["first"], before)
    store.connection.execute("PRAGMA max_page_count = 100000")
    store.put(*batch)
    assert len(store.ids("word")) == 20


def test_forgotten_text_leaves_every_file_in_the_folder(tmp_path):
    secret = labelled("secret", "Zanzibarite affair", source="Quokka Gazette")
    with Store(tmp_path) as store:
        with Store(tmp_path) as stopped_replica:
            stopped_replica.put(secret)
        store.put(*(labelled(f"before{number}") for number in range(300)), secret)
        store.put(*(labelled(f"after{number}") for number in range(300)))
        assert not needs_scrub(store.connection)
        store.put("secret")
        assert needs_scrub(store.connection)
        store.database.discard_abandoned()
        store.writer.scrub(lambda: False)
        assert not needs_scrub(store.connection)
        assert len(store.ids("story", limit=200)) == 600
        on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir()).lower()
    assert b"before299" in on_disk
    assert b"anzibarite" not in on_disk
    assert b"uokka" not in on_disk


def test_replicas_that_share_a_folder_keep_a_file_each(tmp_path):
    with Store(tmp_path) as first, Store(tmp_path) as second:
        first.put(labelled("a"))
        second.put(labelled("b"))
        first.database.discard_abandoned()
        assert (first.ids(), second.ids()) == (["a"], ["b"])
    with Store(tmp_path) as restarted:
        assert restarted.ids() == ["a"]


@pytest.mark.parametrize("fault", ["another topic", "another version", "other terms", "not a database"])
def test_a_file_that_cannot_be_trusted_is_replaced(tmp_path, fault):
    with Store(tmp_path) as store:
        store.put(labelled("a"))
        if fault == "another version":
            store.connection.execute("PRAGMA user_version = 99")
        if fault == "other terms":
            store.connection.executescript("UPDATE state SET code_version = 'older'")
    if fault == "not a database":
        store.database.path.write_bytes(b"garbage" * 1000)
    with Store(tmp_path, "new" if fault == "another topic" else "topic") as store:
        assert (store.ids(), read_offsets(store.connection)) == ([], {})


def test_a_deleted_file_is_noticed(store):
    assert store.database.is_intact()
    store.database.path.unlink()
    assert not store.database.is_intact()
    with pytest.raises(UnavailableError):
        store.ids()


def test_the_saved_sample_of_version_1_is_filled_again_from_the_start_of_the_topic(tmp_path):
    sample = shutil.copy(Path(__file__).with_name("samples") / "items-v1.sqlite", tmp_path / "items-0.sqlite")
    with closing(sqlite3.connect(sample)) as old:
        items = [Labelled.decode(message) for (message,) in old.execute("SELECT message FROM items")]
    with Store(tmp_path) as store:
        assert read_offsets(store.connection) == {}
        store.put(*items)
        assert store.ids("harbour", "FR", "Example Wire", start=DAY, end=DAY) == ["a"]
        assert store.ids("東京") == ["b"]


def test_an_archive_with_dates_but_no_times_keeps_every_item(store):
    midnight = datetime(1987, 3, 1, tzinfo=UTC)
    for batch in range(3):
        store.put(*(labelled(f"{batch}-{number}", published=midnight) for number in range(700)))
    assert len(set(store.ids(limit=200, fold=False, start=midnight.date(), end=midnight.date()))) == 2100


def test_undated_and_future_items_count_when_first_seen(store):
    seen = datetime(2025, 3, 10, 15, tzinfo=UTC)
    store.put(
        labelled("undated", published=None, first_seen=seen),
        labelled("future", published=seen + timedelta(900), first_seen=seen),
        labelled("ancient", published=datetime(1, 1, 1, tzinfo=UTC)),
    )
    assert set(store.ids(days=1, end=DAY)) == {"undated", "future"}
    assert store.ids(end=date(1, 1, 1)) == ["ancient"]


def test_an_archives_undated_rows_are_found_but_counted_on_no_day(store):
    store.put(labelled("undated", published=None, first_seen=datetime.now(UTC), collection="old"))
    assert store.ids(collection="old", days=7) == ["undated"]
    store.put(labelled("dated", collection="old"))
    assert store.ids(collection="old") == ["dated", "undated"]
    assert store.ids(collection="old", days=7) == store.ids(collection="old", end=DAY) == ["dated"]
    with store.database.snapshot() as db:
        scope = resolve(db, "old")
        assert (scope.period.start, scope.period.end, coverage.step_for(scope)) == (DAY, DAY, "day")
        assert (coverage.count_items(db, scope), coverage.usual_scope(db, resolve(db, days=1))) == (2, None)
        points = coverage.timeline(db, scope, "FR", "day", [])
        assert [(point.start, point.items, point.all_items) for point in points] == [(DAY, 1, 1)]


def read_all(store, bookmark, country=None):
    events = []
    with store.database.snapshot() as db:
        while True:
            found, reached = arrivals(db, bookmark, "live", field_filter("country", [country]))
            events += found
            if reached == bookmark:
                return events
            bookmark = reached


def test_every_event_id_resumes_with_exactly_the_rest_even_in_a_rebuilt_file(tmp_path):
    items = [labelled(f"item{number}", country="FR" if number % 3 else "DE") for number in range(450)]
    with Store(tmp_path / "old") as old, Store(tmp_path / "rebuilt") as rebuilt:
        start = newest_bookmark(old.connection)
        old.put(*items, labelled("other", collection="archive"))
        for index in range(0, 450, 50):
            rebuilt.put(*items[index : index + 50])
        events = read_all(old, start, "FR")
        ids = [row.id for _, row in events]
        assert sorted(ids) == sorted(item.id for item in items if item.country == "FR")
        for index in range(0, len(events), 37):
            rest = read_all(rebuilt, Bookmark.parse(str(events[index][0])), "FR")
            assert sorted(row.id for _, row in rest) == sorted(ids[index + 1 :])


def test_a_deletion_is_an_event_whatever_the_filter_and_comes_before_the_item_s_return(store):
    store.put(labelled("a", revision=5), labelled("b"))
    bookmark = newest_bookmark(store.connection)
    store.put("a")
    [(after, deleted)] = read_all(store, bookmark, "DE")
    assert deleted.model_dump() == {"collection": "live", "id": "a", "deleted": True}
    assert read_all(store, after) == []
    assert arrivals(store.connection, bookmark, "other", field_filter("country", []))[0] == []
    store.put(labelled("a"))
    assert [getattr(row, "revision", None) for _, row in read_all(store, bookmark)] == [None, 1]


def test_a_repeat_is_no_event_but_an_edit_is(store):
    store.put(labelled("a"), labelled("b"))
    bookmark = newest_bookmark(store.connection)
    store.put(labelled("a"), labelled("b", "Corrected", revision=2))
    assert [row.title for _, row in read_all(store, bookmark)] == ["Corrected"]


def test_an_event_id_from_a_topic_that_is_gone_starts_from_the_beginning(store):
    store.put(labelled("a"))
    assert [row.id for _, row in read_all(store, Bookmark.parse("00000000.0-50.1-50"))] == ["a"]
