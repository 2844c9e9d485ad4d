"""Alert rules, and what they sent or would have sent."""

from collections import deque
from datetime import UTC, datetime, time
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from newsglobe.alerts.rules import make_rule, parse_rule_query, with_trigger
from newsglobe.client.alerts import rules
from newsglobe.client.alerts.rules import RuleStatus
from newsglobe.client.alerts.sent import alert_log
from newsglobe.messages.alerts import Alert, RuleOptions
from newsglobe.query.tree import EVERYTHING
from newsglobe_services.web.api.atom import AtomResponse, alert_feed
from newsglobe_services.web.api.parameters import Service
from newsglobe_services.web.api.tables import CSV_RESPONSE, Page, Paged
from newsglobe_services.web.limits import ConcurrencyLimit
from newsglobe_services.web.store.periods import CollectionPeriod, resolve
from newsglobe_services.web.store.search import ItemSearch

router = APIRouter(tags=["Alerts"])

_ATOM_ENTRIES = 100
_MOST_PREVIEWED = 200
_PREVIEWS, _TEST_MESSAGES = ConcurrencyLimit(2, "previews"), ConcurrencyLimit(4, "test messages")
OfRule = Annotated[str | None, Query(description="Only those of the rule with this id or name.")]


class NewDestinations(BaseModel):
    """Addresses for a rule to send to."""

    model_config = ConfigDict(extra="forbid")

    to: list[str] = Field([], description="Webhooks' addresses, or Apprise's. They are stored encrypted.")


class NewRule(RuleOptions, NewDestinations):
    """A rule to add. Without a `trigger`, an option that belongs to one implies it."""

    model_config = ConfigDict(defer_build=False)

    @model_validator(mode="before")
    @classmethod
    def _imply_trigger(cls, given: object) -> object:
        return with_trigger(given) if isinstance(given, dict) else given


class RulePreview(CollectionPeriod):
    """What a rule would have sent, had it been added at the start of these days."""

    total: int
    rows: list[Alert] = Field(description=f"The newest {_MOST_PREVIEWED}, newest first.")


@router.get("/alerts", response_model=Page[Alert], responses=CSV_RESPONSE)
def list_alerts(service: Service, paging: Paged, rule: OfRule = None) -> Page[Alert] | Response:
    """List the alerts of the last 90 days, newest first."""
    return paging.answer(Page[Alert](rows=alert_log(service.settings, rule)), "alerts")


@router.get("/alerts/atom", response_class=AtomResponse)
def get_alert_feed(service: Service, request: Request, rule: OfRule = None) -> Response:
    """Get the newest alerts as an Atom feed."""
    return AtomResponse(alert_feed(rule, str(request.url), alert_log(service.settings, rule, _ATOM_ENTRIES)))


@router.get("/alerts/rules", response_model=Page[RuleStatus], responses=CSV_RESPONSE)
def list_rules(service: Service, paging: Paged) -> Page[RuleStatus] | Response:
    """List the rules, and how their destinations are doing."""
    return paging.answer(Page[RuleStatus](rows=rules.list_rules(service.settings)), "alert-rules")


@router.post("/alerts/rules", status_code=201)
def add_rule(service: Service, rule: NewRule) -> RuleStatus:
    """Add a rule. The answer has the secret that signs each webhook."""
    return rules.add_rule(service.settings, rule, rule.to)


@router.delete("/alerts/rules/{rule}", status_code=204)
def remove_rule(service: Service, rule: str) -> None:
    """Remove a rule. The alerts that it sent stay."""
    rules.remove_rules(service.settings, [rule])


@router.post("/alerts/rules/{rule}/destinations", status_code=201)
def add_destinations(service: Service, rule: str, new: NewDestinations) -> RuleStatus:
    """Have a rule send to more addresses."""
    return rules.add_destinations(service.settings, rule, new.to)


@router.delete("/alerts/rules/{rule}/destinations/{destination}", status_code=204)
def remove_destination(service: Service, rule: str, destination: str) -> None:
    """Stop a rule from sending to a destination."""
    rules.remove_destination(service.settings, rule, destination)


@router.post("/alerts/rules/{rule}/destinations/{destination}/test", status_code=204)
def send_test_message(service: Service, rule: str, destination: str) -> None:
    """Send a message there now. If it does not arrive, the answer is 422 with the reason."""
    settings = service.settings
    found = rules.find_rule(rules.read_rules(settings), rule)
    with _TEST_MESSAGES.admit():
        rules.send_test_message(
            settings, found, rules.find_destination(found, destination), settings.sends_to_private
        )


@router.post("/alerts/preview")
def preview_rule(
    service: Service,
    options: NewRule,
    days: Annotated[int, Query(ge=1, le=90, description="This many days, up to the newest with news.")] = 7,
) -> RulePreview:
    """Show what a rule would have sent on a collection's stored news. Nothing is sent or stored."""
    from newsglobe.alerts.preview import lead_in, past_alerts  # It brings in the numeric libraries.

    named = options.collection if "collection" in options.model_fields_set else None
    with _PREVIEWS.admit(), service.database.snapshot() as db:
        period = resolve(db, named, days).period
        parse_rule_query(options.query, service.known_values(db, None))
        since = datetime.combine(period.start or datetime.now(UTC), time.min, UTC)
        rule = make_rule(options, since).model_copy(update={"collection": period.collection})
        read = resolve(db, period.collection, None, (since - lead_in(rule)).date(), period.end)
        found = past_alerts(ItemSearch(db, read, EVERYTHING).items(), rule, since)
        newest = deque(enumerate(found, 1), _MOST_PREVIEWED)
    rows = [alert for _, alert in reversed(newest)]
    return RulePreview(**period.model_dump(), total=newest[-1][0] if newest else 0, rows=rows)
