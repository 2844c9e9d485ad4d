"""The `evaluate` commands, which run the papers' experiments."""
