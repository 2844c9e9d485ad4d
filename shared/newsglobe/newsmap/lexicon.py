"""Seed lexicons: the shipped English one, and users' files in the format of the R package newsmap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

import yaml

from newsglobe.errors import InputError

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
        raise InputError(f"The lexicon {file} has no terms. Write lines such as `FR: [France, Paris]`.")
    return lexicon


def _read(file: Path) -> Lexicon:
    try:
        # Nodes, unlike loaded values, keep Norway's NO as text, and both lists of a key that comes twice.
        tree = yaml.compose(file.read_bytes(), yaml.CBaseLoader)
    except OSError as error:
        raise InputError(f"Cannot read the lexicon {file}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        reason = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise InputError(f"The lexicon {file} is not YAML in UTF-8 or UTF-16: {reason}") from error
    if not isinstance(tree, yaml.MappingNode):
        raise InputError(f"The lexicon {file} must map classes to terms, as in `FR: [France, Paris]`.")
    try:
        entries = _entries(tree)
        ambiguous, not_places = (
            frozenset(term for key, node in entries if key == name for term in _terms(key, node))
            for name in _TRAP_LISTS
        )
        seeds = _seeds([(key, node) for key, node in entries if key not in _TRAP_LISTS])
        return Lexicon(tuple(seeds), ambiguous, not_places)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The lexicon {file} is not valid: {error}.") from error


def _entries(mapping: yaml.MappingNode) -> list[tuple[str, yaml.Node]]:
    for key, _ in mapping.value:
        if not isinstance(key, yaml.ScalarNode) or not key.value.strip():
            raise ValueError(f"the key on line {key.start_mark.line + 1} is not a name")
    return [(" ".join(key.value.split()), node) for key, node in mapping.value]


def _seeds(entries: list[tuple[str, yaml.Node]]) -> Iterator[Seed]:
    """The innermost keys are the classes; outer ones, such as continents, only group them."""
    for key, node in entries:
        inner = _entries(node) if isinstance(node, yaml.MappingNode) else [(Kind.names.name, node)]
        if not any(kind in Kind.__members__ for kind, _ in inner):
            yield from _seeds(inner)
            continue
        for kind, terms in sorted(inner, key=lambda entry: entry[0] != Kind.names.name):
            if kind not in Kind.__members__:
                raise ValueError(f"{key} has `{kind}`, which is none of {', '.join(Kind.__members__)}")
            yield from (Seed(term, key, Kind[kind]) for term in _terms(key, terms))


def _terms(key: str, node: yaml.Node) -> list[str]:
    nodes = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if not all(isinstance(term, yaml.ScalarNode) for term in nodes):
        raise ValueError(f"{key} must hold a list of terms")
    terms = [stripped for term in nodes if (stripped := term.value.strip())]
    for term in terms:
        if not any(character.isalpha() or category(character) == "Sc" for character in term):
            raise ValueError(f"the term {term!r} of {key} has no letters")
    return terms
