"""Applies this replica's rules to the items of `classified`, and to `events`."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from typing import TypeVar

import structlog

from newsglobe.alerts.history import REMEMBERED, AlertHistory
from newsglobe.alerts.items_by_time import ItemsByTime
from newsglobe.alerts.monitor import EVENTS_KEPT, Monitor
from newsglobe.alerts.surges import HISTORY
from newsglobe.client.alerts.rules import active_rules, read_deliveries
from newsglobe.client.alerts.sent import erase_from_alerts, read_alerts
from newsglobe.errors import QueryError
from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.event_records import EventDecoder
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Rule
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import Labelled, item_key, split_key
from newsglobe.query.fields import time_of
from newsglobe.query.parser import parse_query
from newsglobe_services.alerts.outbox import Outbox
from newsglobe_services.alerts.own_health import HealthWatcher
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.projection import Offsets, StateLostError
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.share import WorkShare

_PRUNING_SECONDS = 3600

log = structlog.get_logger()
T = TypeVar("T")


class AlertsProjection:
    """Holds the last week of each watched collection in a temporary file, and a `Monitor` for each.

    When the rules change or an item is deleted, the monitors are made anew from it and the sent alerts.
    """

    def __init__(
        self, settings: Settings, health: Health, share: WorkShare, outbox: Outbox, watcher: HealthWatcher
    ) -> None:
        self._settings, self._health, self._share = settings, health, share
        self._outbox, self._watcher = outbox, watcher
        self._deleted: set[bytes] = set()
        self._erased: set[bytes] = set()
        """The keys of the last deletion, once no alert quotes them."""

    @contextmanager
    def open(self, topic_id: str, ends: Offsets) -> Iterator[Offsets]:
        """Read the rules, and give the offsets at which the last week begins."""
        with ExitStack() as self._stack:
            self._items = self._stack.enter_context(closing(ItemsByTime()))
            self._rule_reader = self._follow(Topic.ALERT_RULES)
            self._event_reader: TopicReader | None = None
            self._event_decoder = EventDecoder()
            self._stored_rules = LatestMessages(Rule)
            self._retry(lambda: self._stored_rules.apply(self._rule_reader.catch_up()))
            self._all_rules = _usable(active_rules(self._stored_rules.rows))
            self._watched = {LIVE, *(rule.collection for rule in self._all_rules)}
            self._rules: list[Rule] | None = None
            self._monitors: dict[str, Monitor] = {}
            self._ends, self._prune_at = ends, 0.0
            yield self._retry(self._start_offsets)

    def holds_deleted_text(self) -> bool:
        """Say whether a stored alert may still quote a deleted item."""
        return bool(self._deleted)

    def discard(self) -> None:
        """Do nothing, since no state outlives `open`."""

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> None:
        """Take in the records and any new rules and events, and send what is due."""
        self._store(records)
        if any(offsets.get(number, 0) < end for number, end in self._ends.items()):
            return
        self._ends = {}
        if self._deleted:
            if any(record.value is None for record in records):
                return
            self._erase_deleted()
        if (rules := self._own_rules()) != self._rules:
            self._take_over(rules)
        if self._event_reader:
            self._add_events(self._event_reader.poll(0))
        now = datetime.now(UTC)
        self._outbox.send([alert for monitor in self._monitors.values() for alert in monitor.due(now)])
        if time.monotonic() > self._prune_at:
            self._prune_at = time.monotonic() + _PRUNING_SECONDS
            for collection in self._watched:
                self._items.remove_before(collection, now - HISTORY)

    def _start_offsets(self) -> Offsets:
        with TopicReader(self._settings, Topic.CLASSIFIED) as reader:
            reader.seek_time(datetime.now(UTC) - HISTORY)
            return reader.offsets

    def _store(self, records: list[KafkaRecord]) -> None:
        # The items of a replay are passed over by their key alone.
        prefixes, now = tuple(item_key(name, "") for name in self._watched), datetime.now(UTC)
        for record in records:
            if not (record.key and record.key.startswith(prefixes)):
                continue
            if record.value is None:
                self._items.remove(*split_key(record.key))
                self._deleted.add(record.key)
            elif item := decode_or_skip(Labelled, record):
                self._add_item(item, datetime.fromtimestamp(record.sent, UTC), now)

    def _add_item(self, item: Labelled, sent: datetime, now: datetime) -> None:
        held = self._items.held(item.collection, item.id)
        revision, arrived = held or (0, min(item.first_seen or sent, sent) if item.revision > 1 else sent)
        published = min(time_of(item) or arrived, arrived)
        if item.revision < revision or now - published > HISTORY:
            return
        self._items.put(item, published, arrived)
        if monitor := self._monitors.get(item.collection):
            monitor.add_item(item, arrived, now, is_edit=bool(held))

    def _erase_deleted(self) -> None:
        self._outbox.erase(self._deleted)
        self._retry(lambda: erase_from_alerts(self._settings, self._deleted))
        self._erased, self._deleted, self._rules = self._deleted, set(), None

    def _own_rules(self) -> list[Rule]:
        if changes := self._rule_reader.poll(0):
            self._stored_rules.apply(changes)
            self._all_rules = _usable(active_rules(self._stored_rules.rows))
        if not self._watched.issuperset(rule.collection for rule in self._all_rules):
            raise StateLostError("a rule watches another collection")
        return [rule for rule in self._all_rules if self._share.owns(rule.id)]

    def _take_over(self, rules: list[Rule]) -> None:
        """Apply these rules from now on, and find what they still owe from the last day."""
        self._outbox.flush()
        own = {rule.id for rule in rules}
        stored = self._retry(lambda: read_alerts(self._settings, REMEMBERED)) if rules else []
        alerts = [
            alert for alert in stored if alert.rule in own and alert.time > datetime.now(UTC) - REMEMBERED
        ]
        has_destinations = any(rule.destinations for rule in rules)
        deliveries = self._retry(lambda: read_deliveries(self._settings)) if has_destinations else []
        self._outbox.take_over(rules, alerts, deliveries)
        self._watcher.take_over(rules, alerts)

        self._rules, self._monitors, history = rules, {}, AlertHistory(alerts)
        for name in {rule.collection for rule in rules}:
            monitor = self._monitors[name] = Monitor([r for r in rules if r.collection == name], history)
            now = datetime.now(UTC)
            for item, arrived in self._items.read(name):
                monitor.add_item(item, arrived, now)
                self._health.beat(loop=Topic.CLASSIFIED)
        if any(monitor.needs_events for monitor in self._monitors.values()):
            self._read_recent_events()
        log.info("applying rules", rules=len(rules))

    def _read_recent_events(self) -> None:
        reader = self._event_reader = self._event_reader or self._follow(Topic.EVENTS)

        def read() -> None:
            with TopicReader(self._settings, Topic.EVENTS) as past:
                past.seek_time(datetime.now(UTC) - EVENTS_KEPT)
                self._add_events(past.catch_up())
                for partition, offset in past.offsets.items():
                    if offset != reader.offsets.get(partition):
                        reader.seek(partition, offset)

        self._retry(read)

    def _add_events(self, records: Iterable[KafkaRecord]) -> None:
        watched = tuple(item_key(name, "") for name in self._monitors)
        wanted = (record for record in records if (record.key or b"").startswith(watched))
        for collection, event_id, event in self._event_decoder.read(wanted):
            if (monitor := self._monitors.get(collection)) and monitor.needs_events:
                # The events service may not yet have seen that one of its items was deleted.
                reports = event.reports if event else []
                if self._erased.isdisjoint(item_key(collection, report.id) for report in reports):
                    monitor.add_event(event_id, event, datetime.now(UTC))

    def _follow(self, topic: Topic) -> TopicReader:
        from_end = topic is Topic.EVENTS
        reader = self._retry(lambda: TopicReader(self._settings, topic, follow=True, from_end=from_end))
        return self._stack.enter_context(reader)

    def _retry(self, work: Callable[[], T]) -> T:
        return retry_outages(self._health, work)


def _usable(rules: list[Rule]) -> list[Rule]:
    """Leave out a rule whose query cannot be read, which another program may have written."""
    usable = []
    for rule in rules:
        try:
            parse_query(rule.query)
            usable.append(rule)
        except QueryError as error:
            log.warning("skipped a rule", rule=rule.id, reason=str(error))
    return usable
