"""The events service. `service.run` follows `classified` through `projection`, and publishes to `events`.

Every replica stores all items, and groups only the collections that `runtime.share` gives it.
"""
