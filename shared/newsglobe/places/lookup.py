"""Finds the places that a user means by a name, an address or a GeoNames id."""

from difflib import get_close_matches

import numpy as np

from newsglobe.errors import QueryError
from newsglobe.places.countries import country_named
from newsglobe.places.gazetteer import NameRank, gazetteer, name_key

_MOST_SUGGESTIONS = 3
_MOST_REGION_PER_TOWN = 20
_BIG = 1_000_000
_COMPASS = ("north", "south", "east", "west", "central")


def find_places(text: str) -> list[int]:
    """Return the gazetteer's rows for a name, an address such as "Paris, Texas", or an id; the biggest first.

    Raises `QueryError`, with the nearest names, if there is none.
    """
    places = gazetteer()
    if (text := text.strip()).isdecimal():
        [row], [is_known] = places.rows_of([int(text) if len(text) < 18 else -1])
        if not is_known:
            raise QueryError(f"No town or region has the GeoNames id {text}.")
        return [int(row)]
    if rows := _named(text) or _parts_of(text):
        country = country_named(text) if places.population[rows[0]] < _BIG else None
        if country and country != places.country[rows[0]]:
            town = _address_of(rows[0])
            raise QueryError(f'{text!r} is a country. Did you mean country:{country}, or the town "{town}"?')
        return rows
    name, *address = (part.strip() for part in text.split(","))
    if not (rows := _named(name)):
        raise QueryError(f"There is no town or region {name!r}. {_advice(name)}")
    for part in address:
        if not (inside := _within(rows, part)):
            others = " or ".join(f'"{_address_of(row)}"' for row in rows[:_MOST_SUGGESTIONS])
            raise QueryError(f"There is no {name!r} in {part!r}. Did you mean {others}?")
        rows = inside
    return rows


def find_centre(text: str) -> tuple[float, float]:
    """Return the latitude and longitude of the biggest of `find_places`; of a city rather than its region."""
    places, rows = gazetteer(), find_places(text)
    least = places.population[rows[0]] / _MOST_REGION_PER_TOWN
    row = next(
        (row for row in rows if not places.is_region[row] and places.population[row] >= least), rows[0]
    )
    return float(places.lat[row]), float(places.lon[row])


def _named(name: str) -> list[int]:
    """A former or foreign name counts only for a place that is bigger than all that have it as their own."""
    places = gazetteer()
    rows, ranks = places.named(name_key(name))
    sizes = places.population[rows]
    is_meant = (ranks < NameRank.OTHER) | (sizes > sizes[ranks < NameRank.OTHER].max(initial=-1))
    return [int(row) for row in rows[is_meant][np.argsort(-sizes[is_meant], kind="stable")]]


def _parts_of(name: str) -> list[int]:
    """Return the regions into which an area is divided, as Darfur is."""
    return [
        row for side in _COMPASS for row in _named(f"{side} {name}") if name and gazetteer().is_region[row]
    ]


def _within(rows: list[int], area: str) -> list[int]:
    """Return the places that lie in a region or country. "Georgia" and "CA" stand for both."""
    places, country = gazetteer(), country_named(area)
    regions = set(places.named(name_key(area))[0].tolist())
    return [row for row in rows if places.country[row] == country or regions & set(places.holders(row)[1:])]


def _address_of(row: int) -> str:
    places = gazetteer()
    return ", ".join([*map(places.name, places.holders(row)[:2]), places.country[row]])


def _advice(name: str) -> str:
    if country := country_named(name):
        return f"For the country, use country:{country}."
    places, key = gazetteer(), name_key(name)
    others = (
        [other for other in places.keys_starting(key[:2]) if abs(len(other) - len(key)) <= 2] if key else []
    )
    near = {row for other in get_close_matches(key, others, 8, 0.85) for row in _named(other)[:1]}
    biggest = sorted(near, key=lambda row: -places.population[row])
    names = list(dict.fromkeys(map(places.name, biggest)))[:_MOST_SUGGESTIONS]
    return f"Did you mean {' or '.join(names)}?" if names else "Give a name or a GeoNames id."
