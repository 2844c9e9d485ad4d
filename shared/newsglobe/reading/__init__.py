"""Turns feeds and archives into items.

Call `archives.archive.read` for a user's files, and `feeds.feed.parse_feed` for a feed's document.
Both use `dates` and `plain_text`.
"""
