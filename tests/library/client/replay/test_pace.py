"""How far a run gets ahead of the tokenizer."""

from newsglobe.client.replay.pace import Pace
from newsglobe.messages.tokens import TokenBatch, Tokenized


def burst(pace, size=500):
    """Sends a whole burst, and returns its items."""
    pace.start_burst()
    items = 0
    while not pace.is_burst_full:
        pace.note_sent(size, has_run=True)
        items += 1
    return items


def tokenize(pace, items, collection, run):
    entry = Tokenized(collection=collection, id="a", origin=("items", 0, 0), run=run)
    pace.note_tokenized(TokenBatch(entries=[entry] * items).key)


def test_bursts_shrink_only_while_they_are_slow_and_live_items_come():
    now = 1.0
    pace = Pace("archive", clock=lambda: now)

    def settled_burst(seconds_each):
        nonlocal now
        for _ in range(25):
            now += seconds_each
            items = burst(pace)
        return items

    assert (settled_burst(1), burst(pace, size=100_000)) == (900, 9)
    tokenize(pace, 1, "live", run=0)
    assert [settled_burst(seconds) for seconds in (1, 0.05, 1)] == [50, 400, 50]
    now += 600
    assert settled_burst(1) == 900


def test_a_rebuild_of_live_items_does_not_take_new_ones_for_its_own():
    pace = Pace("live")
    first, _ = burst(pace), burst(pace)
    tokenize(pace, first, "live", run=0)
    assert pace.must_wait
    tokenize(pace, first, "live", run=2)
    assert not pace.must_wait
