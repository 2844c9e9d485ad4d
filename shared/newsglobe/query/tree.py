"""A parsed query. `str` of any node is a search that means the same."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeAlias


@dataclass(frozen=True)
class Slot:
    """A slot of a phrase takes any of `forms` or, with `is_prefix`, a term that starts with one."""

    forms: tuple[str, ...]
    is_prefix: bool = False


@dataclass(frozen=True)
class Phrase:
    """Matches one or more terms in a row, within one sentence. `text` is what the user typed."""

    text: str = field(compare=False)
    slots: tuple[Slot, ...]

    def __str__(self) -> str:
        # Hebrew abbreviations are typed with a quotation mark for the gershayim.
        return '"' + self.text.replace('"', "״") + '"'


@dataclass(frozen=True)
class FieldValue:
    """Matches the items that have this value in one of `fields.FIELDS`."""

    name: str
    value: str

    def __str__(self) -> str:
        return f"{self.name}:{self.value}" if self.value.isalnum() else f'{self.name}:"{self.value}"'


@dataclass(frozen=True)
class Dated:
    """Matches the items of these days in UTC, both included. An undated item has no day."""

    since: date = date.min
    until: date = date.max

    def __str__(self) -> str:
        since, until = f"since:{self.since}", f"until:{self.until}"
        return since if self.until == date.max else until if self.since == date.min else f"({since} {until})"


class Circle(NamedTuple):
    """A circle holds all that lies within `km` of a point."""

    lat: float
    lon: float
    km: float


@dataclass(frozen=True)
class Area:
    """Matches the items whose place lies in `circle` or else in one of these rows of the gazetteer."""

    text: str = field(compare=False)
    rows: tuple[int, ...] = ()
    circle: Circle | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class InEvent:
    """Matches the items that an event had when the query was read."""

    id: str
    item_ids: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    def __str__(self) -> str:
        return f"event:{self.id}"


@dataclass(frozen=True)
class Not:
    """Matches the items that `part` does not."""

    part: "Query"

    def __str__(self) -> str:
        return f"-{_bracketed(self.part, AllOf, AnyOf, Not)}"


@dataclass(frozen=True)
class AllOf:
    """Matches the items that every part does. With no parts, it matches all items."""

    parts: tuple["Query", ...]

    def __str__(self) -> str:
        return " ".join(_bracketed(part, AnyOf) for part in self.parts)


@dataclass(frozen=True)
class AnyOf:
    """Matches the items that at least one part does."""

    parts: tuple["Query", ...]

    def __str__(self) -> str:
        return " | ".join(_bracketed(part, AllOf) for part in self.parts)


Leaf: TypeAlias = Phrase | FieldValue | Dated | Area | InEvent
Query: TypeAlias = Leaf | Not | AllOf | AnyOf

EVERYTHING = AllOf(())


def all_of(*queries: Query) -> Query:
    """Return the query that needs all of these, with no needless nesting."""
    parts = tuple(dict.fromkeys(part for query in queries for part in conditions_of(query)))
    return parts[0] if len(parts) == 1 else AllOf(parts)


def any_of(*queries: Query) -> Query:
    """Return the query that needs one of these. Given none, it sets no condition."""
    return AnyOf(queries) if len(queries) > 1 else all_of(*queries)


def conditions_of(query: Query) -> tuple[Query, ...]:
    """Return the parts that a matching item must all meet."""
    return query.parts if isinstance(query, AllOf) else (query,)


def leaves_of(query: Query, is_wanted: bool = True) -> Iterator[tuple[Leaf, bool]]:
    """Yield each phrase, field, date and area of a query, and whether it is wanted rather than ruled out."""
    if isinstance(query, Not):
        yield from leaves_of(query.part, not is_wanted)
    elif isinstance(query, AllOf | AnyOf):
        for part in query.parts:
            yield from leaves_of(part, is_wanted)
    else:
        yield query, is_wanted


def with_leaves(query: Query, change: Callable[[Leaf], Query]) -> Query:
    """Return the query with what `change` gives in place of each phrase, field, date and area."""
    if isinstance(query, Not):
        return Not(with_leaves(query.part, change))
    if isinstance(query, AllOf | AnyOf):
        return type(query)(tuple(with_leaves(part, change) for part in query.parts))
    return change(query)


def events_of(query: Query) -> list[InEvent]:
    """Return the events that a query names."""
    return [leaf for leaf, _ in leaves_of(query) if isinstance(leaf, InEvent)]


def wanted_phrases(query: Query) -> list[Phrase]:
    """Return the phrases that a query seeks, without those that it rules out."""
    return [leaf for leaf, is_wanted in leaves_of(query) if is_wanted and isinstance(leaf, Phrase)]


def _bracketed(query: Query, *kinds: type) -> str:
    return f"({query})" if isinstance(query, kinds) else str(query)
