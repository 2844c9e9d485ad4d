"""Feeds, OPML and archives into items."""
