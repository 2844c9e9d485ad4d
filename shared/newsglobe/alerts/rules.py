"""The shipped rule, and the checks on a new one."""

from datetime import UTC, datetime
from hashlib import blake2b
from typing import Any

from newsglobe.errors import InputError, QueryError
from newsglobe.messages.alerts import Rule, RuleOptions
from newsglobe.messages.base import parse_options
from newsglobe.query.fields import FIELDS, KnownValues
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import FieldValue, Query, events_of, leaves_of

ALWAYS = datetime(1, 1, 2, tzinfo=UTC)
"""When a rule that takes in all news was made."""

SHIPPED_RULE = Rule(
    id="breaking-news",
    name="Big breaking news",
    trigger="surge",
    by_country=True,
    sensitivity="low",
    created=datetime(2000, 1, 1, tzinfo=UTC),
)

# The options that only one trigger reads.
_TRIGGER_OF = {
    "sources": "event",
    "by_country": "surge",
    "sensitivity": "surge",
    "at": "digest",
    "zone": "digest",
    "top": "digest",
}


def rule_options(**options: Any) -> RuleOptions:
    """Return the options of a rule, leaving out those that are None. Raises `InputError` for a wrong one."""
    return parse_options(RuleOptions, with_trigger({k: v for k, v in options.items() if v is not None}))


def with_trigger(options: dict[str, Any]) -> dict[str, Any]:
    """Return the options with the `trigger` that they imply, as `sources` does `event`, unless they have one.

    Raises `InputError` for an option of another trigger.
    """
    owners = {name: _TRIGGER_OF[name] for name in options if name in _TRIGGER_OF}
    trigger = options.get("trigger", next(iter(owners.values()), "item"))
    for name, owner in owners.items():
        if owner != trigger:
            raise InputError(f"{name.replace('_', '-')} belongs to the trigger {owner}, not to {trigger}.")
    return options | {"trigger": trigger}


def parse_rule_query(text: str, known: KnownValues | None) -> Query:
    """Return a rule's query. A country or the like must exist or be `known`; a source may be yet to come."""
    query = parse_query(text)
    typed = [leaf for leaf, _ in leaves_of(query) if isinstance(leaf, FieldValue)]
    if known is None:
        return query
    return parse_query(
        text, lambda name: known(name) if FIELDS[name].resolve else [f.value for f in typed if f.name == name]
    )


def make_rule(options: RuleOptions, created: datetime) -> Rule:
    """Return the rule with these options, whose id follows from them. Raises `QueryError` for a bad query."""
    if events_of(parse_query(options.query)):
        raise QueryError(
            "A rule cannot watch one event, which ends within days. Search for its names instead."
        )
    fields = options.model_dump(include=set(RuleOptions.model_fields))
    return Rule(id=blake2b(repr(fields).encode(), digest_size=5).hexdigest(), created=created, **fields)
