"""Keeps rolling counts in Redis and publishes Newsmap scores. `service.run` starts it.

Every replica counts (`store`, `window`, `changes`). The one with the `lease` also runs the `schedule`, which
calls the `publisher`, a `recount` when Redis is not whole, and the `recovery` of an interrupted run.
"""
