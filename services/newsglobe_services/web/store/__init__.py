"""The SQLite copy of the `classified` topic. It is derived: deleting it loses nothing."""
