"""A label's places as the columns of a table."""

from collections.abc import Sequence

from newsglobe.messages.items import Place

PLACE_COLUMNS = ("place", "place_lat", "place_lon", "place_id", "places")


def place_cells(place: Place | None, places: Sequence[Place]) -> dict[str, object]:
    """Return a value for each of PLACE_COLUMNS."""
    own = (place.name, place.lat, place.lon, place.id) if place else (None,) * 4
    names = "; ".join(dict.fromkeys(other.name for other in places))
    return dict(zip(PLACE_COLUMNS, (*own, names), strict=True))
