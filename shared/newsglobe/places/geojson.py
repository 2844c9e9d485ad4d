"""Labelled items as GeoJSON (RFC 7946)."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import orjson

MEDIA_TYPE = "application/geo+json"
CREDIT = "Places from GeoNames (https://www.geonames.org), CC BY 4.0"


def feature_collection(items: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    """Yield a FeatureCollection in pieces, with a feature for the JSON fields of each item.

    The geometry is the point of the item's `place`, or null. The properties are its fields and `place_name`.
    """
    yield b'{"type":"FeatureCollection","attribution":%b,"features":[' % orjson.dumps(CREDIT)
    for number, item in enumerate(items):
        place = item["place"]
        feature = {
            "type": "Feature",
            "id": item["id"],
            "geometry": place and {"type": "Point", "coordinates": [place["lon"], place["lat"]]},
            "properties": {**item, "place_name": place and place["name"]},
        }
        yield (b",\n" if number else b"\n") + orjson.dumps(feature)
    yield b"\n]}\n"
