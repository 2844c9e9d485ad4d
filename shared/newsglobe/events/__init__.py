"""Groups the items about one happening into events.

`files.find_events` does so for an archive. Both it and the events service feed a `store.EventStore`, which
groups each day with `days.group_day` and puts events into words with `summary.summarise`. An
`index.EventIndex` ranks the finished events. `terms`, `clustering` and `languages` are the steps of a day.
"""
