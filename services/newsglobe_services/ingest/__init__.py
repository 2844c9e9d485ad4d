"""Polls feeds and publishes each item once. Call `service.run`.

`assignment` says which feeds are this replica's, `poller` polls them when `schedule` says, and `entries`
publishes what is new. `articles` fetches the pages of entries, and `regrouping` brings the groups of stored
items up to date. `upgrade` encrypts the feed passwords that version 0.1.0 stored.
"""
