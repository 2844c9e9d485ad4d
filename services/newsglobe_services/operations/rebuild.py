"""Learns again from the stored items, and labels them anew."""

from newsglobe.client.replay import rebuild

__all__ = ["rebuild"]
