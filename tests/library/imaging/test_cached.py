"""The cache of files' indexes and labels: used when it may be, and never stale."""

import os
from datetime import UTC, datetime, timedelta

import pytest

import newsglobe
from newsglobe import Corpus
from newsglobe.imaging.index.index import Index
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.provenance import provenance_of
from newsglobe.reading.archives.archive import ArchiveReader
from newsglobe.reading.cached import NewsFiles
from tests.library.imaging.invented import content, news


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NEWSGLOBE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("NEWSGLOBE_FILE_CACHE_MB")
    monkeypatch.setattr("newsglobe.reading.cached._LEAST_BYTES", 0)
    monkeypatch.setattr("newsglobe.imaging.storage.mapped_array._LEAST_BYTES", 1000)
    return tmp_path / "cache" / "files"


def write(path, items):
    path.write_bytes(b"\n".join(item.encode() for item in items))
    return path


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "news.jsonl", news(150))


def read(file, **options):
    said = []
    reader = ArchiveReader(warn=said.append, **options)
    return Corpus.of_files(NewsFiles([str(file)], reader, said.append), load_lexicon(), 8), said


def test_the_second_time_needs_no_reading_or_labelling_and_gives_and_says_the_same(file, monkeypatch):
    file.write_bytes(file.read_bytes() + b"\n{broken\n" + news(1)[0].encode())
    labelled = newsglobe.classify(file)
    first, said = read(file)
    expected = first.image("country:IQ")
    assert (bool(expected.words), len(said)) == (True, 2)

    monkeypatch.delattr(Index, "append")
    monkeypatch.delattr("newsglobe.newsmap.classify.classify_days")
    second, said_again = read(file)
    reply = second.image("country:IQ")
    assert (content(reply), said_again) == (content(expected), said)
    assert provenance_of(reply)["inputs"] == provenance_of(expected)["inputs"] != []
    assert list(map(second.labelled, range(len(second)))) == list(labelled)


def test_events_are_found_once_for_a_file_and_window(file, cache, monkeypatch):
    headline = "Floods close the harbour of Mombasa as rescuers search for a ferry"
    reports = [
        news(1)[0].model_copy(update={"id": name, "source": name, "title": f"{headline}, {name} says"})
        for name in "ABC"
    ]
    write(file, [*news(150), *reports])
    expected = newsglobe.find_events(newsglobe.read(file))
    assert newsglobe.find_events(file) == expected != []
    [saved] = cache.glob("*/events.zip")
    saved.write_bytes(saved.read_bytes().replace(b"Mombasa", b"Nairobi"))
    assert newsglobe.find_events(file) == expected
    newsglobe.find_events(file, window_days=3)
    assert len(list(cache.iterdir())) == 2

    monkeypatch.delattr("newsglobe.events.files.classify_json")
    again = newsglobe.find_events(file)
    assert again == expected
    assert provenance_of(again)["inputs"][0]["file"] == str(file)
    assert newsglobe.find_events(file, query="ferry") == [
        e for e in expected if "A" in [i.id for i in e.items]
    ]


def test_other_contents_of_the_same_size_and_time_are_read_again(file):
    assert Corpus(file).image("iraq").items
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(b"Iraq", b"Iran").replace(b"iraq", b"iran"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not Corpus(file).image("iraq").items


def test_a_new_file_in_a_folder_counts(tmp_path):
    (folder := tmp_path / "news").mkdir()
    write(folder / "a.jsonl", news(20))
    assert len(Corpus(folder)) == 20
    write(folder / "b.jsonl", news(10, seed=4))
    assert len(Corpus(folder)) == 30


def test_other_options_lexicons_windows_and_code_have_entries_of_their_own(
    file, cache, tmp_path, monkeypatch
):
    Corpus(file).label()
    assert read(file, columns={"title": "source"})[0].index.item(0).title == news(1)[0].source
    for seed, is_found in (("Iraq", True), ("Atlantis", False)):
        (seeds := tmp_path / "seeds.yml").write_text(f"FR: [{seed}]\n")
        assert bool(Corpus(file, load_lexicon([seeds])).image("country:FR").items) == is_found
    entries = len(list(cache.iterdir()))
    Corpus(file, window_days=3).label()
    monkeypatch.setattr("newsglobe.cache._code_version", lambda: "newer")
    Corpus(file)
    assert len(list(cache.iterdir())) == entries + 2


def test_a_feed_whose_date_may_yet_come_true_is_not_kept(tmp_path, cache):
    soon = (datetime.now(UTC) + timedelta(days=2)).isoformat()
    (feed := tmp_path / "news.rss").write_text(
        f"<rss><channel><item><title>Iraq votes</title><pubDate>{soon}</pubDate></item></channel></rss>"
    )
    assert (len(Corpus(feed)), list(cache.iterdir())) == (1, [])


def test_adding_to_a_corpus_leaves_the_entry_as_it_was(file):
    more, grown = news(100, seed=7), Corpus(file)
    grown.add(more)
    assert content(grown.image("iraq")) == content(Corpus([*newsglobe.read(file), *more]).image("iraq"))
    assert grown.labelled(249) == more[-1]
    assert content(Corpus(file).image("iraq")) == content(Corpus(newsglobe.read(file)).image("iraq"))


def test_a_damaged_entry_or_a_cache_that_cannot_be_written_changes_no_answer(file, cache, monkeypatch):
    expected = content(Corpus(file).image("country:IQ"))
    for state in cache.glob("*/state.zip"):
        state.write_bytes(state.read_bytes()[:-50])
    assert content(Corpus(file).image("country:IQ")) == expected
    [tokens] = cache.glob("*/tokens.bin")
    tokens.write_bytes(bytes(4096) + tokens.read_bytes()[4096:])
    assert content(Corpus(file).image("country:IQ")) == expected
    monkeypatch.setenv("NEWSGLOBE_CACHE", str(file))
    assert content(Corpus(file).image("country:IQ")) == expected


def test_the_longest_unused_entries_go_to_keep_the_size_limit(tmp_path, cache, monkeypatch):
    monkeypatch.setenv("NEWSGLOBE_FILE_CACHE_MB", "1")
    files = [write(tmp_path / f"{seed}.jsonl", news(300, seed=seed)) for seed in range(6)]
    Corpus(files[0])
    [favourite] = cache.iterdir()
    made = favourite.stat().st_ino, (favourite / "state.zip").stat().st_mtime_ns
    for file in files[1:]:
        Corpus(file), Corpus(files[0])
    assert len(Corpus(write(tmp_path / "large.jsonl", news(3000)))) == 3000
    assert 1 < len(list(cache.iterdir())) < len(files)
    assert sum(file.stat().st_blocks * 512 for file in cache.glob("*/*")) <= 10**6
    assert (favourite.stat().st_ino, (favourite / "state.zip").stat().st_mtime_ns) == made
