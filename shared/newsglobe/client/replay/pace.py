"""How far a run may get ahead of the tokenizer, where a live item waits behind all that it has sent."""

import time
from collections.abc import Callable

from newsglobe.messages.base import LIVE
from newsglobe.messages.tokens import ARRIVALS, entries_in

_MOST_BURST_ITEMS, _MOST_BESIDE_LIVE_ITEMS, _LEAST_BURST_ITEMS = 900, 400, 50
# While live items arrive, bursts shrink until each takes about this long. Small ones cost more for each item.
_BURST_SECONDS, _LIVE_SECONDS = 0.15, 600
# A longer item counts as several.
_USUAL_ITEM_BYTES = 1000


class Pace:
    """A run sends its items in bursts, and starts one only when all but the last burst are tokenized."""

    def __init__(self, collection: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._collection, self._clock, self._live_until = collection, clock, 0.0
        self._untokenized = self._burst_items = self._burst_bytes = 0
        self._burst_limit, self._burst_began = float(_LEAST_BURST_ITEMS), clock()

    @property
    def is_burst_full(self) -> bool:
        """Whether the next item belongs to a new burst."""
        return max(self._burst_items, self._burst_bytes // _USUAL_ITEM_BYTES) >= self._burst_limit

    @property
    def must_wait(self) -> bool:
        """Whether the tokenizer still has items of the burst before this one."""
        return self._untokenized > self._burst_items

    def start_burst(self) -> None:
        """Begin a new burst: a smaller one if the last was slow and live items have come lately."""
        now = self._clock()
        has_live_items = now < self._live_until
        is_slow = has_live_items and now - self._burst_began > _BURST_SECONDS
        limit = max(self._burst_limit * (0.7 if is_slow else 1.15), _LEAST_BURST_ITEMS)
        self._burst_limit = min(limit, _MOST_BESIDE_LIVE_ITEMS if has_live_items else _MOST_BURST_ITEMS)
        self._burst_began, self._burst_items, self._burst_bytes = now, 0, 0

    def note_sent(self, size: int, *, has_run: bool) -> None:
        """Count a record of this many bytes. In `live`, one with no run passes for an arrival."""
        self._untokenized += has_run or self._collection != LIVE
        self._burst_items += 1
        self._burst_bytes += size

    def note_tokenized(self, batch_key: bytes | None) -> None:
        """Count the entries of the `TokenBatch` that has this key."""
        self._untokenized = max(self._untokenized - entries_in(batch_key, self._collection), 0)
        if entries_in(batch_key, ARRIVALS):
            self._live_until = self._clock() + _LIVE_SECONDS

    def stop_waiting(self) -> None:
        """Take all that was sent as tokenized."""
        self._untokenized = 0
