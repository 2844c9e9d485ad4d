"""A feed's next state and next poll, as pure functions of its old state, the outcome and the time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from zlib import crc32

from newsglobe.messages.feeds import FeedState, Subscription

MAX_RETRY_AFTER = timedelta(days=1)
MAX_BACKOFF = timedelta(hours=6)
# Some servers answer 304 for ever, so every so many longest intervals a request carries no conditions.
_INTERVALS_PER_FULL_FETCH = 6
_RECENT_ENTRIES = 50


@dataclass(frozen=True)
class PollSchedule:
    """Decides when to poll a feed, between a shortest and a longest interval."""

    shortest: timedelta
    longest: timedelta

    def first_poll(self, subscription: Subscription, state: FeedState, now: datetime) -> datetime:
        """Return when to poll a feed that is newly ours. A restart or `add` may have mended its fault."""
        if state.last_attempt is None or state.failures or subscription.changed > state.last_attempt:
            soonest = now
        else:
            soonest = min(state.last_attempt, now) + self.shortest
        return max(soonest, state.not_before or soonest)

    def wants_full_fetch(self, state: FeedState, now: datetime) -> bool:
        """Return whether the next request should carry no conditions."""
        if state.last_full is None:
            return True
        # A busy feed behind such a server would lose stories in the longer time.
        usual = self._usual_interval(state, state.last_full)
        return now - state.last_full >= min(_INTERVALS_PER_FULL_FETCH * self.longest, 20 * usual)

    @staticmethod
    def wants_reading_again(state: FeedState, now: datetime) -> bool:
        """Return whether to parse an unchanged body, so that its entries stay remembered."""
        return state.last_read is None or now - state.last_read >= timedelta(days=1)

    def after_success(self, state: FeedState, new_dates: Sequence[datetime], now: datetime) -> FeedState:
        """Return the state after a good poll. `new_dates` are those of the entries new to the feed."""
        state = state.model_copy(
            update={
                "last_attempt": now,
                "first_success": state.first_success or now,
                "last_success": now,
                "last_news": now if new_dates else state.last_news,
                "failures": 0,
                "not_before": None,
                "recent": sorted([*state.recent, *new_dates])[-_RECENT_ENTRIES:],
            }
        )
        # News comes in bursts: look again soon after some, then ease off to the feed's usual pace.
        silence = now - (state.last_news or state.first_success or now)
        interval = max(min(silence, self._usual_interval(state, now)), self.shortest)
        state.next_poll = now + _spread(interval, state)
        return state

    def after_failure(
        self, state: FeedState, error: str, retry_after: float | None, now: datetime
    ) -> FeedState:
        """Return the state after a failed poll, with a wait that doubles each time."""
        ceiling = max(min(MAX_BACKOFF, _INTERVALS_PER_FULL_FETCH * self.longest), self.shortest)
        backoff = min(self.shortest * 2 ** min(state.failures, 20), ceiling)
        asked = timedelta(seconds=min(retry_after or 0, MAX_RETRY_AFTER.total_seconds()))
        return state.model_copy(
            update={
                "last_attempt": now,
                "last_error": error,
                "last_error_at": now,
                "failures": state.failures + 1,
                "not_before": now + asked if asked else None,
                "next_poll": now + max(_spread(backoff, state), asked),
            }
        )

    def _usual_interval(self, state: FeedState, now: datetime) -> timedelta:
        """Half the mean gap between entries, within the limits."""
        rate = state.items_a_day(now)
        half_gap = timedelta(days=0.5 / rate) if rate else self.longest
        return max(min(half_gap, self.longest), self.shortest)


def _spread(interval: timedelta, state: FeedState) -> timedelta:
    """Up to a tenth longer, so that feeds added together do not stay in step."""
    return interval * (1 + crc32(state.id.encode()) % 100 / 1000)
