"""What `place:` and `near:` mean. Both look at an item's `place`, and know it by its GeoNames id."""

import re
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from newsglobe.errors import QueryError
from newsglobe.places.gazetteer import gazetteer, kilometres
from newsglobe.places.grid import CELL_DEGREES, cell_name, cell_number
from newsglobe.places.lookup import find_centre, find_places
from newsglobe.query.tree import Area, Circle

DEFAULT_KM = 50

_KM_IN_UNIT = {"k": 1.0, "m": 1.609344}
_DISTANCE = re.compile(r"[\s,](\d+(?:\.\d+)?)\s*(km|mi|miles?)$", re.IGNORECASE)
_POINT = re.compile(r"(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)")
_UNITLESS = re.compile(r",\s*[-\d.]+\s*\w{0,5}$")


def place_area(text: str) -> Area:
    """Return the area of all places that have a name, address or id. Raises `QueryError` if none has."""
    return Area(f'place:"{text}"', rows=tuple(find_places(text)))


def near_area(text: str) -> Area:
    """Return the area of a text such as "Nyala, 80km" or "12.05, 24.88, 50mi". Raises `QueryError`."""
    centre, km = text, float(DEFAULT_KM)
    if distance := _DISTANCE.search(text):
        centre, km = text[: distance.start()], float(distance[1]) * _KM_IN_UNIT[distance[2][0].lower()]
    centre = centre.strip(", ")
    if point := _POINT.fullmatch(centre):
        lat, lon = map(float, point.groups())
        if abs(lat) > 90 or abs(lon) > 180:
            raise QueryError(f"In near:{text}, a latitude runs to 90 and a longitude to 180, in that order.")
    elif not centre or _UNITLESS.search(centre):
        raise QueryError("In a query, near: needs a place and a distance in km or mi, as in near:Nyala,80km.")
    else:
        lat, lon = find_centre(centre)
    return Area(f'near:"{text}"', circle=Circle(lat, lon, km))


def holds(area: Area, place_ids: Iterable[int]) -> NDArray[np.bool_]:
    """Return which of these places lie in an area. One that the gazetteer lacks lies in none."""
    rows, is_known = gazetteer().rows_of(list(place_ids))
    return _holds_rows(area, rows) & is_known


def cover(area: Area) -> tuple[list[str], list[int]]:
    """Return the cells that have no place outside an area, and the ids of its places in other cells."""
    places, cells = gazetteer(), []
    is_inside = _holds_rows(area, np.arange(len(places.id)))
    rest = np.flatnonzero(is_inside)
    for degrees in CELL_DEGREES:
        cell = _cells(degrees)
        is_mixed = np.isin(cell[rest], cell[~is_inside])
        cells += [cell_name(degrees, number) for number in np.unique(cell[rest[~is_mixed]]).tolist()]
        rest = rest[is_mixed]
    return cells, places.id[rest].tolist()


@cache
def _cells(degrees: float) -> NDArray[np.int32]:
    return cell_number(gazetteer().lat, gazetteer().lon, degrees).astype(np.int32)


def _holds_rows(area: Area, rows: NDArray[np.int64]) -> NDArray[np.bool_]:
    places = gazetteer()
    if circle := area.circle:
        return kilometres(places.lat[rows], places.lon[rows], circle.lat, circle.lon) <= circle.km
    holders = np.stack([rows, places.region[rows], places.district[rows]])
    return np.asarray(np.isin(holders, area.rows).any(axis=0))
