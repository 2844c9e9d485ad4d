"""Finds the rules that an item matches, without trying them all.

Most queries cannot hold unless the item has one of a few terms or field values. A rule is filed under those.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, chain

from newsglobe.messages.alerts import Rule
from newsglobe.messages.items import Item
from newsglobe.query.fields import field_values
from newsglobe.query.matching import holds_for, matches
from newsglobe.query.parser import parse_query
from newsglobe.query.terms import unit_terms
from newsglobe.query.tree import AllOf, AnyOf, FieldValue, Phrase, Query, Slot, leaves_of
from newsglobe.text.memo import Memo

_Key = Slot | FieldValue


class RuleIndex:
    """Some rules with their parsed queries. Making one raises `QueryError` if a query is malformed."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = [(rule, parse_query(rule.query)) for rule in rules]
        self._always: set[int] = set()
        self._by_term: dict[str, set[int]] = defaultdict(set)
        self._by_prefix: dict[str, set[int]] = defaultdict(set)
        self._filed_under = Memo(self._look_up, limit=50_000)
        self._by_field: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._reads_text = any(isinstance(leaf, Phrase) for _, q in self._rules for leaf, _ in leaves_of(q))
        for number, (_, query) in enumerate(self._rules):
            if (keys := _needed_keys(query)) is None:
                self._always.add(number)
            for key in keys or ():
                self._file(number, key)

    def matching(self, item: Item) -> list[Rule]:
        """Return the rules whose query holds for the item."""
        text = unit_terms(item)[0] if self._reads_text else ""
        numbers = self._always.union(*filter(None, map(self._filed_under.__getitem__, text.split())))
        for name, filed in self._by_field.items():
            numbers.update(*(filed.get(value, ()) for value in field_values(name, item)))
        candidates = map(self._rules.__getitem__, sorted(numbers))
        return [
            rule
            for rule, query in candidates
            if (holds_for(query, item, text) if rule.unit == "item" else matches(query, item, rule.unit))
        ]

    def _look_up(self, term: str) -> tuple[int, ...]:
        """Return the rules that are filed under a term, or under one of its beginnings."""
        prefixes = self._by_prefix.keys() & accumulate(term)
        return tuple(chain(self._by_term.get(term, ()), *map(self._by_prefix.__getitem__, prefixes)))

    def _file(self, number: int, key: _Key) -> None:
        if isinstance(key, FieldValue):
            self._by_field[key.name][key.value].add(number)
            return
        for form in key.forms:
            (self._by_prefix if key.is_prefix else self._by_term)[form].add(number)


def _needed_keys(query: Query) -> list[_Key] | None:
    """Return keys of which every matching item has one, or None if there are no such keys."""
    match query:
        case Phrase(slots=slots) if slots:
            return [max(slots, key=_rarity)]
        case FieldValue():
            return [query]
        case AllOf(parts):
            choices = filter(None, map(_needed_keys, parts))
            return max(choices, key=lambda keys: min(map(_rarity, keys)), default=None)
        case AnyOf(parts):
            each = [_needed_keys(part) for part in parts]
            return None if None in each else [key for keys in each for key in keys or ()]
    return None


def _rarity(key: _Key) -> int:
    """Guess how few items have a key. Long words are rare, and a field's value counts as a short one."""
    return 3 if isinstance(key, FieldValue) else min(map(len, key.forms))
