"""Newsglobe: country labels and word images for news."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from newsglobe.alerts.preview import preview_alerts
    from newsglobe.attention.files import count_attention, search
    from newsglobe.client.client import Client
    from newsglobe.events.files import find_events
    from newsglobe.imaging.corpus import Corpus
    from newsglobe.messages.items import Item, Labelled
    from newsglobe.newsmap.classify import classify
    from newsglobe.places.geojson import to_geojson
    from newsglobe.provenance import provenance_of
    from newsglobe.reading.archives.archive import read
    from newsglobe.results.files import save

__all__ = [
    "Client",
    "Corpus",
    "Item",
    "Labelled",
    "classify",
    "count_attention",
    "find_events",
    "preview_alerts",
    "provenance_of",
    "read",
    "save",
    "search",
    "to_geojson",
]

_MODULES = {
    "Client": "client.client",
    "Corpus": "imaging.corpus",
    "Item": "messages.items",
    "Labelled": "messages.items",
    "classify": "newsmap.classify",
    "count_attention": "attention.files",
    "find_events": "events.files",
    "provenance_of": "provenance",
    "preview_alerts": "alerts.preview",
    "read": "reading.archives.archive",
    "save": "results.files",
    "search": "attention.files",
    "to_geojson": "places.geojson",
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that reading a file does not wait for Kafka or the solver.
    if name == "__version__":
        return import_module("importlib.metadata").version("newsglobe")
    if name not in _MODULES:
        raise AttributeError(f"module 'newsglobe' has no attribute {name!r}")
    return getattr(import_module(f"newsglobe.{_MODULES[name]}"), name)
