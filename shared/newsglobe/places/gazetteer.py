"""The towns and first-level regions of GeoNames, by name.

`gazetteer.npz` is an extract of GeoNames (https://www.geonames.org, CC BY 4.0) that
`scripts/make_gazetteer.py` makes.
"""

from enum import IntEnum
from functools import cache
from pathlib import Path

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


class Gazetteer:
    """Each place is a row of the arrays. Regions come first, and then towns, the biggest first."""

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
            """The row of a town's region, a region's own row, or NO_REGION."""
            self._shown, self._shown_name = Trie().frombytes(stored["shown"].tobytes()), stored["shown_name"]
            self._keys = Trie().frombytes(stored["keys"].tobytes())
            self._starts = np.append(0, stored["key_sizes"].cumsum(dtype=np.int32))
            self._rows, self._ranks = stored["key_rows"], stored["key_ranks"]
        self.is_region: NDArray[np.bool_] = self.region == np.arange(len(self.id))

    def name(self, row: int) -> str:
        """Return the name under which a place is shown."""
        return str(self._shown.restore_key(int(self._shown_name[row])))

    def named(self, key: str) -> tuple[NDArray[np.int32], NDArray[np.int8]]:
        """Return the rows of the places that have a name with this `name_key`, and each one's `NameRank`."""
        number = self._keys.get(key)
        span = slice(0) if number is None else slice(*self._starts[number : number + 2])
        return self._rows[span], self._ranks[span]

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
    words = [_SPELLED_OUT.get(word, word) for word in words_of(name)]
    return ("" if is_unspaced(name) else " ").join(words)


def kilometres(
    lat: ArrayLike, lon: ArrayLike, other_lat: ArrayLike, other_lon: ArrayLike
) -> NDArray[np.float64]:
    """Return the distances along the Earth's surface between points that are given in degrees."""
    lat, lon, other_lat, other_lon = map(np.radians, (lat, lon, other_lat, other_lon))
    along = np.cos(lat) * np.cos(other_lat) * np.sin((lon - other_lon) / 2) ** 2
    return np.asarray(_EARTH_DIAMETER_KM * np.arcsin(np.sqrt(np.sin((lat - other_lat) / 2) ** 2 + along)))
