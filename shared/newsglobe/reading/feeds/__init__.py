"""Reads feeds and lists of feeds: start at `feed` and `feed_list`."""
