"""A stream of invented news, for a first look at Newsglobe without any feed."""

from newsglobe_services.local.demo.stream import demo_items, demo_trickle

__all__ = ["demo_items", "demo_trickle"]
