"""What the projections into SQLite share: the file in `database`, and its upkeep in `projection`."""
