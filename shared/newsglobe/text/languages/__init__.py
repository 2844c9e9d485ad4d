"""The shipped languages, each a folder of data that is read when it is first used.

A folder has `language.yml` (its `LanguageRules`), `stopwords.txt`, and the lexicon files `seeds.yml` and
`traps.yml`. Languages with one script share a file in `leaders/`.
"""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from newsglobe.text.words import words_of

_FOLDER = Path(__file__).parent


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Cues(_Data):
    """Lower-case words that say what part a place beside them plays."""

    locative: list[str] = []
    """They stand before the place where something happens, as "in" does."""
    locative_after: list[str] = []
    """They mean the same, but follow the place or are joined to its end."""
    locative_beginnings: list[str] = []
    """They mean the same, but are joined to its start."""
    before_place: list[str] = []
    """Articles and directions, which may stand between a locative and its place."""
    joiners: list[str] = []
    """They stand between two countries."""
    partner: list[str] = []
    """They stand before a country that is the other party."""
    origin: list[str] = []
    """They stand before the country that something comes from."""
    target: list[str] = []
    """They stand before the country that something is aimed at."""
    past: list[str] = []
    """They open a clause about what came before, as "after" does."""
    background: list[str] = []
    """Like those, they open the part of a headline that only gives a cause or an occasion."""
    travellers: list[str] = []
    """Beside a demonym they mean someone who is from the country, and likely outside it."""
    before_town: list[str] = []
    """They often stand before a town, as "from" does, without saying that something happens there."""
    after_town: list[str] = []
    """They often follow a town, as "police" does."""
    beside_person: list[str] = []
    """A name beside them is likely a person's."""
    strikes: list[str] = []
    """A capital right after them is the town itself and not its government, as after "rocks"."""
    offices: list[str] = []
    """After a country they are a part of its state, as "court" is."""
    currencies: list[str] = []
    """A country before them may only say which money is meant."""


class Genres(_Data):
    """Lower-case words that show what kind of text an item is, and so whether it has a place."""

    incident: list[str] = []
    politics: list[str] = []
    business: list[str] = []
    advice: list[str] = []
    personal: list[str] = []
    arts: list[str] = []
    science: list[str] = []
    international: list[str] = []


class CharacterContexts(_Data):
    """The words directly before or after which a single character is a country's name."""

    before: list[str] = []
    after: list[str] = []
    never_alone: list[str] = []
    """These characters are common words when they stand by themselves."""


class LanguageRules(_Data):
    """How a language writes the names of places."""

    name: str
    capitals: Literal["names", "nouns", "none"]
    """What a capital letter shows."""
    accents_count: bool = False
    """Words that differ only in their accents are different words."""
    endings: dict[str, list[str]] = {}
    """What may stand for the end of a name's word. Only the longest key that fits applies."""
    demonym_endings: dict[str, list[str]] = {}
    """The same for demonyms, and for every lower-case word of a term."""
    beginnings: dict[str, list[str]] = {}
    """What may stand for the start of a term. Every key that fits applies."""
    particles: list[str] = []
    """They may be joined to the end of any form of a term."""
    compound_heads: list[str] = []
    """They may end a compound that starts with a name, as in "Ukrainekrieg"."""
    compound_starts: list[str] = []
    """They may start a compound that ends in a name, as in "Norditalien"."""
    character_contexts: CharacterContexts = CharacterContexts()
    cues: Cues = Cues()
    genres: Genres = Genres()
    leaders: str | None = None
    """The file in `leaders/` that has its script. English has none; docs/country-method.md says why."""
    calendar: list[str] = []
    """Weekdays and months, which place nothing."""
    titles: list[str] = []
    """Ranks and offices that stand before a person's name, and are left out of evidence."""

    @property
    def capitals_show_names(self) -> bool:
        """Whether a capital within a sentence marks a name."""
        return self.capitals == "names"


@cache
def shipped_languages() -> tuple[str, ...]:
    """Return the codes of the languages that have a folder."""
    return tuple(sorted(file.parent.name for file in _FOLDER.glob("*/language.yml")))


def language_folder(language: str) -> Path:
    """Return the folder of a shipped language."""
    return _FOLDER / language


def leaders_file(language: str) -> Path | None:
    """Return the file of countries' leaders as a language writes them, if it has one."""
    name = language_rules(language).leaders
    return _FOLDER / "leaders" / f"{name}.yml" if name else None


@cache
def language_rules(language: str) -> LanguageRules:
    """Return a language's rules. One that is not shipped has none, and its capitals are taken for names."""
    if language not in shipped_languages():
        return LanguageRules(name=language, capitals="names")
    text = (language_folder(language) / "language.yml").read_bytes()
    return LanguageRules.model_validate(yaml.load(text, yaml.CBaseLoader))


@cache
def stop_words(language: str) -> frozenset[str]:
    """Return the keys of a language's function words; there are none if it is not shipped."""
    if language not in shipped_languages():
        return frozenset()
    return frozenset(words_of((language_folder(language) / "stopwords.txt").read_text(encoding="utf-8")))
