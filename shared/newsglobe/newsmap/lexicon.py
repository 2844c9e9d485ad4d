"""Seed lexicons: that of each shipped language, and users' files in the format of the R package newsmap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

import yaml

from newsglobe.errors import InputError
from newsglobe.places.countries import cldr_names
from newsglobe.provenance import Record, file_record
from newsglobe.text.language import ENGLISH, primary_language
from newsglobe.text.languages import language_folder, leaders_file, shipped_languages
from newsglobe.text.words import words_of

_TRAP_LISTS = ("ambiguous", "not_places", "world", "replaces")
_LANGUAGE_KEY, _OTHER_SENSES_KEY = "language", "other_senses"
# A name of this many letters or fewer is too often a word of the language too, as Mali is in Croatian.
_SHORT_NAME = 3


class Kind(IntEnum):
    """A kind says what a seed is to its country. The names are the keys in a lexicon file."""

    names = 0
    demonyms = 1
    capital = 2
    cities = 3
    regions = 4
    institutions = 5
    characters = 6
    """Names of one character, which count only in certain contexts."""
    abbreviations = 7
    """Short forms of regions, which count only after a town and a comma, as in "Lebanon, Tenn."."""
    hints = 8
    """Things of a country that do not put the news there by themselves: a firm, a currency, an office."""


class Seed(NamedTuple):
    """A seed is a term that stands for a country, or for another class of a user's lexicon."""

    term: str
    country: str
    kind: Kind


@dataclass(frozen=True)
class SeedList:
    """Holds the seeds and traps of one file or of one language."""

    seeds: tuple[Seed, ...] = ()
    ambiguous: frozenset[str] = frozenset()
    """Seeds that are unsure until another seed confirms them."""
    not_places: frozenset[str] = frozenset()
    """Phrases that hide the seeds inside them."""
    world: frozenset[str] = frozenset()
    """Continents and world regions, whose news is that of no one country."""
    other_senses: frozenset[tuple[str, str]] = frozenset()
    """Pairs of a seed and a word that shows it to mean something else, such as Turkey and "roast"."""
    unvetted: frozenset[str] = frozenset()
    """CLDR's names in a language for which nobody has listed the traps. Nothing is learned from them."""
    replaces: frozenset[str] = frozenset()
    """Taught terms. In any letter case, they lose what earlier lists say, and overrule what was learned."""
    hints: tuple[Seed, ...] = ()
    """The terms of `Kind.hints`, which `seeds` leaves out."""
    language: str | None = None
    """The language of the items that a user's file is for; None stands for all."""
    origin: Record | None = field(default=None, compare=False)
    """The name and checksum of a user's file."""


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Holds the seeds in use. A shipped language's are read when they are first asked for."""

    files: tuple[SeedList, ...] = ()
    has_shipped_seeds: bool = True

    def of_language(self, language: str) -> SeedList:
        """Return the seeds and traps with which an item in this language is read."""
        files = [file for file in self.files if file.language in (None, language)]
        merged = _merged([_shipped(language), *files] if self.has_shipped_seeds else files)
        return replace(merged, unvetted=frozenset()) if self.covers(language) else merged

    def covers(self, language: str) -> bool:
        """Return whether someone has written seeds for a language, so that it has more than CLDR's names."""
        if self.has_shipped_seeds:
            return language in shipped_languages() or any(file.language == language for file in self.files)
        return any(file.language in (None, language) for file in self.files)

    @property
    def seeds(self) -> tuple[Seed, ...]:
        """These are the English seeds, if the shipped ones are in use, and those of all the user's files."""
        return self._for_display.seeds

    @property
    def ambiguous(self) -> frozenset[str]:
        """These terms of `seeds` are unsure alone."""
        return self._for_display.ambiguous

    @property
    def countries(self) -> list[str]:
        """These are the codes of all countries and the keys of all other classes, in order."""
        return sorted(self._by_country)

    def provenance(self) -> Record | None:
        """Return what a result's record says of the user's own files, if there are any."""
        origins = [file.origin for file in self.files]
        return {"files": origins, "extend": self.has_shipped_seeds} if origins else None

    def contents(self) -> str:
        """Return all that it holds beyond the package's own data, in a form that can be a cache's key."""
        files = [
            [sorted(value) if isinstance(value, frozenset) else value for value in vars(file).values()]
            for file in self.files
        ]
        return ascii([self.has_shipped_seeds, files])

    def seed_words(self, code: str) -> list[str]:
        """Return the terms of one country or class, its own name first; an unknown code has none."""
        return list(dict.fromkeys(seed.term for seed in self._by_country.get(code, ())))

    def name_of(self, code: str) -> str:
        """Return the name to show for a country; any other class goes by its key."""
        seeds = self._by_country.get(code)
        return seeds[0].term.replace("*", "") if seeds and is_country_code(code) else code

    @cached_property
    def _for_display(self) -> SeedList:
        return _merged([_shipped(ENGLISH), *self.files] if self.has_shipped_seeds else self.files)

    @cached_property
    def _by_country(self) -> dict[str, list[Seed]]:
        grouped: dict[str, list[Seed]] = {}
        for seed in self.seeds:
            grouped.setdefault(seed.country, []).append(seed)
        return grouped


