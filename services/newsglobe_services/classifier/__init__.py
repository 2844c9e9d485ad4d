"""Labels each item with its country. `service.run` starts it.

`dictionary_cache` holds the scores, and `backlog` the items of a replay or rebuild that wait for theirs.
"""
