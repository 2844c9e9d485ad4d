"""Reads a table of right answers."""

from collections import defaultdict
from pathlib import Path

from newsglobe.errors import InputError
from newsglobe.newsmap.lexicon import Kind, Lexicon
from newsglobe.reading.archives.table import read_table

Gold = dict[str, str | None]

_COLUMNS = {
    "id": ["id", "item id", "doc id", "article id", "guid"],
    "country": ["country", "country code", "gold", "label", "class", "code", "iso"],
}
# Not NA, which is Namibia.
_NO_COUNTRY = {"", "-", "null", "none", "n/a"}


def read_gold(path: Path, lexicon: Lexicon) -> Gold:
    """Return the country of each id, given by code or name. None stands for an item about no country."""
    meanings = _meanings(lexicon)
    gold: Gold = {}
    for place, cells in read_table(path, _COLUMNS):
        item_id, text = cells["id"], cells["country"]
        if not item_id:
            raise InputError(f"{place}: the row has no id")
        country = _country(text, meanings, place)
        if gold.setdefault(item_id, country) != country:
            raise InputError(
                f"{place}: {item_id!r} is {country or 'placeless'} here, but {gold[item_id] or 'placeless'} "
                "in an earlier row; give each item one country"
            )
    if not any(gold.values()):
        raise InputError(f"{path}: no row has a country")
    return gold


def _meanings(lexicon: Lexicon) -> dict[str, set[str]]:
    meanings: dict[str, set[str]] = defaultdict(set)
    meanings |= {text: set() for text in _NO_COUNTRY}
    for seed in lexicon.seeds:
        if seed.kind is Kind.names:
            meanings[seed.term.casefold()].add(seed.country)
    return {**meanings, **{code.casefold(): {code} for code in lexicon.countries}}


def _country(text: str, meanings: dict[str, set[str]], place: str) -> str | None:
    countries = meanings.get(" ".join(text.casefold().split()))
    if countries is None:
        raise InputError(
            f"{place}: the lexicon has no country or class {text!r}; "
            "write one code such as FR, or nothing for an item about no country"
        )
    if len(countries) > 1:
        raise InputError(f"{place}: {text!r} could be {' or '.join(sorted(countries))}; write the code")
    return next(iter(countries), None)
