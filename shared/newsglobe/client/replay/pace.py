"""How far a run may get ahead of the tokenizer, where a live item waits behind all that it has sent."""

import time

from newsglobe.messages.base import LIVE
from newsglobe.messages.tokens import ARRIVALS, entries_in

# Small bursts cost more for each item, so they are used only while live items arrive.
_BURST_ITEMS, _SMALL_BURST_ITEMS = 400, 100
_LIVE_SECONDS = 60
# A longer item counts as several.
_USUAL_ITEM_BYTES = 1000


class Pace:
    """A run sends its items in bursts, and starts one only when all but the last burst are tokenized."""

    def __init__(self, collection: str) -> None:
        self._collection, self._live_until = collection, 0.0
        self._untokenized = self._burst_items = self._burst_bytes = 0
        self._burst_limit = _SMALL_BURST_ITEMS

    @property
    def is_burst_full(self) -> bool:
        """Whether the next item belongs to a new burst."""
        return max(self._burst_items, self._burst_bytes // _USUAL_ITEM_BYTES) >= self._burst_limit

    @property
    def must_wait(self) -> bool:
        """Whether the tokenizer still has items of the burst before this one."""
        return self._untokenized > self._burst_items

    def start_burst(self) -> None:
        """Begin a new burst, which is small if live items have come lately."""
        self._burst_items = self._burst_bytes = 0
        self._burst_limit = _SMALL_BURST_ITEMS if time.monotonic() < self._live_until else _BURST_ITEMS

    def note_sent(self, size: int, *, has_run: bool) -> None:
        """Count a record of this many bytes. In `live`, one with no run passes for an arrival."""
        self._untokenized += has_run or self._collection != LIVE
        self._burst_items += 1
        self._burst_bytes += size

    def note_tokenized(self, batch_key: bytes | None) -> None:
        """Count the entries of the `TokenBatch` that has this key."""
        self._untokenized = max(self._untokenized - entries_in(batch_key, self._collection), 0)
        if entries_in(batch_key, ARRIVALS):
            self._live_until = time.monotonic() + _LIVE_SECONDS

    def stop_waiting(self) -> None:
        """Take all that was sent as tokenized."""
        self._untokenized = 0
