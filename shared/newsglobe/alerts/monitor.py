"""Applies the rules of one collection to its items and events. The caller says what time it is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from newsglobe.alerts import triggers
from newsglobe.alerts.history import REMEMBERED, AlertHistory, mark_of
from newsglobe.alerts.rule_index import RuleIndex
from newsglobe.alerts.surges import WAVE, StreamVolume, SurgeDetector
from newsglobe.alerts.triggers import DAY, Finding
from newsglobe.messages.alerts import Alert, Rule
from newsglobe.messages.base import LIVE
from newsglobe.messages.events import Event
from newsglobe.messages.items import Labelled
from newsglobe.query.fields import time_of
from newsglobe.text.story import story_of

FRESH = timedelta(minutes=30)
"""Older news is late. It is gathered, and told in one alert if there is much."""
OLDEST = DAY
"""Older news fires no rule."""
EVENTS_KEPT = REMEMBERED + DAY
"""A missed digest is sent for as long as it would be known to have been sent, and it covers a day."""

_QUIET, _LONGEST_GATHERING = timedelta(seconds=10), timedelta(minutes=5)
_MOST_TOLD_APART = 3
# Keeps a summary within a broker's default 1 MiB.
_MOST_MARKS = 30_000
_LEAST_CONFIDENCE = 0.55
_PRUNING_PERIOD = timedelta(hours=1)


class Monitor:
    """Give it the recent items, oldest first, and then each new one; `due` says what to send.

    It must be made anew once an item is deleted. What `history` holds is not told again.
    """

    def __init__(self, rules: Sequence[Rule], history: AlertHistory) -> None:
        self._rules, self._history = {rule.id: rule for rule in rules}, history
        self._index = RuleIndex(rule for rule in rules if rule.trigger != "health")
        self._stream = StreamVolume()
        self._first_copies: dict[str, tuple[datetime, str]] = {}
        self._detectors = {
            rule.id: SurgeDetector(self._stream, rule.sensitivity)
            for rule in rules
            if rule.trigger == "surge"
        }
        self._event_rules = [rule for rule in rules if rule.trigger == "event"]
        self._digest_rules = [rule for rule in rules if rule.trigger == "digest"]
        self._next_digests: dict[str, datetime] = {}
        self._events: dict[str, Event] = {}
        self._changed_events: dict[str, datetime] = {}
        self._matched: dict[str, dict[str, datetime]] = defaultdict(dict)
        """For each event or digest rule, the recent items that match its query."""
        self._fresh: list[Alert] = []
        self._late: dict[str, list[Finding]] = defaultdict(list)
        self._pruned_at: datetime | None = None

    @property
    def needs_events(self) -> bool:
        """Whether any rule reads events."""
        return bool(self._event_rules or self._digest_rules)

    def add_item(self, item: Labelled, arrived: datetime, now: datetime, is_edit: bool = False) -> bool:
        """Take in an item, which first came at `arrived`, and return whether it bears on any rule.

        With `is_edit`, another revision came before.
        """
        time, story = min(time_of(item) or arrived, now), story_of(item)
        is_counted = bool(self._detectors) and self._count_story(item, story, time, now, is_edit)
        if not is_counted and now - time > (EVENTS_KEPT if self.needs_events else OLDEST):
            return False
        if not (rules := self._index.matching(item)):
            return False
        quoted, marks = triggers.headline_for(item), [mark_of(item.id), mark_of("story", story)]
        # Ingest gives an undated entry the time of its poll, though it may be years old.
        is_dated = item.published is not None and (
            item.collection != LIVE or item.published != item.first_seen
        )
        for rule in rules:
            if rule.trigger == "item":
                if arrived >= rule.created and not self._history.size_told(rule.id, marks, now):
                    alert = triggers.item_alert(rule, item, quoted, marks, now)
                    self._take(rule, Finding(alert, time if is_dated else None), now)
            elif rule.trigger != "surge":
                self._matched[rule.id][item.id] = time
            elif is_counted and not rule.by_country:
                self._detectors[rule.id].add(None, time, quoted, now)
            elif is_counted and item.country and item.confidence >= _LEAST_CONFIDENCE:
                self._detectors[rule.id].add(item.country, time, quoted, now)
        return True

    def add_event(self, event_id: str, event: Event | None, now: datetime) -> None:
        """Take in an event's new state, which is None if it is gone."""
        self._events.pop(event_id, None)
        if event and event.reports and event.last and now - event.last < EVENTS_KEPT:
            self._events[event_id] = event
            self._changed_events[event_id] = now

    def next_digest(self, now: datetime) -> datetime | None:
        """Return the next set hour of any digest."""
        return min((triggers.digest_times(rule, now)[1] for rule in self._digest_rules), default=None)

    def due(self, now: datetime, *, is_last: bool = False) -> list[Alert]:
        """Return the alerts to send now. With `is_last`, nothing is kept back to be gathered."""
        self._find_surges(now)
        self._find_events(now)
        alerts, self._fresh = [*self._fresh, *self._digests(now), *self._gathered(now, is_last)], []
        if self._pruned_at is None or now - self._pruned_at > _PRUNING_PERIOD:
            self._prune(now)
        return alerts

    def _count_story(self, item: Labelled, story: str, time: datetime, now: datetime, is_edit: bool) -> bool:
        """Return whether the item counts towards surges: it is no wire copy, and no edit of an old item."""
        if is_edit:
            if now - time >= WAVE:
                return False
            for detector in self._detectors.values():
                detector.remove(item.id)
        if self._first_copies.setdefault(story, (time, item.id))[1] != item.id:
            return False
        if not is_edit:
            self._stream.add(time)
            self._stream.note_source(item.source, time)
        return True

    def _take(self, rule: Rule, finding: Finding, now: datetime) -> None:
        """Keep a finding to be sent at once or gathered, unless its news is old."""
        alert, occurred = finding
        if occurred and now - occurred <= FRESH:
            self._fresh.append(alert)
        elif occurred is None or (now - occurred <= OLDEST and occurred >= rule.created):
            self._late[rule.id].append(finding)
        else:
            return
        self._history.add(alert)

    def _find_surges(self, now: datetime) -> None:
        for rule_id, detector in self._detectors.items():
            rule = self._rules[rule_id]
            for country in detector.take_changed():
                if finding := triggers.surge_finding(rule, country, detector, self._history, now):
                    self._take(rule, finding, now)

    def _find_events(self, now: datetime) -> None:
        for event in filter(None, map(self._events.get, self._changed_events)):
            for rule in self._event_rules:
                is_wanted = event.source_count >= rule.sources and self._matches(rule, event, now)
                if is_wanted and (finding := triggers.event_finding(rule, event, self._history, now)):
                    self._take(rule, finding, now)
        # An event can come a moment before the item that makes it match, so it is looked at again.
        self._changed_events = {key: at for key, at in self._changed_events.items() if now - at < _QUIET}

    def _matches(self, rule: Rule, event: Event, until: datetime) -> bool:
        times = (self._matched[rule.id].get(item.id) for item in event.items)
        return not rule.query or any(time and time <= until for time in times)

    def _digests(self, now: datetime) -> Iterator[Alert]:
        for rule in self._digest_rules:
            due = self._next_digests.get(rule.id)
            if due is None or now - due >= REMEMBERED:
                due = triggers.digest_times(rule, now - REMEMBERED)[1]
            while due <= now:
                events = (event for event in self._events.values() if self._matches(rule, event, due))
                if alert := triggers.digest_alert(rule, events, due, self._history, now):
                    self._history.add(alert)
                    yield alert
                due = triggers.digest_times(rule, due)[1]
            self._next_digests[rule.id] = due

    def _gathered(self, now: datetime, is_last: bool) -> Iterator[Alert]:
        """Yield the late findings of each rule that has stopped having more."""
        for rule_id, findings in list(self._late.items()):
            first, last = findings[0].alert.time, findings[-1].alert.time
            if not is_last and now - last < _QUIET and now - first < _LONGEST_GATHERING:
                continue
            del self._late[rule_id]
            if len(findings) <= _MOST_TOLD_APART:
                yield from (finding.alert for finding in findings)
                continue
            most = _MOST_MARKS // max(len(finding.alert.covers) for finding in findings)
            for start in range(0, len(findings), most):
                yield triggers.summary_alert(self._rules[rule_id], findings[start : start + most], now)

    def _prune(self, now: datetime) -> None:
        self._pruned_at = now
        self._history.prune(now)
        self._stream.prune(now)
        for detector in self._detectors.values():
            detector.prune(now)
        self._first_copies = {
            key: copy for key, copy in self._first_copies.items() if now - copy[0] < 2 * DAY
        }
        self._events = {key: e for key, e in self._events.items() if e.last and now - e.last < EVENTS_KEPT}
        for rule_id, times in self._matched.items():
            self._matched[rule_id] = {key: time for key, time in times.items() if now - time < EVENTS_KEPT}
