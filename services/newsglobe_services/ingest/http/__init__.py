"""Fetches feeds within limits, and from public addresses only.

Call `fetch.fetch` for one request, and `discover.find_feed` for the feed of a site.
"""
