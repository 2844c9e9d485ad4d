"""Grids over the Earth. An index that holds each place's cells finds a wide area through a few of them."""

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

CELL_DEGREES = (4.0, 1.0, 0.25)

Degrees = TypeVar("Degrees", float, "NDArray[np.float64]")


def cell_number(lat: Degrees, lon: Degrees, degrees: float) -> Degrees:
    """Return the whole number of each point's cell, in the grid whose cells are so many degrees wide."""
    return lat // degrees * 2048 + lon // degrees


def cell_name(degrees: float, number: float) -> str:
    """Return a name that no cell of another grid has."""
    return f"{degrees} {int(number)}"


def cells_of(lat: float, lon: float) -> list[str]:
    """Return the name of a point's cell in each grid."""
    return [cell_name(degrees, cell_number(lat, lon, degrees)) for degrees in CELL_DEGREES]
