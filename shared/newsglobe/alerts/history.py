"""What each rule has told, so that it tells nothing twice. All of it can be read back from the alerts."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from hashlib import blake2b
from itertools import takewhile

from newsglobe.messages.alerts import Alert

REMEMBERED = timedelta(days=3)
GROWTH = 4
"""How many times as large something must become to be told again."""


def mark_of(*parts: object) -> str:
    """Return a short hash that stands for an item, a story, an event or the like in `Alert.covers`."""
    return blake2b("\n".join(map(str, parts)).encode(), digest_size=8).hexdigest()


class AlertHistory:
    """The marks that each rule's recent alerts cover."""

    def __init__(self, alerts: Iterable[Alert] = ()) -> None:
        self._told: dict[tuple[str, str], tuple[datetime, int]] = {}
        """By rule and mark, the time and size, oldest first."""
        for alert in sorted(alerts, key=lambda alert: alert.time):
            self.add(alert)

    def add(self, alert: Alert) -> None:
        """Note what an alert covers."""
        for mark, size in alert.covers.items():
            self._told.pop((alert.rule, mark), None)
            self._told[alert.rule, mark] = (alert.time, size)

    def size_told(
        self, rule_id: str, marks: Iterable[str], now: datetime, within: timedelta = REMEMBERED
    ) -> int:
        """Return the largest size at which the rule has lately told any of these, or 0 if it has not."""
        told = [self._told[rule_id, mark] for mark in marks if (rule_id, mark) in self._told]
        return max([size for time, size in told if now - time < within], default=0)

    def time_told(self, rule_id: str, mark: str, now: datetime) -> datetime | None:
        """Return when the rule last told this, if that was lately."""
        time, _ = self._told.get((rule_id, mark), (None, 0))
        return time if time and now - time < REMEMBERED else None

    def open_marks(self, rule_id: str) -> dict[str, datetime]:
        """Return when the rule told each thing that it has not since told to be over."""
        return {mark: time for (rule, mark), (time, size) in self._told.items() if rule == rule_id and size}

    def prune(self, now: datetime) -> None:
        """Drop what was told too long ago to matter."""
        for key in list(takewhile(lambda key: now - self._told[key][0] >= REMEMBERED, self._told)):
            del self._told[key]
