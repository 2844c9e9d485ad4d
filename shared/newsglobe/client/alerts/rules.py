"""Adding, removing and listing the alert rules of a pipeline, and their destinations."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

from pydantic import BaseModel, Field

from newsglobe.alerts.rules import SHIPPED_RULE, make_rule, parse_rule_query
from newsglobe.client.labelled import check_names
from newsglobe.errors import InputError, NotFoundError
from newsglobe.feed_key import FeedKey
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Alert, Delivery, Destination, Rule, RuleOptions
from newsglobe.notifying.destinations import make_destination, send_alert, signing_secret

MAX_DESTINATIONS = 20


class DestinationStatus(BaseModel):
    """How sending to one destination goes. It holds no password or token of the address."""

    id: str
    kind: str
    url: str
    last_delivered: datetime | None = None
    waiting: int = Field(0, description="Alerts that are being tried again.")
    error: str | None = Field(None, description="Why alerts are waiting, or why the last was given up.")
    secret: str | None = Field(None, description="What signs a webhook. It is given only as it is added.")


class RuleStatus(RuleOptions):
    """A rule, as `newsglobe alerts list` shows it."""

    id: str
    when: str = Field(description="When it fires, in words.")
    destinations: list[DestinationStatus]


def active_rules(stored: Mapping[bytes, Rule]) -> list[Rule]:
    """Return the rules in force, oldest first, given the latest records of `alert-rules`."""
    rules = {SHIPPED_RULE.id.encode(): SHIPPED_RULE, **stored}.values()
    return sorted((rule for rule in rules if rule.active), key=lambda rule: rule.created)


def read_rules(connection: Connection) -> list[Rule]:
    """Return the rules in force, oldest first."""
    return active_rules(read_latest(connection, Topic.ALERT_RULES, Rule))


def list_rules(connection: Connection) -> list[RuleStatus]:
    """Return each rule, with how its destinations are doing."""
    rules = read_rules(connection)
    has_destinations = any(rule.destinations for rule in rules)
    return rule_statuses(rules, read_deliveries(connection) if has_destinations else [])


def read_deliveries(connection: Connection) -> list[Delivery]:
    """Return the latest state of each delivery of the last days."""
    return list(read_latest(connection, Topic.DELIVERIES, Delivery).values())


def rule_statuses(rules: Iterable[Rule], deliveries: Iterable[Delivery]) -> list[RuleStatus]:
    """Return each rule, with what these deliveries say of its destinations."""
    tried: dict[tuple[str, str], list[Delivery]] = defaultdict(list)
    for delivery in sorted(deliveries, key=lambda delivery: delivery.last_attempt):
        tried[delivery.rule, delivery.destination].append(delivery)
    return [
        RuleStatus(
            **rule.model_dump(include={"id", *RuleOptions.model_fields}),
            when=rule.description,
            destinations=[_status_of(each, tried[rule.id, each.id]) for each in rule.destinations],
        )
        for rule in rules
    ]


def add_rule(connection: Connection, options: RuleOptions, to: Sequence[str] = ()) -> RuleStatus:
    """Add a rule that sends to these addresses. If an equal one is there, that one gains them.

    Raises `InputError` for a wrong query or address.
    """
    rule = make_rule(options, datetime.now(UTC))
    check_names(connection, partial(parse_rule_query, rule.query))
    same = next((old for old in read_rules(connection) if old.id == rule.id), rule)
    return _store(connection, same, to)


def add_destinations(connection: Connection, name: str, to: Sequence[str]) -> RuleStatus:
    """Have the rule with this id or name send to these addresses too."""
    return _store(connection, find_rule(read_rules(connection), name), to)


def remove_destination(connection: Connection, name: str, destination_id: str) -> RuleStatus:
    """Stop a rule from sending to a destination."""
    rule = find_rule(read_rules(connection), name)
    gone = find_destination(rule, destination_id)
    kept = [each for each in rule.destinations if each is not gone]
    return _store(connection, rule.model_copy(update={"destinations": kept}), ())


def remove_rules(connection: Connection, names: Iterable[str]) -> list[Rule]:
    """Remove the rules with these ids or names. If one is unknown, raise `NotFoundError` instead."""
    rules = read_rules(connection)
    removed = [find_rule(rules, name) for name in names]
    retired = SHIPPED_RULE.model_copy(update={"active": False}).encode()
    records = [(rule.id.encode(), retired if rule.id == SHIPPED_RULE.id else None) for rule in removed]
    write_records(connection, Topic.ALERT_RULES, records)
    return removed


def find_rule(rules: Sequence[Rule], name: str) -> Rule:
    """Return the rule with this id or name. Raises `NotFoundError`, or `InputError` if there are several."""
    found = [rule for rule in rules if rule.id == name] or [rule for rule in rules if rule.name == name]
    if len(found) > 1:
        raise InputError(f"several rules are called {name!r}; give an id from `newsglobe alerts list`")
    if not found:
        raise NotFoundError(f"no rule has the id or name {name!r}; `newsglobe alerts list` shows them")
    return found[0]


def find_destination(rule: Rule, destination_id: str) -> Destination:
    """Return the rule's destination with this id, or raise `NotFoundError`."""
    for destination in rule.destinations:
        if destination.id == destination_id:
            return destination
    raise NotFoundError("the rule has no destination with that id; `newsglobe alerts list` shows them")


def send_test_message(
    connection: Connection, rule: Rule, destination: Destination, allow_private: bool
) -> None:
    """Send a message to one of a rule's destinations now. Raises `DeliveryError` if it does not arrive."""
    now = datetime.now(UTC)
    alert = Alert(
        id=f"test-{now.timestamp() * 1000:.0f}",
        rule=rule.id,
        rule_name=rule.name,
        trigger=rule.trigger,
        time=now,
        title="A test from Newsglobe",
        reason="Someone asked for this message, to see that the rule's alerts will arrive here.",
    )
    send_alert(alert, destination, FeedKey.load(connection), allow_private)


def _store(connection: Connection, rule: Rule, to: Sequence[str]) -> RuleStatus:
    if len(rule.destinations) + len(to) > MAX_DESTINATIONS:
        raise InputError(f"A rule has at most {MAX_DESTINATIONS} destinations.")
    destinations, secrets = {each.id: each for each in rule.destinations}, {}
    for url in to:
        key = FeedKey.load_or_create(connection)
        new = make_destination(url, key, datetime.now(UTC))
        destinations.setdefault(new.id, new)
        secrets[new.id] = signing_secret(new, key)
    rule = rule.model_copy(update={"destinations": list(destinations.values())})
    write_records(connection, Topic.ALERT_RULES, [(rule.id.encode(), rule.encode())])
    [status] = rule_statuses([rule], [])
    for destination in status.destinations:
        destination.secret = secrets.get(destination.id)
    return status


def _status_of(destination: Destination, deliveries: list[Delivery]) -> DestinationStatus:
    own = [delivery for delivery in deliveries if delivery.last_attempt >= destination.added]
    waiting = [delivery for delivery in own if delivery.state == "retrying"]
    return DestinationStatus(
        **destination.model_dump(include={"id", "kind", "url"}),
        last_delivered=max((each.last_attempt for each in own if each.state == "delivered"), default=None),
        waiting=len(waiting),
        error=(waiting or own)[-1].error if own else None,
    )
