"""What a worker holds, and its snapshot."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe import Corpus
from newsglobe.imaging.image import image_of
from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.images import ImageRequest
from newsglobe_services.imaging.collection_indexes import CollectionIndexes
from newsglobe_services.imaging.snapshot import SnapshotFile, freeze
from tests.library.imaging.invented import START, content, news, words_of

SAMPLE = Path(__file__).with_name("samples") / "snapshot-1.zip"
OFFSETS = {0: 5}


def record(item, forget=False):
    return KafkaRecord("classified", 0, 0, 0, item.key, None if forget else item.encode())


def holding(items, span_days=None):
    collections = CollectionIndexes("topic", span_days, offsets=OFFSETS)
    collections.apply(map(record, items))
    return collections


def ask(collections, query="iraq", **options):
    return image_of(collections.indexes["live"], ImageRequest.build(query, **options))


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.randoms(use_true_random=True), st.sampled_from(["l1lr", "bns"]), st.booleans())
def test_order_batches_repeats_revisions_and_forgetting_leave_no_mark(chance, scheme, paper):
    items, others = news(200, revision=2), news(60, seed=9)
    drafts = [
        item.model_copy(update={"revision": 1, "body": other.body})
        for item, other in zip(items, others, strict=False)
    ]
    relabelled = [item.model_copy(update={"revision": 1, "country": "IQ"}) for item in items[60:120]]
    records = [record(item) for item in items + items[::3] + drafts + relabelled + others]
    chance.shuffle(records)
    records += [record(item, forget=True) for item in others]
    collections = CollectionIndexes("topic", None)
    while records:
        size = chance.choice([1, 3, 50])
        collections.apply(records[:size])
        del records[:size]
    options = {"scheme": scheme, "paper": paper}
    for query in ("iraq", "country:IQ"):
        assert content(ask(collections, query, **options)) == content(Corpus(items).image(query, **options))


def test_replaced_text_is_freed(monkeypatch):
    monkeypatch.setattr("newsglobe_services.imaging.collection_indexes._LEAST_WASTE", 10)
    items = news(200, revision=2)
    collections = holding(item.model_copy(update={"revision": 1, "title": "Draft"}) for item in items)
    collections.apply(map(record, items))
    assert len(collections.indexes["live"].held.values) == 200
    assert content(ask(collections)) == content(Corpus(items).image("iraq"))
    collections.apply(record(item, forget=True) for item in items)
    assert collections.indexes == {}


def test_the_span_runs_back_from_the_newest_day_that_is_not_in_the_future(items):
    misdated = items[0].model_copy(update={"id": "x", "published": datetime.now(UTC) + timedelta(days=900)})
    first, last = ((START + timedelta(days=days)).date() for days in (90, 119))
    for ordered in (items, items[::-1]):
        reply = ask(holding([misdated, *ordered], span_days=30), until=last)
        assert (reply.span.since, reply.span.until) == (first, last)
        assert content(reply) == content(Corpus(items).image("iraq", since=first))


def test_a_snapshot_is_of_the_moment_it_was_frozen_and_grows_on(tmp_path, items):
    collections, file = holding(items[:600]), SnapshotFile(tmp_path / "a.zip")
    frozen = freeze(collections)
    collections.apply([*map(record, items[600:]), record(items[0], forget=True)])
    file.write(frozen)
    restored = file.read("topic", None, OFFSETS)
    assert restored.offsets == OFFSETS
    assert content(ask(restored, examples=0)) == content(ask(holding(items[:600]), examples=0))
    restored.apply([record(items[0], forget=True), *map(record, items)])
    assert content(ask(restored, unit="sentence")) == content(ask(holding(items), unit="sentence"))


@pytest.mark.parametrize("is_writable", [True, False])
def test_text_lies_on_disk_if_it_can_and_forgetting_erases_it(tmp_path, monkeypatch, items, is_writable):
    monkeypatch.setattr("newsglobe.imaging.index.records._SPILL_BYTES", 50_000)
    (tmp_path / "file").touch()
    collections = CollectionIndexes("topic", None, tmp_path if is_writable else tmp_path / "file")
    for start in range(0, len(items), 100):
        collections.apply(map(record, items[start : start + 100]))
    collections.apply([record(items[0], forget=True), record(items[-1], forget=True)])
    assert content(ask(collections, examples=20)) == content(Corpus(items[1:-1]).image("iraq", examples=20))
    records = collections.indexes["live"]._records
    assert (len(records._tail) < 50_000) == is_writable
    assert [any(records[number]) for number in (0, 1, len(items) - 1)] == [False, True, False]


def test_the_saved_sample_of_version_1_gives_way_to_reading_the_topic_from_its_start(tmp_path):
    file = SnapshotFile(Path(shutil.copy(SAMPLE, tmp_path)))
    restored = file.read("topic", None, OFFSETS)
    assert (restored.offsets, file.path.exists()) == ({}, False)
    restored.apply(map(record, news(60)))
    assert words_of(ask(restored)) == words_of(Corpus(news(60)).image("iraq"))


@pytest.fixture
def saved(tmp_path):
    file = SnapshotFile(tmp_path / "a.zip")
    file.write(freeze(holding(news(60))))
    return file


def test_a_snapshot_whose_words_were_read_by_another_version_is_not_used(saved, monkeypatch):
    assert saved.read("topic", None, OFFSETS).indexes
    monkeypatch.setattr("newsglobe_services.imaging.snapshot.terms_version", lambda: "newer")
    assert not saved.read("topic", None, OFFSETS).indexes


def flip_a_byte(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize(
    ("spoil", "arguments"),
    [
        (lambda data: data[:-100], ("topic", None, OFFSETS)),
        (flip_a_byte, ("topic", None, OFFSETS)),
        (bytes, ("another topic", None, OFFSETS)),
        (bytes, ("topic", 30, OFFSETS)),
        (bytes, ("topic", None, {0: 4})),
    ],
)
def test_a_snapshot_that_is_damaged_or_does_not_fit_is_not_used(saved, spoil, arguments):
    file = saved
    file.path.write_bytes(spoil(file.path.read_bytes()))
    collections = file.read(*arguments)
    assert (collections.indexes, collections.offsets, file.path.exists()) == ({}, {}, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_or_a_kill_leaves_the_last_snapshot(tmp_path, saved):
    file, draft = saved, tmp_path / "a.draft"
    draft.symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space"):
        file.write(freeze(holding(news(100))))
    draft.write_bytes(b"PK half a snapshot")
    assert len(file.read("topic", None, OFFSETS).indexes["live"]) == 60
    assert not draft.exists()
