"""Reads one format each into a `document.RawDocument`. Call them through `feeds.feed.parse_feed`."""
