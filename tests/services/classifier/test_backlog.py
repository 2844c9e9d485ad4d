"""Setting batches aside, without Kafka."""

from datetime import date

import pytest

from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.tokens import ARRIVALS, TokenBatch, Tokenized, entries_in
from newsglobe_services.classifier.backlog import WaitingBatches

DAY = date(2020, 1, 1)


def entry(item_id, **fields):
    return Tokenized(**{"collection": "c", "id": item_id, "origin": ("items", 0, 0), "day": DAY} | fields)


def add(waiting, offset, *entries, partition=0):
    record = KafkaRecord("tokens", partition, offset, 0, None, TokenBatch(entries=entries).encode())
    return [each.id for each in waiting.add(record, entries)]


def take(waiting):
    with waiting.take_ready() as entries:
        return [each.id for each in entries]


def test_live_entries_go_past_and_an_edit_or_a_tombstone_cancels_what_waits():
    ready = set()
    waiting = WaitingBatches(lambda *day: day in ready)
    relabelled = [entry(name, run=2, revision=2) for name in ("edited", "deleted", "repeated", "re-added")]
    assert add(waiting, 5, entry("re-added", day=None), *relabelled) == ["re-added"]
    passing = [entry("edited", revision=3), entry("deleted", day=None), entry("repeated", revision=1)]
    assert add(waiting, 6, *passing) == ["edited", "deleted", "repeated"]
    assert (take(waiting), waiting.first_offsets()) == ([], {0: 5})
    ready.add(("c", 2, DAY))
    assert (take(waiting), waiting.first_offsets()) == (["repeated", "re-added"], {})


def test_a_batch_stays_until_it_is_labelled_or_its_partition_is_gone():
    waiting = WaitingBatches(lambda *_: True)
    for partition, offset in [(0, 3), (0, 4), (1, 9), (0, 3)]:
        add(waiting, offset, entry(f"{partition}-{offset}", run=1), partition=partition)
    with pytest.raises(OSError), waiting.take_ready():
        raise OSError
    assert waiting.first_offsets() == {0: 3, 1: 9}
    waiting.keep_only([0])
    assert take(waiting) == ["0-3", "0-4"]


def test_a_batchs_key_counts_each_collections_entries():
    key = TokenBatch(entries=[entry("a", collection=name) for name in ("a.b", "xa.b", "a.b", "né")]).key
    assert [entries_in(key, name) for name in ("a.b", "xa.b", "né", "b")] == [2, 1, 1, 0]


def test_a_batchs_key_tells_live_arrivals_from_a_rebuild_of_the_live_items():
    key = TokenBatch(entries=[entry("a", collection="live", run=run) for run in (0, 2, 0)]).key
    assert [entries_in(key, name) for name in (ARRIVALS, "live")] == [2, 1]


def test_turns_are_shorter_once_a_live_item_has_gone_past():
    waiting = WaitingBatches(lambda *_: True)
    for offset in range(20):
        add(waiting, offset, entry(str(offset), run=1, tokens="x" * 100_000))
    assert len(take(waiting)) == 12
    add(waiting, 20, entry("new", collection="live"))
    assert len(take(waiting)) == 2
