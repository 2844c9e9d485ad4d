"""A lexicon's terms as the matcher compares them: split into words, each with its forms."""

import re
from dataclasses import dataclass, field
from fnmatch import translate

from newsglobe.newsmap.lexicon import Kind, Seed, SeedList, is_country_code
from newsglobe.newsmap.seeds.analysis import NOWHERE, WORLD
from newsglobe.newsmap.seeds.morphology import Morphology
from newsglobe.text.words import HYPHEN, STOP, is_unspaced, normalised, split_text

WILDCARD = re.compile(r"[*?]")
# Letters that stand in for a term's wildcards while it is split like any text.
_HIDE_WILDCARDS = str.maketrans("*?", "ǂǃ")
_SHOW_WILDCARDS = str.maketrans("ǂǃ", "*?")


@dataclass(slots=True)
class Term:
    """A term is one spelling in a lexicon. Its place is NOWHERE if it only hides a shorter term."""

    words: tuple[str, ...]
    forms: list[set[str]]
    """For each word, the keys of its forms; or its one pattern, if the term has a wildcard."""
    has_wildcard: bool
    is_initials: bool
    """It is all in capitals, and matches nothing else."""
    places: dict[str, Kind] = field(default_factory=dict)
    has_stop: bool = False
    """It is spelled with a dot or a dash between two words."""
    needs_capital: bool = False
    is_character: bool = False
    is_abbreviation: bool = False
    is_ambiguous: bool = False
    other_sense_words: frozenset[str] = frozenset()
    is_unvetted: bool = False
    is_taught: bool = False


def terms_of(seed_list: SeedList, morphology: Morphology) -> list[Term]:
    """Return a term for each spelling. Those that differ only in accents or hyphens are one."""
    terms: dict[tuple[str, ...], Term] = {}

    def term_for(spelling: str, *tables: bool) -> Term:
        """`tables` says which endings it takes: True for those of demonyms, and False for the others."""
        words = _split(spelling)
        key = tuple(map(morphology.spelling, words))
        if not (term := terms.get(key)):
            forms = [{morphology.key(word)} for word in words]
            has_wildcard = any(map(WILDCARD.search, words))
            term = terms[key] = Term(words, forms, has_wildcard, "".join(words).isupper())
        term.has_stop |= len(words) > 1 and STOP in split_text(spelling)
        for is_demonym in () if term.has_wildcard else tables:
            for known, word in zip(term.forms, words, strict=True):
                known |= morphology.forms(word, is_demonym)
        return term

    for spelling, place, kind in seed_list.seeds + _hints_without_themes(seed_list):
        term = term_for(spelling, kind is Kind.demonyms)
        if kind is Kind.hints and min(term.places.values(), default=kind) < kind:
            continue  # A user's seed would otherwise be shared with a shipped hint's country.
        if kind is Kind.characters:
            term.is_character, kind = True, Kind.names
        elif kind is Kind.abbreviations:
            term.is_abbreviation, kind = True, Kind.regions
        term.places[place] = min(kind, term.places.get(place, kind))
        term.needs_capital = "".join(term.words)[:1].isupper() and is_country_code(place)
        term.is_ambiguous |= spelling in seed_list.ambiguous
        term.is_unvetted = spelling in seed_list.unvetted
    for spelling in sorted(seed_list.world):
        term = term_for(spelling, False, True)
        term.places = term.places or {WORLD: Kind.names}
    for spelling, word in seed_list.other_senses:
        if known := terms.get(tuple(map(morphology.spelling, _split(spelling)))):
            known.other_sense_words |= {word.lower()}
    for spelling in sorted(seed_list.not_places):
        is_phrase = len(_split(spelling)) > 1
        term = term_for(spelling, False) if is_phrase else term_for(spelling)
        term.places, term.needs_capital = {NOWHERE: Kind.names}, spelling[0].isupper() and not is_phrase
    for spelling in seed_list.replaces:
        if known := terms.get(tuple(map(morphology.spelling, _split(spelling)))):
            known.is_taught = True
    return [term for term in terms.values() if term.words]


def _hints_without_themes(seed_list: SeedList) -> tuple[Seed, ...]:
    """The longest term wins, so the hint "college football" would hide a theme's "football"."""
    themes = {seed.term.casefold() for seed in seed_list.seeds if not is_country_code(seed.country)}
    if not themes:
        return seed_list.hints
    holds_theme = re.compile("|".join(translate(f"* {term} *") for term in themes)).match
    return tuple(hint for hint in seed_list.hints if not holds_theme(f" {hint.term.casefold()} "))


def _split(spelling: str) -> tuple[str, ...]:
    words: list[str] = []
    for part in spelling.split():
        if is_unspaced(part):
            # Without spaces, a word's endings are split off anyway, so a wildcard has nothing to do.
            words.append(normalised(WILDCARD.sub("", part)))
        elif WILDCARD.search(part):
            words += (word.translate(_SHOW_WILDCARDS) for word in split_text(part.translate(_HIDE_WILDCARDS)))
        else:
            words += split_text(part)
    # The dots of "EE. UU." and the dash of "Congo - Kinshasa" are as optional as hyphens.
    return tuple(word for word in " ".join(words).split() if word not in (HYPHEN, STOP))
