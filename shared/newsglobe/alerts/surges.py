"""Finds when a query or a country has far more stories than is usual.

What is usual is its share of all stories in the week before, so a busy hour is no surge.
"""

from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import count
from math import lgamma, log
from statistics import median
from typing import NamedTuple

from newsglobe.messages.alerts import Headline, Sensitivity

WINDOWS = tuple(timedelta(hours=hours) for hours in (3, 6, 12))
BASELINE = timedelta(days=7)
HISTORY = BASELINE + WINDOWS[-1]

_LEAST_BASELINE = timedelta(days=1)
# Chance alone gives a surge once in ten to the power of this.
_LEAST_SURPRISE: dict[Sensitivity, float] = {"low": 5.9, "medium": 4.5, "high": 3.0}
# News comes in clumps: a rate wanders by about one over the root of this, so large counts vary more than
# Poisson's law allows.
_STEADINESS = 12


class Surge(NamedTuple):
    """The stories of a window that holds too many, and how many would be usual."""

    window: timedelta
    stories: list[Headline]
    usual: float
    size: int
    """The stories of the longest window, by which growth is judged."""


def surprise(stories: int, usual: float) -> float:
    """Return minus the decimal logarithm of the chance of so many stories, by a negative binomial law."""
    if stories <= usual:
        return 0.0
    odds = usual / (usual + _STEADINESS)
    exactly = (
        lgamma(stories + _STEADINESS)
        - lgamma(_STEADINESS)
        - lgamma(stories + 1)
        + stories * log(odds)
        + _STEADINESS * log(1 - odds)
    )
    total, term = 0.0, 1.0
    for more in count(stories):
        total += term
        if (term := term * odds * (more + _STEADINESS) / (more + 1)) < 1e-4:
            break
    return -(exactly + log(total)) / log(10)


class StoryHistory:
    """The times of some stories, which may be added in any order."""

    def __init__(self) -> None:
        self.times: list[datetime] = []

    def add(self, time: datetime) -> None:
        """Count a story."""
        insort(self.times, time)

    def remove(self, time: datetime) -> None:
        """Take back a story that was counted at this time."""
        del self.times[bisect_left(self.times, time)]

    def between(self, start: datetime, end: datetime) -> int:
        """Return how many lie after `start`, up to `end`."""
        return bisect_right(self.times, end) - bisect_right(self.times, start)

    def prune(self, now: datetime) -> None:
        """Drop those that no baseline reaches."""
        del self.times[: bisect_left(self.times, now - HISTORY)]


class StreamVolume(StoryHistory):
    """All stories of a collection, and the span of each source's."""

    def __init__(self) -> None:
        super().__init__()
        self._spans: dict[str | None, tuple[datetime, datetime]] = {}

    def note_source(self, source: str | None, time: datetime) -> None:
        """Note that a source had a story at this time."""
        first, last = self._spans.get(source, (time, time))
        self._spans[source] = (min(first, time), max(last, time))

    def independent_count(self, stories: list[Headline], baseline_end: datetime) -> int:
        """Return how many of these stories count towards a surge.

        A source that the baseline hardly knows counts once, and one source among several makes no surge.
        """
        by_source = Counter(story.source for story in stories)
        if len(by_source) == 1 and len(self._spans) > 1:
            return 0
        known = baseline_end - _LEAST_BASELINE
        return sum(n if self._spans.get(name, (known,))[0] <= known else 1 for name, n in by_source.items())

    def prune(self, now: datetime) -> None:
        """Drop the stories that no baseline reaches, and the sources that have no others."""
        super().prune(now)
        self._spans = {source: span for source, span in self._spans.items() if now - span[1] < HISTORY}


class SurgeDetector:
    """Counts one rule's stories, under a country or else under None."""

    def __init__(self, stream: StreamVolume, sensitivity: Sensitivity) -> None:
        self._stream, self._least = stream, _LEAST_SURPRISE[sensitivity]
        self._timelines: dict[str | None, StoryHistory] = defaultdict(StoryHistory)
        self._recent: dict[str, tuple[str | None, datetime, Headline]] = {}
        self._changed: dict[str | None, None] = {}

    def add(self, country: str | None, time: datetime, story: Headline, now: datetime) -> None:
        """Count a story."""
        self._timelines[country].add(time)
        if now - time < WINDOWS[-1]:
            self._recent[story.id] = (country, time, story)
            self._changed[country] = None

    def remove(self, item_id: str) -> None:
        """Take back a story of the last hours, if it was counted."""
        if item_id in self._recent:
            country, time, _ = self._recent.pop(item_id)
            self._timelines[country].remove(time)

    def surges(self, now: datetime) -> dict[str | None, Surge]:
        """Return the surges among the countries that have had a story since the last call."""
        changed, self._changed = self._changed, {}
        return {country: surge for country in changed if (surge := self._surge(country, now))}

    def prune(self, now: datetime) -> None:
        """Drop what no window or baseline reaches."""
        self._recent = {key: hit for key, hit in self._recent.items() if now - hit[1] < WINDOWS[-1]}
        for timeline in self._timelines.values():
            timeline.prune(now)

    def _surge(self, country: str | None, now: datetime) -> Surge | None:
        own, stream, end = self._timelines[country], self._stream, now - WINDOWS[-1]
        if not stream.between(end - BASELINE, end - _LEAST_BASELINE):
            return None
        # One story is imagined, since what has not been seen is not impossible.
        share = (own.between(end - BASELINE, end) + 1) / stream.between(end - BASELINE, end)
        for window in WINDOWS:
            volume = stream.between(now - window, now)
            if not volume or surprise(own.between(now - window, now), share * volume) < self._least:
                continue
            # Australia fills the news while Europe sleeps, every day.
            usual = max(share, self._share_at_these_hours(own, now, window)) * volume
            hits = self._recent.values()
            stories = [story for key, time, story in hits if key == country and now - window < time <= now]
            if surprise(stream.independent_count(stories, end), usual) >= self._least:
                return Surge(window, stories, usual, own.between(end, now))
        return None

    def _share_at_these_hours(self, own: StoryHistory, now: datetime, window: timedelta) -> float:
        """Return the median of the window's share on the days before, which one big day does not move."""
        ends = [now - timedelta(days=back) for back in range(1, BASELINE.days + 1)]
        return median(own.between(e - window, e) / (self._stream.between(e - window, e) or 1) for e in ends)
