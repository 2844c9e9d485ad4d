import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.client.current_items import CurrentItems
from newsglobe.kafka.latest import LatestRecords, OutdatedFilter
from newsglobe.kafka.record import KafkaRecord


def records(*sends):
    """Each send is (key, partition, revision or None), of the item `live/1`. Its title is its number."""
    offsets, made = Counter(), []
    for number, (key, partition, revision) in enumerate(sends):
        value = revision and json.dumps({"id": "1", "title": str(number), "revision": revision}).encode()
        made.append(KafkaRecord("news.items", partition, offsets[partition], number, key.encode(), value))
        offsets[partition] += 1
    return made


def by_partition(made, order):
    return sorted(made, key=lambda record: order.index(record.partition))


@pytest.mark.parametrize(
    ("sends", "winner"),
    [
        ([("live/1", 0, 2), ("live/1", 1, 1)], 0),
        ([("live/1", 0, 2), ("live/1", 0, 1)], 0),
        ([("live/1", 1, 1), ("mine", 0, 1)], 1),
        ([("live/1", 1, 5), ("live/1", 0, None)], None),
        ([("live/1", 1, 5), ("live/1", 0, None), ("live/1", 1, 1)], 2),
        ([("mine", 1, 1), ("live/1", 0, 2), ("mine", 0, None)], None),
        ([("live/1", 1, 2), ("mine", 0, None), ("mine", 1, 1)], 0),
        ([("live/1", 1, 1), ("other", 0, None)], 0),
    ],
)
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_current_record(sends, winner, order):
    made = records(*sends)
    with CurrentItems(by_partition(made, order)) as items:
        assert [record.value for record in items] == ([] if winner is None else [made[winner].value])


SENDS = st.lists(
    st.tuples(st.sampled_from(["live/1", "a", "b"]), st.integers(0, 2), st.none() | st.integers(1, 3)),
    max_size=8,
)


@settings(derandomize=True)
@given(SENDS, st.permutations([0, 1, 2]))
def test_any_order_of_reading_gives_what_one_partition_would(sends, order):
    made, expected, highest, keys = records(*sends), None, 0, {"live/1"}
    for record, (key, _, revision) in zip(made, sends, strict=True):
        if revision:
            keys.add(key)
            if revision >= highest:
                expected, highest = record.value, revision
        elif key in keys:
            expected, highest = None, 0
    with CurrentItems(by_partition(made, order)) as items:
        current = items.get(b"live/1")
    assert (current and current.value) == expected


@settings(derandomize=True)
@given(SENDS, st.permutations([0, 1, 2]))
def test_the_last_record_of_a_key_is_found_across_partitions(sends, order):
    made, outdated = records(*sends), OutdatedFilter()
    expected = {record.key: record.value for record in made}
    assert {record.key: record.value for record in outdated.filter(by_partition(made, order))} == expected
    outdated.close()
    with LatestRecords(by_partition(made, order)) as latest:
        assert {record.key: record.value for record in latest} == {k: v for k, v in expected.items() if v}


def test_a_tombstone_under_a_producers_key_names_the_item():
    first, tombstone = records(("mine", 0, 1), ("mine", 0, None))
    with CurrentItems([first, first._replace(offset=5, value=b"{")]) as items:
        assert b"live/1" in items.add([tombstone])
