"""The indexes on disk: restarts, kills, forgetting, damage and a full disk."""

import resource
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe import Corpus
from newsglobe_services.imaging.replica_folder import ReplicaFolder
from tests.library.imaging.invented import content, news
from tests.services.imaging.test_collection_indexes import OFFSETS, ask, record
from tests.services.operations.byte_search import files_holding

SAMPLE = Path(__file__).with_name("samples") / "snapshot-1.zip"
SECRET = news(1)[0].model_copy(
    update={"id": "secret", "title": "Iraq’s Xylo-phone 琵琶湖", "source": "Whisper"}
)
SECRET_WORDS = ("xylo", "琵", "whisper")


@pytest.fixture(scope="module", autouse=True)
def _small_arrays_are_mapped_too():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("newsglobe.imaging.storage.mapped_array._LEAST_BYTES", 300)
        patch.setattr("newsglobe_services.imaging.collection_indexes._LEAST_WASTE", 30)
        yield


@pytest.fixture
def folder(tmp_path):
    with closing(ReplicaFolder(tmp_path / "news")) as folder:
        yield folder


def opened(folder):
    return folder.open("topic", None, OFFSETS)


def save(folder, items):
    collections = opened(folder)
    collections.apply(map(record, items))
    collections.offsets = OFFSETS
    folder.save(collections)
    return collections


def holds_secret(folder):
    return any(files_holding(folder.path.parent, word) for word in SECRET_WORDS)


