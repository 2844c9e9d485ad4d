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
WAVE = timedelta(days=1)
"""The window for a story that builds up slowly, or grows again after it was told."""

_LEAST_BASELINE = timedelta(days=1)
# Chance alone gives a surge once in ten to the power of this.
_LEAST_SURPRISE: dict[Sensitivity, float] = {"low": 6.1, "medium": 4.5, "high": 3.0}
# In a country that is seldom in the news, three stories are surprising, but they are not big news.
_LEAST_STORIES: dict[Sensitivity, int] = {"low": 4, "medium": 1, "high": 1}
# Nearly every story has less on its second day, so a third more is a new turn.
_WAVE_GROWTH = 4 / 3
# A whole day's stories must also be about one thing, which rules out much of chance.
_MOST_SURPRISE_OF_A_DAY = 5.5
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
        self._fewest = _LEAST_STORIES[sensitivity]
        self._timelines: dict[str | None, StoryHistory] = defaultdict(StoryHistory)
        self._recent: dict[str, tuple[str | None, datetime, Headline]] = {}
        self._changed: dict[str | None, None] = {}

    def add(self, country: str | None, time: datetime, story: Headline, now: datetime) -> None:
        """Count a story."""
        self._timelines[country].add(time)
        if now - time < WAVE:
            self._recent[story.id] = (country, time, story)
            self._changed[country] = None

    def remove(self, item_id: str) -> None:
        """Take back a story of the last day, if it was counted."""
        if item_id in self._recent:
            country, time, _ = self._recent.pop(item_id)
            self._timelines[country].remove(time)

    def take_changed(self) -> list[str | None]:
        """Return the countries that have had a story since the last call."""
        changed, self._changed = self._changed, {}
        return list(changed)

    def prune(self, now: datetime) -> None:
        """Drop what no window or baseline reaches."""
        self._recent = {key: hit for key, hit in self._recent.items() if now - hit[1] < WAVE}
        for timeline in self._timelines.values():
            timeline.prune(now)

    def surge(self, country: str | None, now: datetime) -> Surge | None:
        """Return the country's surge, in the shortest window that shows one."""
        own, stream, end = self._timelines[country], self._stream, now - WINDOWS[-1]
        if not stream.between(end - BASELINE, end - _LEAST_BASELINE):
            return None
        share = self._share(own, now, end)
        for window in WINDOWS:
            volume = stream.between(now - window, now)
            if not volume or surprise(own.between(now - window, now), share * volume) < self._least:
                continue
            # Australia fills the news while Europe sleeps, every day.
            usual = max(share, self._share_at_these_hours(own, now, window)) * volume
            stories = self._stories(country, now, window)
            counted = stream.independent_count(stories, end)
            if counted >= self._fewest and surprise(counted, usual) >= self._least:
                return Surge(window, stories, usual, own.between(end, now))
        return None

    def slow_surge(self, country: str | None, now: datetime) -> Surge | None:
        """Return the last day's stories if they are far more than was usual before the day before.

        `surge` can miss a story that builds up over two days, since its first day raises what is usual.
        """
        return self._last_day(country, now, now - 2 * WAVE, min(self._least, _MOST_SURPRISE_OF_A_DAY))

    def second_wave(self, country: str | None, told: datetime, now: datetime) -> Surge | None:
        """Return the last day's stories if they outgrow the day around the alert that was sent at `told`."""
        first_day = self._timelines[country].between(told - WAVE / 2, told + WAVE / 2)
        if now - told < WAVE:
            return None
        # So few countries are tested that chance needs less ruling out.
        return self._last_day(
            country, now, told - WAVE / 2, _LEAST_SURPRISE["high"], _WAVE_GROWTH * first_day
        )

    def _last_day(
        self, country: str | None, now: datetime, baseline_end: datetime, least: float, fewest: float = 0
    ) -> Surge | None:
        own, stream = self._timelines[country], self._stream
        usual = self._share(own, now, baseline_end) * stream.between(now - WAVE, now)

        def is_enough(stories: int) -> bool:
            return stories >= max(fewest, self._fewest) and surprise(stories, usual) >= least

        has_past = stream.between(now - HISTORY, baseline_end - _LEAST_BASELINE)
        if not (has_past and usual and is_enough(own.between(now - WAVE, now))):
            return None
        stories = self._stories(country, now, WAVE)
        is_surge = is_enough(stream.independent_count(stories, baseline_end))
        return Surge(WAVE, stories, usual, len(stories)) if is_surge else None

    def _stories(self, country: str | None, now: datetime, window: timedelta) -> list[Headline]:
        hits = self._recent.values()
        return [story for key, time, story in hits if key == country and now - window < time <= now]

    def _share(self, own: StoryHistory, now: datetime, end: datetime) -> float:
        # One story is imagined, since what has not been seen is not impossible.
        return (own.between(now - HISTORY, end) + 1) / (self._stream.between(now - HISTORY, end) or 1)

    def _share_at_these_hours(self, own: StoryHistory, now: datetime, window: timedelta) -> float:
        """Return the median of the window's share on the days before, which one big day does not move."""
        ends = [now - timedelta(days=back) for back in range(1, BASELINE.days + 1)]
        return median(own.between(e - window, e) / (self._stream.between(e - window, e) or 1) for e in ends)
