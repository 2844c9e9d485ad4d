"""The counts in Redis, without Kafka."""

import json
from base64 import b64decode
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from newsglobe.client.scores import ScoreVersions
from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.items import Item
from newsglobe.messages.scores import Manifest
from newsglobe.messages.tokens import Countable, CountableBatch
from newsglobe.newsmap.learning import memory
from newsglobe.newsmap.learning.counts import Counts, count
from newsglobe.newsmap.learning.dictionary import learn
from newsglobe.newsmap.learning.memory import history_days
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe_services.dictionary.lease import PublisherLease
from newsglobe_services.dictionary.publisher import ScorePublisher
from newsglobe_services.dictionary.schedule import is_due
from newsglobe_services.dictionary.service import count_records
from newsglobe_services.dictionary.store import CountStore
from newsglobe_services.runtime.dead_letters import isolate
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.settings import Settings

DAY = date(2020, 1, 10)
TEXTS = ["Rain in Kenya soaks Wanjohi", "Sun in Peru warms Quillacta", "Snow in Norway slows Brattvoll"]
TOKENS = Tokenizer(load_lexicon()).tokenize([Item(title=text, lang="en") for text in TEXTS])


@pytest.fixture
def store(servers):
    store = CountStore(Settings(kafka=servers.kafka, redis=servers.redis, prefix=f"test{uuid4().hex[:12]}"))
    yield store
    store.redis.delete("none", *store.redis.keys(f"{store.root}*"))


def entry(item_id, day=DAY, text=0, **fields):
    fields = {"collection": "c", "origin": ("items", 0, 0), "story": item_id, "tokens": TOKENS[text]} | fields
    return Countable(id=item_id, day=day, **fields)


versions = st.dictionaries(
    st.tuples(st.sampled_from("abcde"), st.integers(1, 3)),
    st.tuples(st.integers(0, 1), st.sampled_from("xyz"), st.integers(0, 2)),
    min_size=1,
)


@hypothesis_settings(
    derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
@given(versions, st.randoms(use_true_random=False))
def test_any_order_and_any_repeats_count_each_story_once_at_its_highest_revision(store, versions, rng):
    entries = [
        entry(item_id, DAY + timedelta(day), text, revision=revision, story=story)
        for (item_id, revision), (day, story, text) in sorted(versions.items())
    ]
    deliveries = entries + rng.choices(entries, k=5)
    rng.shuffle(deliveries)
    window = store.epoch().window(uuid4().hex, 0)
    while deliveries:
        size = rng.randint(1, 4)
        window.add(deliveries[:size], 8)
        window.sums(DAY)
        deliveries = deliveries[size:]

    winners = {each.id: each for each in entries}.values()
    for day in (DAY, DAY + timedelta(1)):
        stories = {each.story for each in winners if each.day == day}
        chosen = [min(e.tokens for e in winners if (e.day, e.story) == (day, story)) for story in stories]
        assert window.sums(day).to_bytes() == count(chosen).to_bytes()


def test_a_tombstone_takes_an_item_out(store):
    window = store.epoch().window("c", 0)
    window.add([entry("a"), entry("b", text=1)], 8)
    window.add([entry("a", day=None, tokens=None)], 8)
    assert (window.items(DAY, 8), window.sums(DAY).to_bytes()) == (1, count([TOKENS[1]]).to_bytes())


def test_a_late_item_counts_on_its_day_or_not_at_all_and_a_future_one_never(store):
    epoch = store.epoch()
    epoch.window("c", 0).move_head(DAY)
    epoch.add([entry(str(days), DAY + timedelta(days)) for days in (-8, -7, 0, 30)], 8, today=DAY)
    assert sorted(epoch.window("c", 0).changes()) == [DAY - timedelta(7), DAY]


@pytest.mark.parametrize(("enough_items", "flat_from"), [(300, 60), (30_000, history_days(8) + 4)])
def test_memory_stays_flat_over_a_year(settings, monkeypatch, enough_items, flat_from):
    """A dense stream fills its memory within weeks, and a thin one within months."""
    monkeypatch.setattr(memory, "_ENOUGH_ITEMS", enough_items)
    store, used = CountStore(settings), []
    publisher = ScorePublisher(settings, store, PublisherLease(store, Health("dictionary")), ScoreVersions())
    (epoch := store.epoch()).mark_complete()
    window = epoch.window("c", 1)
    for number in range(365):
        day = DAY + timedelta(number)
        window.add([entry(f"{number:03}-{n}", day, n % 3, run=1) for n in range(9)], 8)
        publisher.publish(epoch, "c", 1, day)
        if number in (flat_from, 364):
            keys = store.redis.keys(f"{window.prefix}*")
            used.append((len(keys), sum(store.redis.memory_usage(key, samples=0) for key in keys)))
    assert used[1] == (used[0][0], pytest.approx(used[0][1], rel=0.05))


def test_writes_that_redis_lost_start_a_recount(store):
    def deliver(offset):
        value = CountableBatch(entries=[entry(str(offset))]).encode()
        count_records(store, 8, [KafkaRecord("tokens", 0, offset, 0, None, value)])

    store.epoch().mark_complete()
    for offset in (0, 1, 0, 2):
        deliver(offset)
    assert store.epoch().is_complete()
    deliver(4)
    assert not store.epoch().is_complete()


def test_saved_redis_keys_open(store):
    for name, (command, *values) in json.loads(
        (Path(__file__).parent / "samples/redis-v1.json").read_text()
    ).items():
        store.redis.execute_command(command, f"{store.root}:{name}", *map(b64decode, values))
    epoch = store.epoch()
    window = epoch.window("sample", epoch.runs()["sample"])
    day = window.head()
    assert (epoch.is_complete(), day, window.items(day, 8)) == (True, date(2020, 1, 1), 12)
    assert "quillacta" in [name.lower() for name, _ in learn({day: window.sums(day)}, day, 8).top("PE", 5)]
    window.add([entry(f"0-{number}", day=None, tokens=None) for number in range(12)], 8)
    assert window.sums(day).to_bytes() == Counts.total([]).to_bytes()


@pytest.mark.parametrize(
    ("seconds", "items", "due"), [(5, 500, False), (60, 110, False), (60, 130, True), (3600, 100, True)]
)
def test_live_scores_are_due_hourly_and_sooner_while_the_window_fills(seconds, items, due):
    then = datetime(2020, 1, 10, tzinfo=UTC)
    last = Manifest(collection="c", day=DAY, number=1, run=0, items=100, names=1, published=then, offsets=[])
    assert is_due(last, items, then + timedelta(seconds=seconds)) == due


@hypothesis_settings(derandomize=True)
@given(st.lists(st.integers(-3, 20)))
def test_only_what_fails_on_its_own_is_isolated(numbers):
    results, failures = isolate(lambda some: [range(21).index(number) for number in some], numbers)
    assert results == [number for number in numbers if number >= 0]
    assert [number for number, _ in failures] == [number for number in numbers if number < 0]
