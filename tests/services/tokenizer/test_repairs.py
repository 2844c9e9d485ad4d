from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.client.current_items import ItemChange, current_change
from newsglobe.kafka.topics import Topic
from newsglobe_services.tokenizer.repairs import plan_repairs

KEY = b"live/1"
SENDS = st.lists(
    st.tuples(st.sampled_from([KEY, b"mine"]), st.integers(0, 2), st.none() | st.integers(1, 3)), max_size=7
)


def history_of(sends):
    offsets, history = Counter(), []
    for number, (key, partition, revision) in enumerate(sends):
        history.append(ItemChange(key, partition, offsets[partition], number, revision))
        offsets[partition] += 1
    return history


@settings(derandomize=True, max_examples=400)
@given(SENDS, st.permutations([0, 1, 2]))
def test_a_reader_that_keeps_the_highest_revision_ends_with_the_current_state(sends, order):
    history, held = history_of(sends), None
    handled = [(change.key, change) for change in sorted(history, key=lambda c: order.index(c.partition))]
    repairs = [(r.key, r.source) for r in plan_repairs(KEY, history) if r.topic is Topic.REQUEUED]
    for key, change in handled + repairs:
        if change.revision is None:
            held = None if key == KEY else held
        elif held is None or change.revision >= held.revision:
            held = change
    assert held == current_change(history)


def test_an_item_that_keeps_to_one_partition_is_not_sent_again():
    assert plan_repairs(KEY, history_of([(b"mine", 1, 1), (b"mine", 1, 2), (KEY, 1, None)])) == []


def test_the_current_record_is_written_again_where_compaction_would_drop_it():
    newer, _ = history = history_of([(KEY, 1, 2), (KEY, 1, 1)])
    assert (Topic.ITEMS, KEY, newer, 1) in plan_repairs(KEY, history)
