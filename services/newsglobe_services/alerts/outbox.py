"""Publishes alerts, and delivers each to its rule's destinations until it arrives or is a day old."""

import threading
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, Literal

import structlog
from prometheus_client import Counter

from newsglobe.client.alerts.sent import without_items
from newsglobe.errors import NewsglobeError, UnavailableError
from newsglobe.feed_key import FeedKey
from newsglobe.kafka.clients import open_producer
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Alert, Delivery, Destination, Rule
from newsglobe.messages.base import Message
from newsglobe.notifying.destinations import send_alert
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.process.lifecycle import spawn
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

GIVE_UP_AFTER = timedelta(days=1)
_FIRST_WAIT, _LONGEST_WAIT = timedelta(seconds=2), timedelta(minutes=15)
# Or the queue of a destination that is slower than its alerts come would grow for ever.
_LONGEST_QUEUED = GIVE_UP_AFTER + 2 * _LONGEST_WAIT

PUBLISHED = Counter("newsglobe_alerts_published", "Alerts that this process has sent to `alerts`.")
ATTEMPTS = Counter("newsglobe_delivery_attempts", "Attempts to deliver an alert, by outcome.", ["state"])

log = structlog.get_logger()


def wait_after(attempts: int) -> timedelta:
    """Return how long a delivery waits after it has failed so many times."""
    return min(_FIRST_WAIT * (1 << min(attempts - 1, 20)), _LONGEST_WAIT)


@dataclass
class _Pending:
    alert: Alert
    destination: Destination
    attempts: int
    due: datetime
    queued: datetime = field(default_factory=lambda: datetime.now(UTC))


class Outbox:
    """The deliveries of this replica's rules. Any thread may use it.

    A destination with work has a thread of its own, so a slow one holds up no other.
    """

    def __init__(self, settings: Settings, health: Health) -> None:
        self._settings, self._health = settings, health
        self._producer = retry_outages(health, lambda: open_producer(settings))
        for topic in (Topic.ALERTS, Topic.DELIVERIES):
            # Known now, a topic can be written to without waiting while Kafka is away.
            retry_outages(health, partial(self._producer.partitions_for, settings.topic(topic)))
        self._changed = threading.Condition()
        self._rules: dict[str, Rule] = {}
        self._queues: dict[str, dict[str, _Pending]] = {}
        """By destination and alert. A thread runs for each queue, and removes it once it is empty."""

    def close(self) -> None:
        """Give Kafka a moment to take the last outcomes."""
        self._producer.close(timeout=2)

    def flush(self) -> None:
        """Wait until Kafka has all that was written."""
        retry_outages(self._health, lambda: self._producer.flush(5))

    def take_over(
        self, rules: Iterable[Rule], alerts: Iterable[Alert], deliveries: Iterable[Delivery]
    ) -> None:
        """Deliver for these rules alone from now on, starting with what the stored records leave undone."""
        tried = {(delivery.alert, delivery.destination): delivery for delivery in deliveries}
        with self._changed:
            before, self._rules = self._routes(), {rule.id: rule for rule in rules}
            now = self._routes()
            for destination_id, queue in self._queues.items():
                for alert_id in [
                    key for key, p in queue.items() if (p.alert.rule, destination_id) not in now
                ]:
                    del queue[alert_id]
            for alert in alerts:
                for destination in self._destinations_of(alert):
                    last = tried.get((alert.id, destination.id))
                    # What this process was already delivering, it knows better than the records do.
                    if (alert.rule, destination.id) not in before and (not last or last.state == "retrying"):
                        self._enqueue(alert, destination, last.attempts if last else 0)
            self._changed.notify_all()

    def send(self, alerts: Sequence[Alert], *, waits_for_kafka: bool = True) -> None:
        """Publish alerts and deliver them: once Kafka has them, so that a crash cannot lose or rename one."""
        written = [self._write(Topic.ALERTS, alert.id.encode(), alert) for alert in alerts]
        if written and waits_for_kafka:
            self.flush()
            for record in written:
                record.get()
        PUBLISHED.inc(len(alerts))
        with self._changed:
            for alert in alerts:
                for destination in self._destinations_of(alert):
                    self._enqueue(alert, destination, 0)

    def erase(self, keys: Collection[bytes]) -> None:
        """Take the text of these items out of the alerts that are still to be delivered."""
        with self._changed:
            for queue in self._queues.values():
                for pending in queue.values():
                    pending.alert = without_items(pending.alert, keys)

    def _routes(self) -> set[tuple[str, str]]:
        return {
            (rule.id, destination.id) for rule in self._rules.values() for destination in rule.destinations
        }

    def _destinations_of(self, alert: Alert) -> list[Destination]:
        rule = self._rules.get(alert.rule)
        return [each for each in rule.destinations if each.added <= alert.time] if rule else []

    def _enqueue(self, alert: Alert, destination: Destination, attempts: int) -> None:
        if destination.id not in self._queues:
            self._queues[destination.id] = {}
            spawn(partial(self._deliver_all, destination.id), "delivery")
        self._queues[destination.id][alert.id] = _Pending(alert, destination, attempts, datetime.now(UTC))
        self._changed.notify_all()

    def _deliver_all(self, destination_id: str) -> None:
        while pending := self._next_due(destination_id):
            delivery = self._attempt(pending)
            with self._changed:
                pending.attempts = delivery.attempts
                pending.due = delivery.last_attempt + wait_after(delivery.attempts)
                if delivery.state != "retrying":
                    self._queues[destination_id].pop(delivery.alert, None)
            if not self._health.stopping.is_set() or delivery.state == "delivered":
                self._write(Topic.DELIVERIES, delivery.key, delivery)

    def _next_due(self, destination_id: str) -> _Pending | None:
        """Wait for a delivery to fall due, and return it; a first attempt goes before any repeat."""
        with self._changed:
            while (queue := self._queues[destination_id]) and not self._health.stopping.is_set():
                now = datetime.now(UTC)
                if now - (oldest := next(iter(queue.values()))).queued > _LONGEST_QUEUED:
                    return oldest
                pending = min(queue.values(), key=lambda each: (max(each.due, now), each.attempts))
                if pending.due <= now:
                    return pending
                self._changed.wait((pending.due - now).total_seconds())
            del self._queues[destination_id]
            return None

    def _attempt(self, pending: _Pending) -> Delivery:
        alert, destination, fault = pending.alert, pending.destination, None
        state: Literal["delivered", "retrying", "failed"] = "delivered"
        try:
            if datetime.now(UTC) - pending.queued > _LONGEST_QUEUED:
                raise UnavailableError("the destination is too slow for so many alerts")
            send_alert(alert, destination, FeedKey.load(self._settings), self._settings.sends_to_private)
        except NewsglobeError as error:
            state, fault = (
                "retrying" if datetime.now(UTC) - alert.time < GIVE_UP_AFTER else "failed",
                str(error),
            )
            log.warning("an alert was not delivered", alert=alert.id, to=destination.url, reason=fault)
        ATTEMPTS.labels(state).inc()
        return Delivery(
            alert=alert.id,
            rule=alert.rule,
            destination=destination.id,
            state=state,
            attempts=pending.attempts + 1,
            last_attempt=datetime.now(UTC),
            error=fault,
        )

    def _write(self, topic: Topic, key: bytes, message: Message) -> Any:
        send = partial(self._producer.send, self._settings.topic(topic), key=key, value=message.encode())
        return retry_outages(self._health, send)
