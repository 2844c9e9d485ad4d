"""Talks to a running pipeline. Programs use `client.Client`.

The other modules hold its parts: feeds, images, scores, replays and the stored items.
"""