_SHIPPED_ALONE = Lexicon()


def is_country_code(key: str) -> bool:
    """Return whether a lexicon's key names a country, and not a theme or another class."""
    return len(key) == 2 and key.isupper()


def load_lexicon(files: Sequence[Path] = (), extend: bool = False) -> Lexicon:
    """Return the shipped seeds; or those of `files`, in their place or, with `extend`, beside them.

    Raises `InputError` for a file that is missing, malformed or empty.
    """
    if not files:
        return _SHIPPED_ALONE
    return Lexicon(tuple(_read_users(Path(file)) for file in files), extend)


@cache
def _shipped(language: str) -> SeedList:
    # A name with a gloss, such as "Myanmar (Burma)", is never written so.
    names = tuple(Seed(name.partition(" (")[0], code, Kind.names) for code, name in cldr_names(language))
    if language in shipped_languages():
        folder = language_folder(language)
        leaders = _read(file).seeds if (file := leaders_file(language)) else ()
        others = SeedList(names, hints=tuple(leader._replace(kind=Kind.hints) for leader in leaders))
        return _merged([_read(folder / "seeds.yml"), _read(folder / "traps.yml"), others])
    terms = frozenset(seed.term for seed in names)
    short = {term for term in terms if len(term) <= _SHORT_NAME and not term.isupper()}
    return SeedList(names, _shipped(ENGLISH).ambiguous | short | {"Mali"}, unvetted=terms)


def _merged(lists: Sequence[SeedList]) -> SeedList:
    lists = [
        _without(one, {term for later in lists[at:] for term in later.replaces})
        for at, one in enumerate(lists, 1)
    ]
    vetted = {seed.term for one in lists if not one.unvetted for seed in one.seeds}
    return SeedList(
        tuple(seed for one in lists for seed in one.seeds),
        frozenset().union(*(one.ambiguous for one in lists)),
        frozenset().union(*(one.not_places for one in lists)),
        frozenset().union(*(one.world for one in lists)),
        frozenset().union(*(one.other_senses for one in lists)),
        frozenset().union(*(one.unvetted for one in lists)) - vetted,
        frozenset().union(*(one.replaces for one in lists)),
        tuple(hint for one in lists for hint in one.hints),
    )


def _without(seed_list: SeedList, terms: set[str]) -> SeedList:
    if not terms:
        return seed_list

    def key_of(term: str) -> tuple[bool, str]:
        return "*" in term or "?" in term, " ".join(words_of(term.lower()))

    keys = set(map(key_of, terms))

    def is_kept(term: str) -> bool:
        return key_of(term) not in keys

    return replace(
        seed_list,
        seeds=tuple(seed for seed in seed_list.seeds if is_kept(seed.term)),
        hints=tuple(hint for hint in seed_list.hints if is_kept(hint.term)),
        ambiguous=frozenset(filter(is_kept, seed_list.ambiguous)),
        not_places=frozenset(filter(is_kept, seed_list.not_places)),
        world=frozenset(filter(is_kept, seed_list.world)),
        unvetted=frozenset(filter(is_kept, seed_list.unvetted)),
    )


def _read_users(file: Path) -> SeedList:
    read = _read(file)
    if replace(read, language=None) == SeedList():
        raise InputError(f"The lexicon {file} has no terms. Write lines such as `FR: [France, Paris]`.")
    return replace(read, origin=file_record(file))


def _read(file: Path) -> SeedList:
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
        return _seed_list(_entries(tree))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The lexicon {file} is not valid: {error}.") from error


def _seed_list(entries: list[tuple[str, yaml.Node]]) -> SeedList:
    classes, language, senses = [], None, set[tuple[str, str]]()
    traps: dict[str, set[str]] = {name: set() for name in _TRAP_LISTS}
    for key, node in entries:
        if key in traps and not isinstance(node, yaml.MappingNode):
            traps[key].update(_terms(key, node))
        elif key == _OTHER_SENSES_KEY and isinstance(node, yaml.MappingNode):
            senses.update((term, word) for term, words in _entries(node) for word in _terms(term, words))
        elif key == _LANGUAGE_KEY and isinstance(node, yaml.ScalarNode):
            if not (language := primary_language(node.value)):
                raise ValueError(f"the language must be a code such as fr, not {node.value!r}")
        else:
            classes.append((key, node))
    ambiguous, not_places, world, replaces = map(frozenset, traps.values())
    terms = list(_seeds(classes))
    return SeedList(
        tuple(seed for seed in terms if seed.kind is not Kind.hints),
        ambiguous,
        not_places,
        world,
        frozenset(senses),
        replaces=replaces,
        hints=tuple(seed for seed in terms if seed.kind is Kind.hints),
        language=language,
    )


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