@contextmanager
def files_limited_to(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@settings(derandomize=True, max_examples=4, deadline=None)
@given(st.randoms(use_true_random=True))
def test_saves_erasures_and_kills_at_any_point_leave_no_mark(tmp_path_factory, chance):
    items, others = news(200, revision=2), [*news(60, seed=9), SECRET]
    drafts = [item.model_copy(update={"revision": 1, "title": "Draft"}) for item in items[:50]]
    relabelled = [item.model_copy(update={"revision": 1, "country": "IQ"}) for item in items[50:100]]
    records = list(map(record, items + drafts + relabelled + others))
    chance.shuffle(records)
    for item in others:
        added = records.index(record(item))
        records.insert(chance.randint(added + 1, len(records)), record(item, forget=True))
    ends = {0: len(records)}
    with closing(ReplicaFolder(tmp_path_factory.mktemp("imaging") / "news")) as folder:
        collections = folder.open("topic", None, ends)
        while (at := collections.offsets.get(0, 0)) < len(records):
            batch = records[at : at + chance.choice([2, 20, 60])]
            collections.apply(batch)
            collections.offsets = {0: at + len(batch)}
            if (draw := chance.random()) < 0.3 or collections.offsets == ends:
                collections.erase_deleted_text()
                folder.save(collections)
            if 0.2 < draw < 0.5:
                was_saved = (folder.path / "manifest.json").exists()
                collections = folder.open("topic", None, ends)
                assert bool(collections.offsets) == was_saved
        assert collections.indexes["live"].tokens.is_mapped
        assert not holds_secret(folder)
        for query, options in (("iraq", {}), ("country:IQ", {"unit": "sentence"}), ("iraq", {"paper": True})):
            assert content(ask(collections, query, **options)) == content(
                Corpus(items).image(query, **options)
            )


def test_a_forgotten_item_leaves_no_text_tokens_or_postings_and_can_come_again(folder):
    collections = save(folder, [SECRET, *news(100)])
    index = collections.indexes["live"]
    assert all(files_holding(folder.path, word) for word in SECRET_WORDS)
    collections.apply([record(SECRET, forget=True)])
    collections.erase_deleted_text()
    assert not holds_secret(folder)
    assert not index.tokens.values[: index.rows("item").starts.values[1]].any()
    assert (
        index.postings.lengths.values.sum() == len(index.tokens.values) - index.rows("item").starts.values[1]
    )
    collections.apply([record(SECRET)])
    assert [ask(collections, query).items for query in ("xylo", "琵琶湖", "source:whisper")] == [1, 1, 1]


def test_what_a_killed_process_wrote_after_its_last_save_is_deleted(folder):
    save(folder, news(100)).apply([record(SECRET)])
    assert holds_secret(folder)
    assert len(opened(folder).indexes["live"]) == 100
    assert not holds_secret(folder)


def test_replicas_have_a_folder_each_and_only_an_abandoned_one_is_deleted(folder):
    with closing(ReplicaFolder(folder.path.parent)) as other:
        save(other, [SECRET])
        folder.delete_abandoned()
        assert holds_secret(folder)
    folder.delete_abandoned()
    assert not holds_secret(folder)


def test_a_full_disk_keeps_the_last_state_and_all_answers_and_is_caught_up_with_later(folder, items):
    collections, expected = save(folder, items[:60]), content(Corpus(items).image("iraq"))
    with files_limited_to(2000):
        collections.apply(map(record, items[60:]))
        with pytest.raises(OSError, match="too large"):
            folder.save(collections)
    assert content(ask(collections)) == expected
    copy = shutil.copytree(folder.path.parent, folder.path.parent.with_name("copy"))
    with closing(ReplicaFolder(copy)) as restarted:
        assert content(ask(opened(restarted))) == content(Corpus(items[:60]).image("iraq"))
    folder.save(collections)
    assert collections.indexes["live"].tokens.is_mapped
    assert content(ask(opened(folder))) == expected


def test_forgetting_works_on_a_full_disk(folder, items):
    collections = save(folder, [SECRET, *items[:60]])
    with files_limited_to(2000):
        collections.apply([*map(record, items[60:]), record(SECRET, forget=True)])
        collections.erase_deleted_text()
    assert not holds_secret(folder)
    assert content(ask(collections)) == content(Corpus(items).image("iraq"))


def test_a_folder_that_is_deleted_under_a_running_replica_is_written_again(folder, items):
    collections = save(folder, items[:60])
    shutil.rmtree(folder.path)
    collections.apply(map(record, items[60:]))
    folder.save(collections)
    assert content(ask(opened(folder))) == content(Corpus(items).image("iraq"))


def test_without_a_folder_that_can_be_written_the_index_lies_in_memory(tmp_path):
    (tmp_path / "file").touch()
    assert ask(save(ReplicaFolder(tmp_path / "file" / "news"), news(100))).words


def test_the_snapshot_of_version_1_gives_way_to_reading_the_topic_from_its_start(tmp_path, folder):
    snapshot = Path(shutil.copy(SAMPLE, tmp_path / "news.zip"))
    assert (opened(folder).offsets, snapshot.exists()) == ({}, False)


def test_an_index_whose_words_were_read_by_another_version_is_not_used(folder, monkeypatch):
    save(folder, news(60))
    assert opened(folder).indexes
    monkeypatch.setattr("newsglobe_services.imaging.replica_folder.terms_version", lambda: "newer")
    assert not opened(folder).indexes


def flip_a_byte(data):
    at = data.index(b'"notes"') + 2
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def flip_an_early_bit(data):
    return data[:200] + bytes([data[200] ^ 1]) + data[201:]


@pytest.mark.parametrize(
    ("name", "spoil", "arguments"),
    [
        ("state.zip", lambda data: data[:-100], ("topic", None, OFFSETS)),
        ("state.zip", flip_a_byte, ("topic", None, OFFSETS)),
        ("tokens.bin", lambda data: data[:100], ("topic", None, OFFSETS)),
        *(
            (f"{name}.bin", flip_an_early_bit, ("topic", None, OFFSETS))
            for name in ("tokens", "postings", "records", "column_time")
        ),
        ("manifest.json", lambda data: data[:-1], ("topic", None, OFFSETS)),
        ("state.zip", bytes, ("another topic", None, OFFSETS)),
        ("state.zip", bytes, ("topic", 30, OFFSETS)),
        ("state.zip", bytes, ("topic", None, {0: 4})),
    ],
)
def test_an_index_that_is_damaged_or_does_not_fit_is_deleted(folder, name, spoil, arguments):
    save(folder, news(60))
    [file] = folder.path.rglob(name)
    file.write_bytes(spoil(file.read_bytes()))
    collections = folder.open(*arguments)
    assert (collections.indexes, collections.offsets, folder.path.exists()) == ({}, {}, False)
