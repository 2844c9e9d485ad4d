"""The countries, by their ISO 3166-1 codes, and their names in any language."""

from difflib import get_close_matches
from functools import cache

import yaml
from babel import Locale, localedata

from newsglobe.errors import QueryError
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import language_folder, shipped_languages
from newsglobe.text.words import words_of

# CLDR also names unions, test regions and islands that have no code of their own in ISO 3166-1.
_NOT_COUNTRIES = {"AC", "CP", "CQ", "DG", "EA", "EU", "EZ", "IC", "QO", "TA", "UN", "XA", "XB", "ZZ"}
_OTHER_SCRIPTS = {"zh": ["zh_Hant"], "sr": ["sr_Latn"]}


@cache
def country_codes() -> frozenset[str]:
    """Return every ISO 3166-1 alpha-2 code, and XK for Kosovo."""
    return frozenset(filter(str.isalpha, Locale(ENGLISH).territories)) - _NOT_COUNTRIES


def cldr_names(language: str) -> list[tuple[str, str]]:
    """Return each country's code with CLDR's name for it, in each script of a language that CLDR knows."""
    if not localedata.exists(language):
        return []
    return [
        (code, name)
        for locale in [language, *_OTHER_SCRIPTS.get(language, [])]
        for code, name in Locale.parse(locale).territories.items()
        if code in country_codes()
    ]


def country_named(text: str) -> str | None:
    """Return the code of the country that a code, or a name in a shipped language, stands for, if any."""
    if (code := text.strip().upper()) in country_codes():
        return code
    key = _key(text)
    for language in (ENGLISH, *shipped_languages()):
        if found := _countries_by_name(language).get(key):
            return found[0]
    return None


def find_country(text: str) -> str:
    """Return what `country_named` does. Raises `QueryError`, with the nearest names, if there is none."""
    if found := country_named(text):
        return found
    english = _countries_by_name(ENGLISH)
    near = dict(english[name] for name in get_close_matches(_key(text), english, cutoff=0.7))
    hint = " or ".join(f"{name} ({code})" for code, name in near.items())
    advice = f"Did you mean {hint}?" if hint else "Give a name, or a code such as KE."
    raise QueryError(f"There is no country {text!r}. {advice}")


@cache
def _countries_by_name(language: str) -> dict[str, tuple[str, str]]:
    """Where two countries share a name, the one that CLDR calls so wins."""
    seeds = yaml.load((language_folder(language) / "seeds.yml").read_bytes(), yaml.CBaseLoader)
    others = [(code, name) for code, terms in seeds.items() for name in terms.get("names", [])]
    return {_key(name): (code, name) for code, name in [*others, *cldr_names(language)]}


def _key(name: str) -> str:
    return " ".join(words_of(name.lower()))
