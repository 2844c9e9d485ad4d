"""Applies the health rules to the problems that `status` reports."""

import threading
from collections.abc import Sequence
from datetime import UTC, datetime

from newsglobe.alerts.history import AlertHistory
from newsglobe.alerts.triggers import health_alerts, problem_mark
from newsglobe.messages.alerts import Alert, Rule
from newsglobe_services.alerts.outbox import Outbox
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.settings import Settings

_CHECK_SECONDS = 20


class HealthWatcher:
    """Has a thread of its own, and does not wait for Kafka, so it can tell that Kafka is away."""

    def __init__(self, settings: Settings, health: Health, outbox: Outbox) -> None:
        self._settings, self._health, self._outbox = settings, health, outbox
        self._lock, self._has_rules = threading.Lock(), threading.Event()
        self._rules: Sequence[Rule] = ()
        self._history = AlertHistory()

    def take_over(self, rules: Sequence[Rule], alerts: Sequence[Alert]) -> None:
        """Apply the health rules among these from now on, given the alerts that were sent."""
        with self._lock:
            known = {rule.id for rule in self._rules}
            self._rules = [rule for rule in rules if rule.trigger == "health"]
            for alert in alerts:
                if alert.trigger == "health" and alert.rule not in known:
                    self._history.add(alert)
        (self._has_rules.set if self._rules else self._has_rules.clear)()

    def run(self) -> None:
        """Check until the service stops. A problem must be seen twice in a row, so a restart is none."""
        seen: set[str] = set()
        while self._has_rules.wait():
            from newsglobe_services.runtime.status.report import read_status  # It takes much memory.

            problems, now = read_status(self._settings).problems, datetime.now(UTC)
            with self._lock:
                alerts = [
                    a for r in self._rules for a in health_alerts(r, problems, seen, self._history, now)
                ]
                for alert in alerts:
                    self._history.add(alert)
                self._history.prune(now)
            self._outbox.send(alerts, waits_for_kafka=False)
            seen = set(map(problem_mark, problems))
            if self._health.stopping.wait(_CHECK_SECONDS):
                return
