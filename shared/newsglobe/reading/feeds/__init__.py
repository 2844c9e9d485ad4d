"""Reads feeds and news sitemaps, their addresses and lists of them, without the network.

Call `feed.parse_feed`, `address.FeedAddress.parse` and `feed_list.read_feed_list`.
`identity` tells which entries are the same item.
"""
