"""Seed lexicons: the shipped English one, and users' files in the format of the R package newsmap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from newsglobe.errors import NewsglobeError

_SHIPPED = Path(__file__).with_name("seeds")
_TRAP_LISTS = ("ambiguous", "not_places")


class Kind(IntEnum):
    """What a seed is to its country. The names are the keys in a lexicon file."""

    names = 0
    demonyms = 1
    capital = 2
    cities = 3
    regions = 4
    institutions = 5


class Seed(NamedTuple):
    term: str
    country: str
    kind: Kind


@dataclass(frozen=True, eq=False)
class Lexicon:
    seeds: tuple[Seed, ...]
    ambiguous: frozenset[str] = frozenset()
    not_places: frozenset[str] = frozenset()

    def seed_words(self, code: str) -> list[str]:
        """The terms of one country or class, its own name first; none for an unknown code."""
        return [seed.term for seed in self._by_country.get(code, ())]

    def name_of(self, code: str) -> str:
        """The name to show for a country; any other class goes by its key."""
        seeds = self._by_country.get(code)
        return seeds[0].term.replace("*", "") if seeds and is_country_code(code) else code

    @property
    def countries(self) -> list[str]:
        return sorted(self._by_country)

    @cached_property
    def is_geographic(self) -> bool:
        return all(map(is_country_code, self._by_country))

    @cached_property
    def _by_country(self) -> dict[str, list[Seed]]:
        grouped: dict[str, list[Seed]] = {}
        for seed in self.seeds:
            grouped.setdefault(seed.country, []).append(seed)
        return grouped


def is_country_code(key: str) -> bool:
    return len(key) == 2 and key.isupper()


def load_lexicon(files: Sequence[Path] = (), extend: bool = False) -> Lexicon:
    """The shipped seeds; or those of `files`, in their place or, with `extend`, beside them."""
    if not files:
        return _shipped()
    return _merge([*([_shipped()] if extend else []), *(_read_users(Path(file)) for file in files)])


@cache
def _shipped() -> Lexicon:
    return _merge([_read(file) for file in sorted(_SHIPPED.glob("*.yml"))])


def _merge(lexicons: Sequence[Lexicon]) -> Lexicon:
    return Lexicon(
        tuple(seed for lexicon in lexicons for seed in lexicon.seeds),
        frozenset().union(*(lexicon.ambiguous for lexicon in lexicons)),
        frozenset().union(*(lexicon.not_places for lexicon in lexicons)),
    )


def _read_users(file: Path) -> Lexicon:
    lexicon = _read(file)
    if not (lexicon.seeds or lexicon.ambiguous or lexicon.not_places):
        raise NewsglobeError(f"The lexicon {file} has no terms. Write lines such as `FR: [France, Paris]`.")
    return lexicon


def _read(file: Path) -> Lexicon:
    try:
        # The base loader keeps every scalar as text, so that Norway's NO does not become false.
        tree = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    except OSError as error:
        raise NewsglobeError(f"Cannot read the lexicon {file}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        reason = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise NewsglobeError(f"The lexicon {file} is not YAML in UTF-8 or UTF-16: {reason}") from error
    if not isinstance(tree, dict):
        raise NewsglobeError(f"The lexicon {file} must map classes to terms, as in `FR: [France, Paris]`.")
    try:
        ambiguous, not_places = (frozenset(_terms(key, tree.pop(key, []))) for key in _TRAP_LISTS)
        return Lexicon(tuple(_seeds(tree)), ambiguous, not_places)
    except (ValueError, RecursionError) as error:
        raise NewsglobeError(f"The lexicon {file} is not valid: {error}.") from error


def _seeds(tree: dict[str, Any]) -> Iterator[Seed]:
    """The innermost keys are the classes; outer ones, such as continents, only group them."""
    for key, value in tree.items():
        country = " ".join(key.split())
        if not country:
            raise ValueError("a class has no name")
        if not isinstance(value, dict):
            yield from (Seed(term, country, Kind.names) for term in _terms(key, value))
        elif value.keys() <= Kind.__members__.keys():
            for kind in Kind:
                yield from (Seed(term, country, kind) for term in _terms(key, value.get(kind.name, [])))
        else:
            yield from _seeds(value)


def _terms(key: str, value: object) -> list[str]:
    terms = value if isinstance(value, list) else [value]
    for term in terms:
        if not isinstance(term, str):
            raise ValueError(f"{key} must hold a list of terms")
        if term.strip() and not any(map(str.isalnum, term)):
            raise ValueError(f"the term {term!r} of {key} has no letters")
    return [term.strip() for term in terms if term.strip()]
