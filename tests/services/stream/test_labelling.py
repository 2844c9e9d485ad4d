import json
import signal
from datetime import UTC, datetime, timedelta
from urllib.request import urlopen

import pytest
import redis

import newsglobe
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import MAX_ITEM_BYTES, Item
from newsglobe_services.local.demo import demo_items
from newsglobe_services.runtime.dead_letters import read_dead_letters
from tests.pipeline import wait_for
from tests.services.stream.running import START, news, write_archive


def test_a_replay_gives_the_labels_of_the_file_command(running, tmp_path):
    items = demo_items(START)[::-2]
    archive = write_archive(tmp_path / "Invented news.jsonl", items)
    assert running.json("replay", archive) == [
        {"collection": "Invented-news", "labelled": len(items), "rejected": {}}
    ]
    fields = ("id", "country", "confidence", "countries", "evidence")
    streamed = running.json("tail", "--no-follow", "--collection", "Invented-news")
    assert sorted([label[f] for f in fields] for label in streamed) == sorted(
        [label[f] for f in fields] for label in running.json("classify", archive)
    )
    assert all(label["dictionary"].startswith(label["published"][:10]) for label in streamed)

    day = ("--day", f"{START - timedelta(days=10):%F}")
    learned = running.json("dictionary", "us", *day, "--collection", "Invented-news")
    assert learned
    assert learned == running.json("dictionary", "US", archive, *day)


def test_archives_of_one_name_stay_apart_and_a_repeat_counts_once(running, tmp_path):
    (tmp_path / "other").mkdir()
    first, second = (write_archive(tmp_path / name, news(2)) for name in ("twin.jsonl", "other/twin.jsonl"))
    reports = running.json("replay", first, second, first)
    assert [report["collection"] for report in reports] == ["twin", "twin-2", "twin"]
    assert [label.revision for label in running.labels("twin").values()] == [2] * 24
    assert running.latest_version("twin").items == 24


def test_a_replay_reports_what_it_rejects_and_labels_the_rest(running, tmp_path):
    odd = [
        Item(id="huge", published=START, body="word " * MAX_ITEM_BYTES),
        Item(id="largest", published=START, body=" ".join(f"N{n}" for n in range(38_000))),
        Item(id="future", published=datetime(2999, 1, 1, tzinfo=UTC), title="Floods in Peru"),
    ]
    done = running.command("replay", write_archive(tmp_path / "odd.jsonl", news(1) + odd), check=False)
    assert (done.returncode, done.stdout) == (3, "odd: 14 labelled, 1 rejected\n")
    assert "item huge was rejected" in done.stderr
    assert running.labels("odd")["future"].country == "PE"
    assert running.latest_version("odd").day == START.date()


def test_an_archive_cannot_take_the_name_of_the_feeds(running):
    with pytest.raises(NewsglobeError, match="is for feeds"):
        running.client.replay(news(1), "live")


def test_a_stream_is_labelled_from_seeds_until_it_has_taught_names(running):
    today = datetime.now(UTC)
    # Or a quick dictionary service could publish before the first label.
    running.pipeline["dictionary"].send(signal.SIGSTOP)
    try:
        running.send(news(1, 60, today)[:-1], "stream")
        first = wait_for(lambda: running.labels("stream").get("0-0"))
    finally:
        running.pipeline["dictionary"].send(signal.SIGCONT)
    assert (first.country, first.dictionary) == ("KE", None)

    version = wait_for(lambda: (found := running.latest_version("stream")) and found.items > 45 and found)

    def labelled_with_it():
        running.send([Item(id="later", title="Talks with Quillacta end early")], "stream")
        label = running.labels("stream").get("later")
        return label and (label.dictionary or "") >= version.name and label

    later = wait_for(labelled_with_it)
    assert (later.country, later.evidence[0]) == ("PE", "Quillacta")
    assert later.dictionary.startswith(f"{today:%F}")


def test_a_wiped_redis_is_recounted_and_the_scores_stay_whole(running):
    running.client.replay(news(12), "wiped")
    before = wait_for(lambda: len((counts := running.counts("wiped"))["places"]) == 8 * 12 and counts)
    old = running.latest_version("wiped")
    with redis.Redis.from_url(running.settings.redis) as store:
        store.delete(*store.keys(f"{running.settings.prefix}:*"))
    new = wait_for(lambda: (version := running.latest_version("wiped")).number > old.number and version)
    assert (new.day, new.items, new.names) == (old.day, old.items, old.names)
    assert running.counts("wiped") == before


def test_bad_messages_are_set_aside_and_the_stream_goes_on(running):
    bad = {b"a": b"{not json", b"b": b'{"version": 7, "title": "x"}', b"c": b"{}", b"d": b" " * 900_000}
    write_records(running.settings, Topic.ITEMS, bad.items())
    write_records(running.settings, Topic.TOKENS, [(b"e", b"junk")])
    running.send(news(1), "after-bad")
    wait_for(lambda: len(running.labels("after-bad")) == 12)
    letters = wait_for(lambda: len(found := read_dead_letters(running.settings)) == 6 and found)
    by_key = {letter.key: letter for letter in letters}
    assert by_key[b"a"].value == b"{not json"
    assert by_key[b"a"].topic == running.settings.topic(Topic.ITEMS)
    assert "unknown schema version" in by_key[b"b"].reason
    assert "no text" in by_key[b"c"].reason
    assert by_key[b"d"].cut

    status = running.command("status", check=False)
    assert (status.returncode, "dead letters: 6" in status.stdout) == (1, True)
    running.command("dead-letters", "drop", "--all")
    assert running.json("dead-letters", "list") == []


def test_a_dictionary_of_100000_names_gets_through_the_broker(running):
    def name(number):
        return "Z" + "".join("bcdfghjklm"[int(digit)] for digit in f"{number:06}")

    texts = [" met ".join(map(name, range(start, start + 50))) for start in range(0, 100_000, 50)]
    items = [
        Item(published=START, lang="en", title=f"{word} in {country}", summary=f"then {word} {text}")
        for country, text in zip(["Kenya", "Peru"] * 1000, texts, strict=True)
        for word in ("early", "late")
    ]
    running.client.replay(items, "vast")
    assert len(running.client.dictionary("vast")) >= 100_000


def test_probes_and_metrics_answer(running):
    running.client.replay(news(1), "measured")
    port = running.pipeline["classifier"].health_port
    with urlopen(f"http://127.0.0.1:{port}/metrics") as response:
        metrics = dict(line.split(" ", 1) for line in response.read().decode().splitlines())
    assert float(metrics["newsglobe_items_labelled_total"]) >= 12
    assert float(metrics["newsglobe_latency_seconds_count"]) >= 1
    assert {"newsglobe_lag_records", "newsglobe_dictionary_age_seconds"} <= metrics.keys()
    for line in running.pipeline["dictionary"].log.read_text().splitlines():
        assert json.loads(line)["service"] == "dictionary"


def test_the_client_is_public_and_says_when_nothing_runs(tmp_path):
    with pytest.raises(NewsglobeError, match="no pipeline is running"):
        newsglobe.Client(data=tmp_path).collections()
