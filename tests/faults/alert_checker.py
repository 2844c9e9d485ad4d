"""Judges the `alerts` topic and a webhook, for a rule that every item of the growing feed matches."""

import json
from datetime import UTC, datetime, timedelta

from newsglobe.alerts.history import mark_of

# An item that has only just come need not have been told yet.
_SETTLED = timedelta(seconds=90)


def wrong_alerts(records, labels, requests, added):
    """Each item since the rule was `added` is told, no replayed item is, and the webhook has every alert."""
    settled = datetime.now(UTC) - _SETTLED
    alerts = [json.loads(record.value) for record in records if record.value]
    told = {mark for alert in alerts for mark in alert["covers"]}
    for key, label in sorted(labels.items()):
        is_due = (
            label["collection"] == "live" and added < datetime.fromisoformat(label["first_seen"]) < settled
        )
        if is_due and mark_of(label["id"]) not in told:
            yield f"no alert tells of {key}"
    delivered = {request.headers["webhook-id"] for request in requests}
    for alert in alerts:
        if alert["collection"] != "live":
            yield f"the alert {alert['id']} is about a replay"
        elif alert["id"] not in delivered and datetime.fromisoformat(alert["time"]) < settled:
            yield f"the alert {alert['id']} was not delivered"
