"""Groups the items about one happening into events.

`files.find_events` does so for an archive. Both it and the events service feed a `store.EventStore`, which
groups each day with `grouping`. Its `ledger` gives the groups their ids, and `summary` puts them into words.
An `index.EventIndex` ranks the finished events, and `selection` applies a command's conditions to one.
"""
