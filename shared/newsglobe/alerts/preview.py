"""Shows what a rule would have sent on past news, using at each moment only the items published by then."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any

from newsglobe.alerts.history import REMEMBERED, AlertHistory
from newsglobe.alerts.items_by_time import ItemsByTime
from newsglobe.alerts.monitor import Monitor
from newsglobe.alerts.rules import ALWAYS, SHIPPED_RULE, make_rule, parse_rule_query, rule_options
from newsglobe.alerts.surges import HISTORY
from newsglobe.errors import InputError
from newsglobe.events.store import EventStore
from newsglobe.messages.alerts import Alert, Rule
from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.classify import classify_days
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.provenance import recorded
from newsglobe.query.fields import FIELDS, time_of
from newsglobe.reading.inputs import News, items_of
from newsglobe.results.tabular import Results

# Grouping a day again is slow, so an event's alert can be this much later than the service's would be.
_GROUPING_STEP = timedelta(minutes=30)


@recorded
def preview_alerts(
    items: News, *, window_days: int = DEFAULT_WINDOW_DAYS, lexicon: Lexicon | None = None, **options: Any
) -> Results[Alert]:
    """Return what a rule would have sent on an archive. Without options, that is the shipped rule.

    The options are the fields of `RuleOptions`, such as `query="country:SD", sources=5`.
    """
    rule = make_rule(rule_options(**options), ALWAYS) if options else SHIPPED_RULE
    return Results(alerts_on_archive(items_of(items), rule, window_days, lexicon))


def alerts_on_archive(
    items: Iterable[Item], rule: Rule, window_days: int, lexicon: Lexicon | None
) -> list[Alert]:
    """Label the items, each with what earlier days teach, and return what the rule would have sent."""
    lexicon = lexicon or load_lexicon()
    parse_rule_query(rule.query, lambda name: lexicon.countries if FIELDS[name].is_label else ())
    labelled = classify_days(items, window_days=window_days, lexicon=lexicon, learn_from="yesterday")
    return list(past_alerts(labelled, rule))


def lead_in(rule: Rule) -> timedelta:
    """Return how much earlier news a rule needs in order to judge a moment."""
    return {"surge": HISTORY, "item": timedelta()}.get(rule.trigger, REMEMBERED)


def past_alerts(items: Iterable[Labelled], rule: Rule, since: datetime = ALWAYS) -> Iterator[Alert]:
    """Yield the rule's alerts on items in any order, read as one collection. Undated items are left out.

    The rule is taken to be added at `since`. Raises `InputError` for a health rule, and if there are items
    but none has a date.
    """
    if rule.trigger == "health":
        raise InputError("A health rule has no past to be tested on. `newsglobe status` shows the present.")
    with ExitStack() as stack:
        by_time = stack.enter_context(closing(ItemsByTime()))
        kinds = set()
        for item in items:
            kinds.add(bool(time := time_of(item)))
            if time:
                # As though it had been seen the moment that it was published.
                item = item.model_copy(update={"collection": rule.collection, "published": time})
                item.first_seen = None
                by_time.put(item, time, time)
        if kinds == {False}:
            raise InputError("No item has a date, so there is no telling when a rule would have fired.")
        playback = _Playback(rule.model_copy(update={"created": since}), stack)
        for now, arrivals in groupby(by_time.read(rule.collection), itemgetter(1)):
            yield from playback.advance(now, (item for item, _ in arrivals))
        yield from playback.finish()


class _Playback:
    """Stands in for the clock and for the events service."""

    def __init__(self, rule: Rule, stack: ExitStack) -> None:
        self._rule, self._monitor = rule, Monitor([rule], AlertHistory())
        self._events = stack.enter_context(closing(EventStore(rule.collection, is_live=True)))
        self._now: datetime | None = None
        self._regroup_at: datetime | None = None

    def advance(self, now: datetime, items: Iterable[Labelled]) -> Iterator[Alert]:
        if self._regroup_at and self._regroup_at < now:
            yield from self._regroup(self._regroup_at)
        monitor, has_match = self._monitor, False
        for item in items:
            has_match |= monitor.add_item(item, now, now)
            if monitor.needs_events:
                self._events.add(item)
        self._now = now
        if now < self._rule.created:
            return
        if not monitor.needs_events:
            yield from monitor.due(now, is_last=True)
        elif not self._regroup_at and has_match:
            self._regroup_at = monitor.next_digest(now - timedelta.resolution) or now + _GROUPING_STEP

    def finish(self) -> Iterator[Alert]:
        # A digest whose hour is still to come has not been sent.
        if self._regroup_at and (self._rule.trigger != "digest" or self._regroup_at <= datetime.now(UTC)):
            yield from self._regroup(self._regroup_at)

    def _regroup(self, due: datetime) -> Iterator[Alert]:
        # No item has come since the last one, so the events stood then as they do at the end of the step.
        now = due if self._rule.trigger == "digest" else self._now or due
        for change in self._events.changes():
            self._monitor.add_event(*change, now)
        self._regroup_at = None
        yield from self._monitor.due(now, is_last=True)
