"""Labelled items as GeoJSON (RFC 7946)."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

import orjson

from newsglobe.messages.items import Labelled

MEDIA_TYPE = "application/geo+json"

_ATTRIBUTION = "Places from GeoNames (https://www.geonames.org), CC BY 4.0"
_FEATURES_A_PIECE = 500


def to_geojson(items: Iterable[Labelled]) -> dict[str, Any]:
    """Return a FeatureCollection with a feature for each item.

    The geometry is the point of the item's `place`, or null. The properties are its fields and `place_name`.
    """
    features = [_feature(item.model_dump(mode="json")) for item in items]
    return {"type": "FeatureCollection", "attribution": _ATTRIBUTION, "features": features}


def feature_collection(items: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    """Yield the same as JSON, in pieces, given each item's JSON fields."""
    features = (orjson.dumps(_feature(item)) for item in items)
    # Nothing is written until the first items are read, so that an error leaves no half of a document.
    piece = b",\n".join(islice(features, _FEATURES_A_PIECE))
    yield b'{"type":"FeatureCollection","attribution":%b,"features":[\n%b' % (
        orjson.dumps(_ATTRIBUTION),
        piece,
    )
    while piece := b",\n".join(islice(features, _FEATURES_A_PIECE)):
        yield b",\n" + piece
    yield b"\n]}\n"


def _feature(item: Mapping[str, Any]) -> dict[str, Any]:
    place = item["place"]
    return {
        "type": "Feature",
        "id": item["id"],
        "geometry": place and {"type": "Point", "coordinates": [place["lon"], place["lat"]]},
        "properties": {**item, "place_name": place and place["name"]},
    }
