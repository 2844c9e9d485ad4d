"""The towns and regions of GeoNames, by name.

`gazetteer.npz` is an extract of GeoNames (https://www.geonames.org, CC BY 4.0) that
`scripts/make_gazetteer.py` makes.
"""

from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from marisa_trie import Trie
from numpy.typing import ArrayLike, NDArray

from newsglobe.text.words import is_unspaced, words_of

GAZETTEER_FILE = Path(__file__).with_name("gazetteer.npz")
NO_REGION = -1

_SPELLED_OUT = {"st": "saint", "ste": "sainte", "ft": "fort", "mt": "mount"}
_EARTH_DIAMETER_KM = 12_742


class NameRank(IntEnum):
    """How usual a name is for its place."""

    MAIN = 0
    TRANSLATED = 1
    """GeoNames gives it for a shipped language."""
    OTHER = 2
    """Any other spelling, or a former name."""
    ABBREVIATION = 3
    """It stands for a region in an address, as "Tenn." does."""


class Gazetteer:
    """Each place is a row of the arrays. Regions come first, and then towns, the biggest first.

    A region is a country's first-level part, or a district of one: a county or a French department.
    Names have numbers. Each pair of a name and a place is an entry, and a name's entries stand together.
    """

    def __init__(self, path: Path = GAZETTEER_FILE) -> None:
        with np.load(path) as stored:
            self.id: NDArray[np.int32] = stored["id"]
            """The GeoNames id."""
            self.lat: NDArray[np.float64] = stored["millidegrees"][0] / 1000
            self.lon: NDArray[np.float64] = stored["millidegrees"][1] / 1000
            self.population: NDArray[np.int32] = stored["population"]
            """For a region, that of its towns."""
            self.country: NDArray[np.str_] = stored["country"]
            self.region: NDArray[np.int16] = stored["region"]
            """The row of the first-level region that a place is or lies in, or NO_REGION."""
            self.district: NDArray[np.int16] = stored["district"]
            """The same for a district."""
            self._shown, self._shown_name = Trie().frombytes(stored["shown"].tobytes()), stored["shown_name"]
            self._keys = Trie().frombytes(stored["keys"].tobytes())
            self.first_entry: NDArray[np.int32] = np.pad(stored["key_sizes"].cumsum(dtype=np.int32), (1, 0))
            """By a name's number, with one more at the end."""
            self.entry_row: NDArray[np.int32] = stored["key_rows"]
            self.entry_rank: NDArray[np.int8] = stored["key_ranks"]
        rows = np.arange(len(self.id))
        self.is_region: NDArray[np.bool_] = (self.region == rows) | (self.district == rows)

    def name(self, row: int) -> str:
        """Return the name under which a place is shown."""
        return str(self._shown.restore_key(int(self._shown_name[row])))

    def describe(self, row: int) -> dict[str, Any]:
        """Return a place as a label has it, but for its `text`."""
        return {
            "name": self.name(row),
            "kind": "region" if self.is_region[row] else "town",
            "country": str(self.country[row]),
            "lat": float(self.lat[row]),
            "lon": float(self.lon[row]),
            "id": int(self.id[row]),
        }

    def rows_of(self, geonames_ids: list[int]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Return the row of the place with each id, and whether there is one."""
        ids, rows = self._by_id
        positions = np.minimum(ids.searchsorted(geonames_ids), len(ids) - 1)
        return rows[positions], ids[positions] == geonames_ids

    def holders(self, row: int) -> list[int]:
        """Return a place's row, and then those of the region and the district that it lies in."""
        rows = (row, int(self.region[row]), int(self.district[row]))
        return [row for row in dict.fromkeys(rows) if row != NO_REGION]

    @cached_property
    def _by_id(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        rows = np.argsort(self.id, kind="stable")
        return self.id[rows].astype(np.int64), rows

    def number(self, key: str) -> int | None:
        """Return the number of the name with this `name_key`, if there is one."""
        number: int | None = self._keys.get(key)
        return number

    def entries(self, number: int | None) -> slice:
        """Return where a name's entries stand in `entry_row` and `entry_rank`."""
        return slice(0) if number is None else slice(*self.first_entry[number : number + 2])

    def named(self, key: str) -> tuple[NDArray[np.int32], NDArray[np.int8]]:
        """Return the rows of the places that have a name with this `name_key`, and each one's `NameRank`."""
        entries = self.entries(self.number(key))
        return self.entry_row[entries], self.entry_rank[entries]

    def keys_starting(self, start: str) -> list[str]:
        """Return the keys of all names that start with this text."""
        return list(self._keys.keys(start))

    def opens_name(self, start: str) -> bool:
        """Return whether any name's key starts with this text."""
        return next(self._keys.iterkeys(start), None) is not None


@cache
def gazetteer() -> Gazetteer:
    """Return the shipped gazetteer, which is loaded on first use."""
    return Gazetteer()


def name_key(name: str) -> str:
    """Return the key under which a place's name is found, however it is spelled."""
    return ("" if is_unspaced(name) else " ").join(map(spelled_out, words_of(name)))


def spelled_out(key: str) -> str:
    """Return a word's key as names' keys have it, where "st" is "saint"."""
    return _SPELLED_OUT.get(key, key)


def kilometres(
    lat: ArrayLike, lon: ArrayLike, other_lat: ArrayLike, other_lon: ArrayLike
) -> NDArray[np.float64]:
    """Return the distances along the Earth's surface between points that are given in degrees."""
    lat, lon, other_lat, other_lon = map(np.radians, (lat, lon, other_lat, other_lon))
    along = np.cos(lat) * np.cos(other_lat) * np.sin((lon - other_lon) / 2) ** 2
    return np.asarray(
        _EARTH_DIAMETER_KM * np.arcsin(np.sqrt(np.minimum(np.sin((lat - other_lat) / 2) ** 2 + along, 1)))
    )
